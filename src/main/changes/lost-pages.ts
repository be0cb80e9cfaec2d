// The last step of a second visit, for the earlier pages that it did not get. One that is taken down usually loses its
// links too, so it is asked for directly. Of one that may come back the last good copy is kept, for the next visit.
import type { Job } from '../../shared/job'
import type { Seed } from '../../shared/seeds'
import type { Settings } from '../../shared/settings'
import { Analysis, withAnalysis } from '../analysis/analysis'
import { Visitor } from '../crawl/visitor'
import { isSuccess, locationOf, verdictOfResponse } from '../fetch/http/replies'
import type { CrawlReader } from '../store/reader'
import { CrawlWriter } from '../store/writer'
import { ComparedCrawl, type Fate, type Gap } from './compared-crawl'

/** With other values of these, a page may be missing because the researcher no longer wants it. */
const REACH: (keyof Settings)[] = ['scope', 'outside', 'depth', 'maxPagesPerSite', 'sitemaps', 'include', 'forms']

/** `path` is the earlier crawl. What is found goes into the job's own file, beside its graph. */
export async function settleLostPages(job: Job, path: string, logins: Seed[]): Promise<void> {
  const writer = CrawlWriter.open(job.file)
  try {
    await withAnalysis({ file: path }, async (analysis) => {
      const [earlier, later] = ComparedCrawl.visits(analysis, new Analysis(writer))
      const gaps = later.gapsSince(earlier)
      const lost = lostPages(earlier, later, gaps)
      const fates = await askFor(lost.slice(0, requestsLeft(writer)), writer, job, logins)
      writer.setMeta('note:lost', [...fates.values()])

      const missed = new Set([...lost, ...gaps.keys().filter((url) => gaps.get(url)!.mayClose)])
      for (const [done, url] of [...missed].entries()) {
        job.progress(done, missed.size, 'Keeping the last good copies')
        const [copy, kind] = [earlier.lastGood(url), fates.get(url)?.kind]
        if (!copy || kind === 'gone' || (kind === 'moved' && !gaps.has(url))) continue
        const isUnlinked = later.idOf(url) < 0 && (copy.isUnlinked || (kind === 'unlinked' && !gaps.has(url)))
        writer.addLastCopy(url, JSON.stringify({ ...copy, isUnlinked }))
      }
    })
    writer.commit()
  } finally {
    writer.close()
  }
}

/** The earlier pages that the later visit wanted, and to which it found no link. */
function lostPages(earlier: ComparedCrawl, later: ComparedCrawl, gaps: Map<string, Gap>): string[] {
  const { graph, reader } = earlier.analysis
  const [then, now] = [reader.settings(), later.analysis.reader.settings()]
  if (REACH.some((key) => String(then[key]) !== String(now[key]))) return []
  const wasPage = (url: string, id = earlier.idOf(url)): boolean =>
    earlier.copied.has(url) || (graph.isPage[id] === 1 && !graph.hole[id])
  return [...earlier.known()].filter((url) => later.idOf(url) < 0 && wasPage(url) && gaps.get(url)?.mayClose !== false)
}

/** The page limit holds for these requests too. */
function requestsLeft(reader: CrawlReader): number {
  const { queued, fetched } = reader.stateCounts()
  return queued || !reader.period() ? 0 : Math.max(0, (reader.settings().maxPages || Infinity) - fetched)
}

async function askFor(urls: string[], reader: CrawlReader, job: Job, logins: Seed[]): Promise<Map<string, Fate>> {
  const fates = new Map<string, Fate>()
  const visitor = new Visitor(reader, job.signal, logins)
  try {
    for (const [done, url] of urls.entries()) {
      job.progress(done, urls.length, 'Asking for pages that are no longer linked')
      const { response } = await visitor.request({ url, types: [], maxBytes: 0 })
      if (!response) continue
      const { state, reason } = verdictOfResponse(url, response)
      if (state === 'dead') fates.set(url, { url, kind: 'gone', detail: `${reason}, and no link to it was found` })
      if (state === 'redirect') {
        fates.set(url, { url, kind: 'moved', detail: `HTTP ${response.status}`, to: locationOf(url, response) })
      }
      if (isSuccess(response.status)) {
        fates.set(url, { url, kind: 'unlinked', detail: 'It still answers, but the visit found no link to it' })
      }
    }
  } finally {
    await visitor.close()
  }
  return fates
}
