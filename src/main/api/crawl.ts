import { rm } from 'node:fs/promises'
import { z } from 'zod'
import type { CorpusEdit } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import { ALL_TIME } from '../../shared/period'
import { DEFAULT_SCORING } from '../../shared/scoring'
import type { Seed } from '../../shared/seeds'
import { DEFAULT_SETTINGS, wholeNumber } from '../../shared/settings'
import { Crawl } from '../runtime/crawl'
import { checked, filePath, job, nameOf, warn, type Control } from './control'
import { cookiesOf, loginsOf, runShape, runToEnd, settingsOf, type CrawlResult, type RunOptions } from './crawl-run'
import { outputShape, type OutputOptions } from './output'
import { finishVisit } from './recrawl'
import { scoringOf } from './scoring'
import { gatherSeeds, seedShape, type SeedOptions } from './seeds'

interface CorpusOption {
  /** The path of a corpus table, which defines the sites and seeds those that are `in`. */
  corpus?: string
}

export type CrawlOptions = RunOptions & SeedOptions & CorpusOption & OutputOptions

const startShape = { ...runShape, ...seedShape, corpus: filePath.optional() }

/** The seeds and the corpus table among checked options. */
async function gather(
  given: SeedOptions & CorpusOption,
  control: Control,
): Promise<{ seeds: Seed[]; tableSeeds: Seed[]; corpus: CorpusEdit[] }> {
  const seeds = await gatherSeeds(given, control)
  if (!given.corpus) return { seeds, tableSeeds: [], corpus: [] }
  const table = await job('corpus.readTable', { path: given.corpus }, control)
  warn(control, ...table.notes)
  return { seeds, tableSeeds: table.seeds, corpus: [table.edit] }
}

/** Crawls into a new file. */
export async function crawl(options: CrawlOptions): Promise<CrawlResult> {
  const given = checked({ ...startShape, ...outputShape }, options)
  const settings = { ...DEFAULT_SETTINGS, ...settingsOf(given) }
  const scoring = { ...DEFAULT_SCORING, ...scoringOf(given, options) }
  // A mistake in these must show before a file is made or overwritten.
  loginsOf(given)
  await cookiesOf(given)
  const { seeds: typed, tableSeeds, corpus } = await gather(given, options)
  const seeds = typed.concat(tableSeeds)
  if (!seeds.length) {
    throw new InputError(`There is no address to start from. Give one, or a list with ${nameOf(options, 'seeds')}.`)
  }
  const { output, force: overwrite, script } = given
  const created = await Crawl.create(output, { seeds, corpus, settings, scoring, overwrite, script })
  return runToEnd(created, options).catch(async (error: unknown) => {
    // A queue that refused us leaves an empty file, which would be in the way of the mended call.
    if (error instanceof InputError && !created.status.counts.fetched) await rm(output, { force: true })
    throw error
  })
}

export interface ResumeOptions extends RunOptions, SeedOptions, CorpusOption {
  /** One round: takes in the undecided sites that this many `in` sites cite. */
  snowball?: number
  /** Try the failed and the barred addresses again. */
  retry?: boolean
  /** Crawl the black holes found so far anyway. */
  allowBlackHoles?: boolean
  /** Go on to the live web, from a study that was imported or crawled in an archive. */
  live?: boolean
}

/** Turns the robot to the web that was asked for. It goes to the live one only when told to. */
async function chooseWeb(
  opened: Crawl,
  web: Pick<ResumeOptions, 'at' | 'archive' | 'live' | 'shortLinks'>,
  control: Control,
): Promise<void> {
  const [live, archive, at] = ['live', 'archive', 'at'].map((key) => nameOf(control, key))
  const { origin, settings } = opened.status
  if (web.live && web.archive) throw new InputError(`Give either ${live} or ${archive}, not both.`)
  if (origin !== 'live' && (web.live || web.archive === '')) return opened.call('crawl.goLive', web.at)
  if (web.archive || origin === 'archive') {
    await opened.call('crawl.configure', { archive: web.archive ?? settings.archive, at: web.at ?? settings.at })
    if (web.at) await opened.setScoring({ ...opened.scoring, at: web.at })
  } else if (origin !== 'live') {
    if (web.shortLinks) return
    throw new InputError(
      `This study was imported, and going on would ask the live sites. Say so with ${live}, or crawl the past with ${archive} and ${at}.`,
    )
  } else if (web.at && web.at !== (opened.status.period ?? ALL_TIME)) {
    throw new InputError(`The web of ${web.at} can only be crawled in an archive. Name one with ${archive}.`)
  }
}

/** Goes on with a crawl. Its stored settings hold unless others are given. */
export async function resume(file: string, options: ResumeOptions = {}): Promise<CrawlResult> {
  const flag = z.boolean().optional()
  const snowball = wholeNumber(1, 1_000_000).optional()
  const given = checked({ ...startShape, snowball, retry: flag, allowBlackHoles: flag, live: flag }, options)
  const scoring = scoringOf(given, options)
  const { seeds, tableSeeds, corpus } = await gather(given, options)
  const opened = await Crawl.open(file)
  const shown = opened.scoring.at ?? ALL_TIME
  const result = await runToEnd(opened, options, async () => {
    const { at, archive, ...settings } = settingsOf(given)
    const { at: _, ...rest } = scoring
    await chooseWeb(opened, { at, archive, live: given.live, shortLinks: given.shortLinks }, options)
    await opened.setScoring({ ...opened.scoring, ...rest })
    await opened.call('crawl.configure', settings)
    for (const edit of corpus) await opened.call('crawl.editCorpus', edit)
    // The edit gives the table's starts. As seeds they would take in sites that the table leaves undecided.
    await opened.call('crawl.addLogins', tableSeeds)
    if (seeds.length) warn(options, ...(await opened.call('crawl.addSeeds', seeds)))
    if (given.snowball) {
      // A period that has only begun cites nobody yet.
      const round = await job('sites.round', given.snowball, options, file, {
        at: opened.status.counts.fetched ? opened.scoring.at : shown,
      })
      warn(options, (await opened.call('crawl.editCorpus', round)).text)
    }
    if (given.retry) await opened.call('crawl.retry', undefined)
    for (const { id } of given.allowBlackHoles ? opened.status.holes : []) await opened.call('crawl.allowHole', id)
  })
  if (result.phase === 'finished') await finishVisit(file, options)
  return result
}
