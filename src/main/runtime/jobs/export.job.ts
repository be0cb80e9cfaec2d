import type { Handlers } from '../../../shared/api/call'
import type { exportJobs } from '../../../shared/api/jobs'
import { InputError } from '../../../shared/errors'
import { FORMATS, SITE_FORMATS } from '../../../shared/formats'
import { withAnalysis } from '../../analysis/analysis'
import { protectCrawl } from '../../files/same-file'
import type { Writer } from '../../export/export'
import { select } from '../../export/selection'
import type { Job } from '../../../shared/job'

const WRITERS = import.meta.glob<Writer>('../../export/writers/*.ts', { import: 'default' })

export default {
  async export(job, request) {
    const { format, output } = request
    if (output === '-' && !FORMATS[format].extension) throw new InputError(`The ${format} export needs a folder.`)
    if (request.sites && !SITE_FORMATS.includes(format)) {
      throw new InputError(`A graph of sites can be exported as ${SITE_FORMATS.join(', ')}, but not as ${format}.`)
    }
    const write = await WRITERS[`../../export/writers/${format}.ts`]!()
    return withAnalysis(job, async (analysis) => {
      protectCrawl(job.file, output)
      job.progress(0, 0, 'Scoring')
      const scoring = { ...analysis.reader.scoring(), ...job.scoring }
      analysis.score(scoring, undefined, (done) => job.progress(done, analysis.graph.size, 'Scoring'))
      const selection = await select(analysis, request)
      const warnings: string[] = []
      await write({ ...selection, job, analysis, scoring, warn: (text) => warnings.push(text) })
      return warnings
    })
  },
} satisfies Handlers<typeof exportJobs, Job>
