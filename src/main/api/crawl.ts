import { z } from 'zod'
import { InputError } from '../../shared/errors'
import { DEFAULT_SCORING } from '../../shared/scoring'
import { DEFAULT_SETTINGS } from '../../shared/settings'
import { Crawl } from '../runtime/crawl'
import { checked, nameOf } from './control'
import { loginsOf, runShape, runToEnd, settingsOf, type CrawlResult, type RunOptions } from './crawl-run'
import { outputShape, type OutputOptions } from './output'
import { scoringOf } from './scoring'
import { gatherSeeds, seedShape, type SeedOptions } from './seeds'

export type CrawlOptions = RunOptions & SeedOptions & OutputOptions

/** Crawls into a new file. */
export async function crawl(options: CrawlOptions): Promise<CrawlResult> {
  const given = checked({ ...runShape, ...seedShape, ...outputShape }, options)
  const settings = { ...DEFAULT_SETTINGS, ...settingsOf(given) }
  const scoring = { ...DEFAULT_SCORING, ...scoringOf(given, options) }
  loginsOf(given)
  const seeds = await gatherSeeds(given, options)
  if (!seeds.length) {
    throw new InputError(`There is no address to start from. Give one, or a list with ${nameOf(options, 'seeds')}.`)
  }
  return runToEnd(await Crawl.create(given.output, { seeds, settings, scoring, overwrite: given.force }), options)
}

export interface ResumeOptions extends RunOptions, SeedOptions {
  /** Try the failed addresses again. */
  retry?: boolean
  /** Crawl the black holes found so far anyway. */
  allowBlackHoles?: boolean
}

/** Goes on with a crawl. Its stored settings hold unless others are given. */
export async function resume(file: string, options: ResumeOptions = {}): Promise<CrawlResult> {
  const flag = z.boolean().optional()
  const given = checked({ ...runShape, ...seedShape, retry: flag, allowBlackHoles: flag }, options)
  const scoring = scoringOf(given, options)
  const seeds = await gatherSeeds(given, options)
  const opened = await Crawl.open(file)
  return runToEnd(opened, options, async () => {
    await opened.setScoring({ ...opened.scoring, ...scoring })
    await opened.call('crawl.configure', settingsOf(given))
    if (seeds.length) await opened.call('crawl.addSeeds', seeds)
    if (given.retry) await opened.call('crawl.retry', undefined)
    for (const { id } of given.allowBlackHoles ? opened.status.holes : []) await opened.call('crawl.allowHole', id)
  })
}
