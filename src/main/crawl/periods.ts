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

/** Today's pages get a period of their own, unless `at` names one: the longest that no earlier capture lies in. */
export function beginToday(writer: CrawlWriter, now: number, at?: string): void {
  if (at && !(spanOf(at)!.from <= now && now < spanOf(at)!.to))
    throw new InputError(`The live web is that of today, which does not lie in ${at}.`)
  writer.setMeta('origin', 'live')
  const last = writer.period()?.to
  if (last === undefined && !at) return
  const periods = (['year', 'month', 'day'] as const).map((unit) => periodOf(now, unit))
  beginPeriod(writer, at ?? periods.find((period) => spanOf(period)!.from > last!) ?? periods[2]!)
}

/** A live crawl that goes on past the end of its period takes that end along. */
export function extendToToday(writer: CrawlWriter, now: number): void {
  const period = writer.meta('robotPeriod')
  if (!period || writer.origin() !== 'live' || now < spanOf(period)!.to) return
  const at = `${period.split('..')[0]}..${periodOf(now, 'day')}`
  writer.setMeta('robotPeriod', at)
  if (writer.scoring().at === period) writer.setMeta('scoring', { ...writer.scoring(), at })
}
