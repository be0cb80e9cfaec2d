import type { changesJobs } from '../../shared/api/archives'
import type { Handlers } from '../../shared/api/call'
import { InputError } from '../../shared/errors'
import { withAnalysis } from '../analysis/analysis'
import { Comparison } from '../changes/compare'
import { listing } from '../changes/listing'
import { askForLostPages } from '../changes/lost-pages'
import { isSameFile } from '../files/same-file'
import { writeWhole } from '../files/write-whole'
import { CrawlReader } from '../store/reader'
import { CrawlWriter } from '../store/writer'
import type { Job } from './job'

function withComparison<Result>(
  job: Job,
  path: string,
  use: (comparison: Comparison) => Result,
): Promise<Awaited<Result>> {
  return withAnalysis(path, (earlier) => withAnalysis(job.file, (later) => use(new Comparison(earlier, later, job))))
}

export default {
  'changes.list'(job, request) {
    const { path, output } = request
    if ([path, job.file].some((crawl) => isSameFile(crawl, output))) {
      throw new InputError(`${output} is one of the crawl files. Choose another name.`)
    }
    return withComparison(job, path, async (comparison) => {
      await writeWhole(output, listing(comparison, request), job.signal)
      return comparison.summary
    })
  },

  'changes.summary': (job, { path }) => withComparison(job, path, ({ summary }) => summary),

  async 'changes.askForLost'(job, { path, logins }) {
    const later = CrawlWriter.open(job.file)
    let earlier: CrawlReader | undefined
    try {
      earlier = CrawlReader.open(path)
      later.setMeta('note:lost', await askForLostPages(earlier, later, job, logins))
      later.commit()
    } finally {
      earlier?.close()
      later.close()
    }
  },
} satisfies Handlers<typeof changesJobs, Job>
