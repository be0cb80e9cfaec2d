// Running a crawl to its end, for every workflow that makes requests.
import { z } from 'zod'
import type { BrowserCookie } from '../../shared/api/sign-in'
import type { CoverageCounts } from '../../shared/coverage'
import { InputError } from '../../shared/errors'
import { count, plural } from '../../shared/format'
import type { StateCounts } from '../../shared/model'
import type { Seed } from '../../shared/seeds'
import { isRapidFire, runInputsSchema, settingsSchema, type RunInputs, type Settings } from '../../shared/settings'
import type { CrawlStatus } from '../../shared/status'
import { readSeeds } from '../corpus/seeds'
import type { Crawl } from '../runtime/crawl'
import { job, nameOf, signalOf, warn, type Control } from './control'
import { scoringShape, type ScoringOptions } from './scoring'

export interface CrawlResult extends CrawlStatus {
  file: string
  seconds: number
  /** How well the sites were read. It is worked out for a study of several sites, and for one with short links. */
  coverage?: CoverageCounts
}

export interface RunOptions extends Control, Partial<Settings>, RunInputs, ScoringOptions {
  /** `https://user:password@host` for Basic authentication. It is never stored. */
  login?: string[]
  /** Hears how each crawl ended, also one that a fault stopped. */
  onCrawled?(result: CrawlResult): void
}

export const runShape = {
  ...settingsSchema.partial().shape,
  ...runInputsSchema.shape,
  ...scoringShape,
  login: z.array(z.string()).optional(),
}

/** The settings among checked options, and nothing else. */
export function settingsOf(options: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(Object.entries(options).filter(([key]) => key in settingsSchema.shape))
}

export function loginsOf({ login = [] }: Pick<RunOptions, 'login'>): Seed[] {
  return login.map((text) => {
    const [seed] = readSeeds(text).seeds
    if (!seed?.login) throw new InputError('A login must have the form https://user:password@host.')
    return seed
  })
}

export async function cookiesOf({ cookies }: RunInputs, onOddLines?: (text: string) => void): Promise<BrowserCookie[]> {
  return cookies ? (await import('../fetch/session-file')).readCookiesFile(cookies, onOddLines) : []
}

async function giveInputs(crawl: Crawl, options: RunOptions): Promise<void> {
  const { script, queue, queueSecrets } = options
  const [logins, cookies] = [loginsOf(options), await cookiesOf(options, (text) => warn(options, text))]
  if (logins.length) await crawl.call('crawl.addLogins', logins)
  if (cookies.length) await crawl.call('crawl.addCookies', cookies)
  if (script && !crawl.status.script?.isLoaded) await crawl.call('crawl.setScript', { path: script })
  if (queue) await crawl.call('crawl.setQueue', { url: queue, secrets: queueSecrets })
}

export function describeCounts(counts: StateCounts): string {
  const others = (['queued', 'dead', 'failed', 'blocked'] as const).filter((state) => counts[state])
  return [plural(counts.fetched, 'page'), ...others.map((state) => `${count(counts[state])} ${state}`)].join(', ')
}

/**
 * Crawls, and closes the crawl whatever happens. `prepare` runs first. Cancelling pauses it, which is no error.
 * Throws if it could not go on.
 */
export async function runToEnd(
  crawl: Crawl,
  options: RunOptions,
  prepare?: () => Promise<unknown>,
): Promise<CrawlResult> {
  const started = performance.now()
  const seconds = (): number => (performance.now() - started) / 1000
  let before = Infinity
  crawl.listen((event) => {
    if (event.type === 'log')
      for (const { level, text } of event.entries) if (level === 'warning') warn(options, text.replace(/\.?$/, '.'))
    if (event.type !== 'status') return
    const { counts } = event.status
    const text = `${describeCounts(counts)}, ${(Math.max(0, counts.fetched - before) / seconds()).toFixed(1)} pages/s`
    options.onProgress?.({ done: counts.fetched, total: 0, text })
  })
  try {
    await prepare?.()
    await giveInputs(crawl, options)
    if (crawl.status.reachesOut && isRapidFire(crawl.status.settings)) {
      warn(options, 'This pace is rapid fire. Use it only on hosts that are yours, or whose owners agree.')
    }
    const { forms, formText } = crawl.status.settings
    if (options.forms && forms && !formText && !crawl.scoring.query.trim())
      warn(options, `Search forms are sent empty. Say what to search for with ${nameOf(options, 'formText')}.`)
    before = crawl.status.counts.fetched
    await crawl.run(signalOf(options))
  } finally {
    await crawl.close()
  }
  const result: CrawlResult = { ...crawl.status, file: crawl.path, seconds: seconds() }
  const { phase, missed } = result
  if (phase === 'finished' && (missed.sites > 1 || missed.hasShortLinks) && !options.signal?.aborted) {
    result.coverage = await job('network.coverage', undefined, { blocking: options.blocking }, crawl.path)
  }
  options.onCrawled?.(result)
  if (result.notice?.isFault) throw new Error(result.notice.text)
  return result
}
