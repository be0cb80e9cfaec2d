import type { changesJobs } from '../../../shared/api/changes'
import type { Handlers } from '../../../shared/api/call'
import { LAST_GOOD_COPY } from '../../../shared/changes'
import { InputError } from '../../../shared/errors'
import { withAnalysis } from '../../analysis/analysis'
import { Comparison } from '../../changes/compare'
import { listedChanges, listing } from '../../changes/listing'
import { settleLostPages } from '../../changes/lost-pages'
import { changeMap } from '../../changes/map'
import { lastGoodCopy, storedSnapshot, type Snapshot } from '../../changes/snapshot'
import { pageDiff } from '../../changes/text-diff'
import { earlierVisit } from '../visit'
import { isSameFile } from '../../files/same-file'
import { writeWhole } from '../../files/write-whole'
import { withReader, type CrawlReader } from '../../store/reader'
import type { Job } from '../../../shared/job'

/** Of each kind, in the window. */
const LISTED = 5000

function withComparison<Result>(
  job: Job,
  path: string,
  use: (comparison: Comparison) => Result,
): Promise<Awaited<Result>> {
  return withAnalysis({ file: path }, (earlier) =>
    withAnalysis(job, (later) => use(new Comparison(earlier, later, job))),
  )
}

function snapshotOf(reader: CrawlReader, url: string, response: number): Snapshot | null {
  if (response === LAST_GOOD_COPY) return lastGoodCopy(reader, url)
  return response ? storedSnapshot(reader, url, response) : null
}

export default {
  'changes.write'(job, request) {
    const { path, output } = request
    if ([path, job.file].some((crawl) => isSameFile(crawl, output))) {
      throw new InputError(`${output} is one of the crawl files. Choose another name.`)
    }
    return withComparison(job, path, async (comparison) => {
      await writeWhole(output, listing(comparison, request), job.signal)
      return comparison.summary
    })
  },

  'changes.list': (job, request) =>
    withComparison(job, request.path, (comparison) => ({
      summary: comparison.summary,
      changes: [...listedChanges(comparison, request)],
    })),

  'changes.summary': (job, { path }) => withComparison(job, path, ({ summary }) => summary),

  'changes.report': (job, { path }) =>
    withComparison(job, path, (comparison) => ({
      summary: comparison.summary,
      changes: [...Map.groupBy(comparison.changes, ({ kind }) => kind).values()].flatMap((list) =>
        list.slice(0, LISTED),
      ),
      map: changeMap(comparison, job),
    })),

  'changes.page': (job, { path, url, before, after }) =>
    withReader(path, (earlier) =>
      withReader(job.file, (later) => pageDiff(snapshotOf(earlier, url, before), snapshotOf(later, url, after))),
    ),

  'changes.earlier': (job) => earlierVisit(job.file),

  'changes.settle': (job, { path, logins }) => settleLostPages(job, path, logins),

  async 'changes.finish'(job, { logins }) {
    const earlier = withReader(job.file, (reader) => !reader.meta('note:lost')) && earlierVisit(job.file)
    if (earlier) await settleLostPages(job, earlier, logins)
  },
} satisfies Handlers<typeof changesJobs, Job>
