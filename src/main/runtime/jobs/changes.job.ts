import type { changesJobs } from '../../../shared/api/archives'
import type { Handlers } from '../../../shared/api/call'
import { InputError } from '../../../shared/errors'
import { withAnalysis } from '../../analysis/analysis'
import { Comparison } from '../../changes/compare'
import { listing } from '../../changes/listing'
import { noteLostPages } from '../../changes/lost-pages'
import { changeMap } from '../../changes/map'
import { pageDiff } from '../../changes/text-diff'
import { earlierVisit, visitAgain } from '../visit'
import { isSameFile } from '../../files/same-file'
import { writeWhole } from '../../files/write-whole'
import { withReader } from '../../store/reader'
import type { Job } from '../../../shared/job'

/** Of each kind, in the window. */
const LISTED = 5000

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

  'changes.report': (job, { path }) =>
    withComparison(job, path, (comparison) => ({
      summary: comparison.summary,
      changes: [...Map.groupBy(comparison.changes, ({ kind }) => kind).values()].flatMap((list) =>
        list.slice(0, LISTED),
      ),
      map: changeMap(comparison, job),
    })),

  'changes.page': (job, { path, before, after }) =>
    withReader(path, (earlier) => withReader(job.file, (later) => pageDiff(earlier, before, later, after))),

  'changes.earlier': (job) => earlierVisit(job.file),

  'changes.askForLost': (job, { path, logins }) => noteLostPages(job, path, logins),

  async 'changes.visit'(job, { path, output }) {
    await visitAgain(job, path, output)
    const later = { ...job, file: output }
    await noteLostPages(later, path)
    return withComparison(later, path, ({ summary }) => summary)
  },
} satisfies Handlers<typeof changesJobs, Job>
