// The period that the robot crawls, when a study holds more than today's web.
import { InputError } from '../../shared/errors'
import type { StudyOrigin } from '../../shared/model'
import { periodOf, spanOf } from '../../shared/period'
import { isOffline } from '../../shared/status'
import { beginPeriod } from '../store/periods'
import type { CrawlWriter } from '../store/writer'

export function requireOnline(origin: StudyOrigin): void {
  if (isOffline(origin))
    throw new InputError('This study was imported. Say first which web to crawl: today’s, or a past one.')
}

/** Today's pages get a period of their own, unless `at` names one. It has no end, since a crawl may take days. */
export function beginToday(writer: CrawlWriter, now: number, at?: string): void {
  const today = `${periodOf(now, 'day')}..`
  if (at && (spanOf(at)!.from > now || spanOf(at)!.to < Infinity))
    throw new InputError(`The live web needs a period that has begun and has no end, such as ${today} or all.`)
  writer.setMeta('origin', 'live')
  beginPeriod(writer, at ?? today)
}
