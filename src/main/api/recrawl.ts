import { basename } from 'node:path'
import { z } from 'zod'
import { hasChanges, type ChangeSummary } from '../../shared/changes'
import { InputError, messageOf } from '../../shared/errors'
import { wholeNumber } from '../../shared/settings'
import { Crawl } from '../runtime/crawl'
import { checked, job, nameOf, signalOf, warn, type Control } from './control'
import { loginsOf, runShape, runToEnd, settingsOf, type CrawlResult, type RunOptions } from './crawl-run'
import { outputShape, type OutputOptions } from './output'
import { scoringOf } from './scoring'

const UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400, weeks: 604_800 }
const YEAR = 366 * UNITS.days

export interface Visit extends CrawlResult {
  earlier: string
  /** Null if the visit was not finished. */
  changes: ChangeSummary | null
  /** How it differed from the earlier visit unasked. They are warnings too. */
  remarks: string[]
}

export interface RecrawlOptions extends RunOptions, OutputOptions {
  /** Agrees that the sites of an archive or an import are visited on today's web. */
  live?: boolean
  /** Keep visiting, into NEW-2.orb and so on: 30m, 6h, 1d, 2w. */
  every?: string
  /** With `every`: stop after this many visits. */
  times?: number
  onVisit?(visit: Visit): void | Promise<void>
  /** Hears when the next visit of a series is due. */
  onWait?(until: Date): void
}

/** Visits again with the same settings and conditional requests. Returns the last visit. Throws if that reached no page. */
export function recrawl(file: string, options: RecrawlOptions): Promise<Visit> {
  return continueSeries([file], options)
}

/** The same for the visits made so far, the newest first. */
export async function continueSeries(files: string[], options: RecrawlOptions): Promise<Visit> {
  const shape = {
    ...runShape,
    ...outputShape,
    live: z.boolean().optional(),
    every: z.string().optional(),
    times: wholeNumber(1, 1e9).optional(),
  }
  const given = checked(shape, options)
  const every = given.every === undefined ? 0 : intervalOf(given.every, options)
  if (!every && given.times) throw new InputError(`${nameOf(options, 'times')} needs ${nameOf(options, 'every')}.`)
  const { times = every ? Infinity : 1 } = given
  const { freeVisitName, nextVisit, waitUntil } = await import('../runtime/visit')
  const signal = signalOf(options)
  const logins = loginsOf(given)
  const series = [...files]

  const visitOnce = async (output: string): Promise<Visit> => {
    const { crawl: stored, earlier, origin, script } = nextVisit(series, output)
    if (origin !== 'live' && !given.live && given.archive === undefined) {
      throw new InputError(
        `${earlier} did not come from today’s web, but a second visit would go there. To agree to that, add ${nameOf(options, 'live')}.`,
      )
    }
    const remarks = [
      earlier !== series[0] &&
        `${basename(series[0]!)} is no longer there, so this visit is compared with ${basename(earlier)}.`,
      script && !given.script && `The script ${script} steered the earlier visit, and was not run in this one.`,
    ].filter((remark) => typeof remark === 'string')
    warn(options, ...remarks)
    const crawl = await Crawl.create(output, {
      ...stored,
      settings: { ...stored.settings, ...settingsOf(given) },
      scoring: { ...stored.scoring, ...scoringOf(given, options) },
      overwrite: given.force,
    })
    const result = { ...(await runToEnd(crawl, options)), earlier, remarks }
    if (result.phase !== 'finished') return { ...result, changes: null }
    await job('changes.settle', { path: earlier, logins }, options, output)
    const changes = await job('changes.summary', { path: earlier }, options, output)
    if (!result.counts.fetched && changes.counts.unknown && !hasChanges(changes)) {
      throw new Error(`The visit reached no page, so nothing can be compared. ${result.seedProblems[0] ?? ''}`.trim())
    }
    return { ...result, changes }
  }

  for (let done = 1, output = given.output; ; done++, output = freeVisitName(given.output, done)) {
    const next = Date.now() + every
    const visit = await visitOnce(output).catch((error: unknown) => {
      if (done === times || signal.aborted || error instanceof InputError) throw error
      return warn(options, messageOf(error))
    })
    if (visit) await options.onVisit?.(visit)
    // A visit that could not be finished is no ground for the next comparison.
    if (visit?.changes) series.unshift(output)
    if (done < times && !signal.aborted) {
      options.onWait?.(new Date(Math.max(next, Date.now())))
      await waitUntil(next, signal)
    }
    if (visit && (done === times || signal.aborted)) return visit
    signal.throwIfAborted()
  }
}

/** For a second visit that was interrupted, and has now been resumed to its end: the step that it still lacks. */
export function finishVisit(file: string, options: RunOptions): Promise<void> {
  return job('changes.finish', { logins: loginsOf(options) }, options, file)
}

/** Milliseconds. */
function intervalOf(text: string, control: Control): number {
  const [, amount, unit] = /^\s*(\d*\.?\d+)\s*([a-z]+)\s*$/i.exec(text) ?? []
  const scale = Object.entries(UNITS).find(([name]) => unit && name.startsWith(unit.toLowerCase()))?.[1]
  const seconds = Number(amount) * (scale ?? NaN)
  if (seconds >= 1 && seconds <= YEAR) return seconds * 1000
  throw new InputError(
    `${nameOf(control, 'every')} must be a time from a second to a year, with its unit, such as 30m, 6h or 1d.`,
  )
}
