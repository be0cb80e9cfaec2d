// Turning the robot to another period of a study.
import { ALL_TIME, spanOf } from '../../shared/period'
import { Captures, verdictOfCapture } from './captures'
import type { CrawlWriter } from './writer'

/**
 * Makes `at` the study's own period and the one that is crawled. Each address gets the capture that it has there, or
 * is queued. No capture is lost. Call it before the robot reads the nodes.
 */
export function beginPeriod(writer: CrawlWriter, at: string): void {
  const before = writer.meta('robotPeriod') ?? writer.scoring().at ?? ALL_TIME
  writer.setMeta('scoring', { ...writer.scoring(), at })
  if (at === before) return
  const [captures, span] = [new Captures(writer), spanOf(at)!]
  for (const { id, state, cause, response } of writer.facts()) {
    const picked = captures.pick(id, span)
    if (picked && picked !== response) writer.setVerdict(id, verdictOfCapture(writer, picked), picked)
    if (picked || state === 'queued' || cause === 'replaced') continue
    writer.setVerdict(id, { state: 'queued', cause: null, reason: null }, 0)
  }
  writer.setMeta('robotPeriod', at)
  writer.setMeta('again', [])
  writer.setMeta('sitemapsRead', [])
  writer.setMeta('phase', 'paused')
  writer.noteChange()
}
