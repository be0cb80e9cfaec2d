// Running a crawl in the terminal.
import { InputError } from '../../shared/errors'
import { count, plural } from '../../shared/format'
import { describeRejection, type Seed, type SeedList } from '../../shared/seeds'
import { isRapidFire } from '../../shared/settings'
import type { CrawlStatus } from '../../shared/status'
import type { Crawl } from '../api'
import { readSeedFile, readSeeds } from '../corpus/seeds'
import type { Options } from './options'
import { holdInterrupt, say, showProgress } from './terminal'

/** Reports every rejected line, and returns the rest. */
export async function gatherSeeds(addresses: string[], file: unknown): Promise<Seed[]> {
  const lists: [string, SeedList][] = addresses.map((address) => ['Skipped the address on', readSeeds(address)])
  if (typeof file === 'string') lists.push([`${file}: skipped`, await readSeedFile(file)])
  lists.forEach(([where, { rejected }], i) => {
    for (const line of rejected)
      say(`${where} ${describeRejection(i < addresses.length ? { ...line, line: i + 1 } : line)}.`)
  })
  return lists.flatMap(([, list]) => list.seeds)
}

/** The environment keeps a password out of the process list and the shell's history. */
export function loginsOf(options: Options): Seed[] {
  const given = [
    ...((options['login'] as string[] | undefined) ?? []),
    ...(process.env['ORBWEAVER_LOGIN']?.match(/\S+/g) ?? []),
  ]
  return given.map((text) => {
    const [seed] = readSeeds(text).seeds
    if (!seed?.login) throw new InputError('A login must have the form https://user:password@host.')
    return seed
  })
}

function summary({ counts }: CrawlStatus): string {
  const others = (['queued', 'dead', 'failed', 'blocked'] as const).filter((state) => counts[state])
  return [plural(counts.fetched, 'page'), ...others.map((state) => `${count(counts[state])} ${state}`)].join(', ')
}

/**
 * Crawls with a progress line, and closes the crawl whatever happens. `prepare` runs first.
 * Returns false, with the exit status set, if it was interrupted or could not go on.
 */
export async function runToEnd(crawl: Crawl, options: Options, prepare?: () => Promise<unknown>): Promise<boolean> {
  const signal = holdInterrupt()
  const started = performance.now()
  const seconds = (): number => (performance.now() - started) / 1000
  const before = crawl.status.counts.fetched
  crawl.listen((event) => {
    if (event.type === 'log') for (const { level, text } of event.entries) if (level === 'warning') say(`${text}.`)
    if (event.type !== 'status') return
    showProgress(`${summary(event.status)}, ${((event.status.counts.fetched - before) / seconds()).toFixed(1)} pages/s`)
  })
  try {
    await crawl.call('crawl.addLogins', loginsOf(options))
    await prepare?.()
    if (crawl.status.reachesOut && isRapidFire(crawl.status.settings)) {
      say('This pace is rapid fire. Use it only on hosts that are yours, or whose owners agree.')
    }
    await crawl.run(signal)
  } finally {
    await crawl.close()
  }
  const { notice, phase, counts } = crawl.status
  say(`${summary(crawl.status)} in ${seconds().toFixed(1)} s. Saved in ${crawl.path}.`)
  if (notice) say(notice.text)
  else if (phase !== 'finished') say(`Paused. Go on with: orbweaver resume ${crawl.path}`)
  else if (!counts.fetched) for (const text of crawl.status.seedProblems) say(text)
  if (notice?.isFault) process.exitCode = 1
  else if (signal.aborted && phase !== 'finished') process.exitCode = 130
  return !process.exitCode
}
