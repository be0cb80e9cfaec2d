import type { Words } from '../../../shared/api/answers'
import type { changesJobs, ListingRequest } from '../../../shared/api/changes'
import type { Handlers } from '../../../shared/api/call'
import { LAST_GOOD_COPY } from '../../../shared/changes'
import { InputError } from '../../../shared/errors'
import type { Job } from '../../../shared/job'
import { timelineColumns } from '../../../shared/timeline'
import { withAnalysis } from '../../analysis/analysis'
import type { Comparison } from '../../changes/compare'
import { SiteComparison } from '../../changes/compare-sites'
import { listedChanges, listedSites, listing } from '../../changes/listing'
import { settleLostPages } from '../../changes/lost-pages'
import { pageMap } from '../../changes/page-map'
import { withComparison } from '../../changes/sides'
import { siteMap } from '../../changes/site-map'
import { lastGoodCopy, storedSnapshot, type Snapshot } from '../../changes/snapshot'
import { pageDiff } from '../../changes/text-diff'
import { timeline } from '../../changes/timeline'
import { formatCsv } from '../../files/csv-rows'
import { isSameFile } from '../../files/same-file'
import { writeWhole } from '../../files/write-whole'
import { withReader, type CrawlReader } from '../../store/reader'
import { earlierVisit } from '../visit'

/** Of each kind, in the window. */
const LISTED = 5000
const WORDS = 12

function snapshotOf(reader: CrawlReader, url: string, response: number): Snapshot | null {
  if (response === LAST_GOOD_COPY) return lastGoodCopy(reader, url)
  return response ? storedSnapshot(reader, url, response) : null
}

function refuseCrawlFile(output: string, ...crawls: (string | undefined)[]): void {
  if (crawls.some((crawl) => crawl && isSameFile(crawl, output))) {
    throw new InputError(`${output} is one of the crawl files. Choose another name.`)
  }
}

async function wordsOf({ earlier, later }: Comparison, request: ListingRequest, job: Job): Promise<Words | undefined> {
  if (!request.words) return undefined
  if (request.path) throw new InputError('Words are compared between periods of one file. Join the two with import.')
  const periods = [earlier, later].map(({ analysis }) => analysis.lens.at)
  return (await import('../../text/words')).words(later.analysis, { periods, top: WORDS }, job)
}

function firstOfEach<Item>(items: Item[], kindOf: (item: Item) => string): Item[] {
  return [...Map.groupBy(items, kindOf).values()].flatMap((list) => list.slice(0, LISTED))
}

export default {
  'changes.write'(job, request) {
    refuseCrawlFile(request.output, request.path, job.file)
    return withComparison(job, request, async (comparison) => {
      const sites = new SiteComparison(comparison)
      const words = await wordsOf(comparison, request, job)
      await writeWhole(request.output, listing(comparison, sites, words, request), job.signal)
      return { pages: comparison.summary, sites: sites.summary }
    })
  },

  'changes.list': (job, request) =>
    withComparison(job, request, async (comparison) => ({
      summary: comparison.summary,
      changes: [...listedChanges(comparison, request)],
      sites: listedSites(new SiteComparison(comparison), request),
      words: await wordsOf(comparison, request, job),
    })),

  'changes.summary': (job, sides) => withComparison(job, sides, ({ summary }) => summary),

  'changes.report': (job, sides) =>
    withComparison(job, sides, (comparison) => {
      const bySite = new SiteComparison(comparison)
      return {
        summary: comparison.summary,
        changes: firstOfEach(comparison.changes, ({ kind }) => kind),
        map: pageMap(comparison),
        sites: { ...listedSites(bySite, { all: true }), map: siteMap(bySite) },
      }
    }),

  'changes.page': (job, { path = job.file, url, before, after }) =>
    withReader(path, (earlier) =>
      withReader(job.file, (later) => pageDiff(snapshotOf(earlier, url, before), snapshotOf(later, url, after))),
    ),

  'changes.timeline'(job, { output, ...request }) {
    if (output) refuseCrawlFile(output, job.file)
    return withAnalysis(job, async (analysis) => {
      const found = await timeline(analysis, request, job)
      const csv = formatCsv(timelineColumns(request), found.rows, { bom: output !== '-' })
      if (output) await writeWhole(output, csv, job.signal)
      return found
    })
  },

  'changes.earlier': (job) => earlierVisit(job.file),

  'changes.settle': (job, { path, logins }) => settleLostPages(job, path, logins),

  async 'changes.finish'(job, { logins }) {
    const earlier = withReader(job.file, (reader) => !reader.meta('note:lost')) && earlierVisit(job.file)
    if (earlier) await settleLostPages(job, earlier, logins)
  },
} satisfies Handlers<typeof changesJobs, Job>
