// The period that a study is seen in, and the one that its robot crawls.
import { ALL_TIME, periodOf, spanOf } from '../../shared/period'
import { Captures, verdictOfCapture, YEAR } from './captures'
import type { CrawlWriter } from './writer'

const DAY = 24 * 3_600_000

/** Gives each row of `nodes` the capture that it has in this period, or queues it. No capture is lost. */
export function showCaptures(writer: CrawlWriter, at: string): Captures {
  const [captures, span] = [new Captures(writer), spanOf(at)!]
  for (const { id, state, cause, response } of writer.facts()) {
    const picked = captures.pick(id, span)
    if (picked && picked !== response) writer.setVerdict(id, verdictOfCapture(writer, picked), picked)
    if (picked || state === 'queued' || cause === 'replaced') continue
    writer.setVerdict(id, { state: 'queued', cause: null, reason: null }, 0)
  }
  writer.setMeta('robotPeriod', at)
  return captures
}

/** Makes `at` the study's own period and the one that is crawled. Call it before the robot reads the nodes. */
export function beginPeriod(writer: CrawlWriter, at: string): void {
  const before = writer.meta('robotPeriod') ?? writer.scoring().at ?? ALL_TIME
  writer.setMeta('scoring', { ...writer.scoring(), at })
  if (at === before) return
  showCaptures(writer, at)
  writer.setMeta('again', [])
  writer.setMeta('sitemapsRead', [])
  writer.setMeta('phase', 'paused')
  writer.noteChange()
}

/**
 * An import's own period, and the days of its first and last page. It is all the time, unless its pages were captured
 * over more than 366 days: then it is the twelve months up to the last.
 */
export function defaultPeriod({ time, states }: Captures): { period: string; captured: string } {
  const times = time.filter((at, id) => at > 0 && states[id] === 'fetched').sort()
  const [first, last] = [times[0] ?? 0, times.at(-1) ?? 0]
  const days = (from: number): string => `${periodOf(from, 'day')}..${periodOf(last, 'day')}`
  const yearBefore = new Date(last).setUTCFullYear(new Date(last).getUTCFullYear() - 1)
  return { period: last - first > YEAR ? days(yearBefore + DAY) : ALL_TIME, captured: days(first) }
}
