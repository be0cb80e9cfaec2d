import type { Handlers } from '../../../shared/api/call'
import type { exportJobs } from '../../../shared/api/jobs'
import { InputError } from '../../../shared/errors'
import { FORMATS } from '../../../shared/formats'
import { withAnalysis } from '../../analysis/analysis'
import { matching } from '../../analysis/filter'
import { protectCrawl } from '../../files/same-file'
import type { Writer } from '../../formats/export'
import type { Job } from '../../../shared/job'

const WRITERS = import.meta.glob<Writer>('../../formats/writers/*.ts', { import: 'default' })

export default {
  async export(job, request) {
    const { format, output, filter } = request
    if (output === '-' && !FORMATS[format].extension) throw new InputError(`The ${format} export needs a folder.`)
    if (request.sites && !['gexf', 'graphml'].includes(format)) {
      throw new InputError('A graph of sites can be exported as gexf or graphml.')
    }
    const write = await WRITERS[`../../formats/writers/${format}.ts`]!()
    return withAnalysis(job.file, async (analysis) => {
      protectCrawl(job.file, output)
      job.progress(0, 0, 'Scoring')
      const scoring = { ...analysis.reader.scoring(), ...job.scoring }
      analysis.score(scoring, undefined, (done) => job.progress(done, analysis.graph.size, 'Scoring'))
      const ids = [...analysis.ids(filter && matching(analysis, filter))]
      const warnings: string[] = []
      await write({ job, request, analysis, scoring, ids, warn: (text) => warnings.push(text) })
      return warnings
    })
  },
} satisfies Handlers<typeof exportJobs, Job>
