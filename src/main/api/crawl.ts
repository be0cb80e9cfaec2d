import { rm } from 'node:fs/promises'
import { z } from 'zod'
import type { CorpusEdit } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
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
): Promise<{ seeds: Seed[]; corpus: CorpusEdit[] }> {
  const seeds = await gatherSeeds(given, control)
  if (!given.corpus) return { seeds, corpus: [] }
  const table = await job('corpus.readTable', { path: given.corpus }, control)
  return { seeds: seeds.concat(table.seeds), corpus: [table.edit] }
}

/** Crawls into a new file. */
export async function crawl(options: CrawlOptions): Promise<CrawlResult> {
  const given = checked({ ...startShape, ...outputShape }, options)
  const settings = { ...DEFAULT_SETTINGS, ...settingsOf(given) }
  const scoring = { ...DEFAULT_SCORING, ...scoringOf(given, options) }
  // A mistake in these must show before a file is made or overwritten.
  loginsOf(given)
  await cookiesOf(given)
  const start = await gather(given, options)
  if (!start.seeds.length) {
    throw new InputError(`There is no address to start from. Give one, or a list with ${nameOf(options, 'seeds')}.`)
  }
  const { output, force: overwrite, script } = given
  const created = await Crawl.create(output, { ...start, settings, scoring, overwrite, script })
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
}

/** Goes on with a crawl. Its stored settings hold unless others are given. */
export async function resume(file: string, options: ResumeOptions = {}): Promise<CrawlResult> {
  const flag = z.boolean().optional()
  const snowball = wholeNumber(1, 1_000_000).optional()
  const given = checked({ ...startShape, snowball, retry: flag, allowBlackHoles: flag }, options)
  const scoring = scoringOf(given, options)
  const { seeds, corpus } = await gather(given, options)
  const opened = await Crawl.open(file)
  const result = await runToEnd(opened, options, async () => {
    await opened.setScoring({ ...opened.scoring, ...scoring })
    await opened.call('crawl.configure', settingsOf(given))
    for (const edit of corpus) await opened.call('crawl.editCorpus', edit)
    if (seeds.length) warn(options, ...(await opened.call('crawl.addSeeds', seeds)))
    if (given.snowball) {
      const round = await job('sites.round', given.snowball, options, file)
      warn(options, (await opened.call('crawl.editCorpus', round)).text)
    }
    if (given.retry) await opened.call('crawl.retry', undefined)
    for (const { id } of given.allowBlackHoles ? opened.status.holes : []) await opened.call('crawl.allowHole', id)
  })
  if (result.phase === 'finished') await finishVisit(file, options)
  return result
}
