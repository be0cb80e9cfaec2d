// A page that is taken down usually loses its links too, so a second visit never meets it. These are asked for directly.
import { z } from 'zod'
import type { Seed } from '../../shared/seeds'
import type { Settings } from '../../shared/settings'
import { conditionsOf } from '../crawl/baseline'
import { isSuccess, locationOf, verdictOfResponse } from '../fetch/http/replies'
import { Visitor } from '../crawl/visitor'
import type { Job } from '../../shared/job'
import { CrawlReader } from '../store/reader'
import { CrawlWriter } from '../store/writer'

const fate = z.object({ url: z.string(), kind: z.enum(['gone', 'moved', 'unlinked']), detail: z.string() })
export type Fate = z.infer<typeof fate> & { to?: string | null }

const fates = z.array(fate.extend({ to: z.string().nullish() })).catch([])

/** With other values of these, a page may be missing because the researcher no longer wants it. */
const REACH: (keyof Settings)[] = ['scope', 'outside', 'depth', 'maxPagesPerSite', 'sitemaps', 'include']

export function storedFates(reader: CrawlReader): Map<string, Fate> {
  return new Map(fates.parse(reader.meta('note:lost')).map((found) => [found.url, found]))
}

/** `path` is the earlier crawl. The answers go into the job's own file, beside its graph. */
export async function noteLostPages(job: Job, path: string, logins?: Seed[]): Promise<void> {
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
}

/** What became of the earlier pages to which the later crawl found no link. It stays within the page limit. */
async function askForLostPages(earlier: CrawlReader, later: CrawlReader, job: Job, logins?: Seed[]): Promise<Fate[]> {
  const [then, now] = [earlier.settings(), later.settings()]
  const { queued, fetched } = later.stateCounts()
  if (queued || REACH.some((key) => String(then[key]) !== String(now[key]))) return []
  const known = new Set(later.nodes().map((node) => node.url))
  const lost = earlier
    .nodes()
    .filter(({ url, state, hidden, hole }) => state === 'fetched' && !hidden && !hole && !known.has(url))
    .map(({ url, response }) => ({ url, response }))
    .toArray()
    .slice(0, now.maxPages ? Math.max(0, now.maxPages - fetched) : undefined)

  const found: Fate[] = []
  const visitor = new Visitor(later, job.signal, logins)
  try {
    for (const [done, { url, response: id }] of lost.entries()) {
      job.progress(done, lost.length, 'Asking for pages that are no longer linked')
      const headers = conditionsOf(earlier.response(id)!.headers)
      const { response } = await visitor.request({ url, headers, wants: () => false, maxBytes: 0 })
      if (!response) continue
      const { state, reason } = verdictOfResponse(url, response)
      if (state === 'dead') found.push({ url, kind: 'gone', detail: `${reason}, and no longer linked` })
      if (state === 'redirect') {
        found.push({ url, kind: 'moved', detail: `HTTP ${response.status}`, to: locationOf(url, response) })
      }
      if (isSuccess(response.status) || response.status === 304) {
        found.push({ url, kind: 'unlinked', detail: 'It still answers, but the visit found no link to it' })
      }
    }
  } finally {
    await visitor.close()
  }
  return found
}
