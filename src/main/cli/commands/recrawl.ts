import type { Command } from 'commander'
import { z } from 'zod'
import { describeChanges } from '../../../shared/changes'
import { InputError, validate } from '../../../shared/errors'
import { wholeNumber } from '../../../shared/settings'
import { Crawl } from '../../api'
import { loginsOf, runToEnd } from '../crawling'
import { job } from '../jobs'
import { addCrawlOptions, addScoringOptions, flagOf, scoringOf, settingsOf, toNumber, type Options } from '../options'
import { interrupt, say } from '../terminal'

const UNITS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400, weeks: 604_800 }
const YEAR = 366 * UNITS.days

export default function add(program: Command): void {
  const command = program
    .command('recrawl')
    .description('visit again with the same settings and conditional requests')
    .argument('<OLD.orb>')
    .requiredOption('-o, --output <NEW.orb>', 'the crawl file to make')
    .option('--force', 'overwrite the file if it exists')
    .option('--every <interval>', 'keep visiting, into NEW-2.orb and so on, and print the changes: 30m, 6h, 1d, 2w')
    .option('--times <n>', 'with --every: stop after this many visits', toNumber)
  addScoringOptions(addCrawlOptions(command, null)).action(recrawl)
}

async function recrawl(earlier: string, options: Options): Promise<void> {
  const { freeVisitName, waitUntil } = await import('../../runtime/visit')
  const every = options['every'] === undefined ? 0 : intervalOf(String(options['every']))
  if (!every && options['times'] !== undefined) throw new InputError('--times needs --every.')
  const { times = every ? Infinity : 1 } = validate(
    z.object({ times: wholeNumber(1, 1e9).optional() }),
    options,
    flagOf,
  )
  const first = String(options['output'])
  for (let done = 1, output = first; ; done++, output = freeVisitName(first)) {
    const next = Date.now() + every
    // A visit that could not be finished is no ground for the next comparison.
    if (await visit(earlier, output, options)) earlier = output
    if (done === times || interrupt.aborted) return
    process.exitCode = 0
    say(`The next visit is at ${new Date(Math.max(next, Date.now())).toISOString()}. Ctrl-C ends the series.`)
    await waitUntil(next, interrupt)
    if (interrupt.aborted) return
  }
}

async function visit(path: string, output: string, options: Options): Promise<boolean> {
  const { nextVisit } = await import('../../runtime/visit')
  const logins = loginsOf(options)
  const stored = nextVisit(path, output)
  const crawl = await Crawl.create(output, {
    ...stored,
    settings: { ...stored.settings, ...settingsOf(options) },
    scoring: { ...stored.scoring, ...scoringOf(options) },
    overwrite: options['force'] === true,
  })
  if (!(await runToEnd(crawl, options)) || crawl.status.phase !== 'finished') return false
  await job('changes.askForLost', { path, logins }, output)
  const summary = options['every']
    ? await job('changes.list', { path, output: '-', format: 'text' }, output, { output: '-' })
    : await job('changes.summary', { path }, output)
  say(describeChanges(summary))
  return crawl.status.counts.fetched > 0
}

/** Milliseconds. */
function intervalOf(text: string): number {
  const [, amount, unit] = /^\s*(\d*\.?\d+)\s*([a-z]+)\s*$/i.exec(text) ?? []
  const scale = Object.entries(UNITS).find(([name]) => unit && name.startsWith(unit.toLowerCase()))?.[1]
  const seconds = Number(amount) * (scale ?? NaN)
  if (seconds >= 1 && seconds <= YEAR) return seconds * 1000
  throw new InputError('--every must be a time from a second to a year, with its unit, such as 30m, 6h or 1d.')
}
