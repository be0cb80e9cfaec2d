import { z } from 'zod'
import { SAMPLE_ARCHIVE } from '../../shared/archive'
import type { NodeRow } from '../../shared/model'
import { DEFAULT_SCORING } from '../../shared/scoring'
import type { Seed } from '../../shared/seeds'
import { DEFAULT_SETTINGS } from '../../shared/settings'
import type { NewCrawl } from '../crawl/new-crawl'
import { Crawl } from '../runtime/crawl'
import { DEBATE, PAST, SAMPLE } from '../sample'
import type { ValleySeed } from '../sample/valley'
import { checked, type Control } from './control'
import { runToEnd, type CrawlResult, type RunOptions } from './crawl-run'
import { outputShape, type OutputOptions } from './output'

/** Slow enough to watch the graph grow. */
const WATCHABLE_DELAY_MS = 60

const coded = ({ url, stance }: ValleySeed): Seed => ({ url, bare: false, ...(stance && { codes: { stance } }) })

/** `debate` is its second half: the best known sites of two camps, from which a corpus can be grown. */
export function sampleCrawl(debate = false, delay = WATCHABLE_DELAY_MS): NewCrawl {
  return {
    seeds: debate ? DEBATE.seeds.map(coded) : SAMPLE.seeds.map((url) => ({ url, bare: false })),
    settings: { ...DEFAULT_SETTINGS, delay, sitemaps: !debate },
    scoring: { ...DEFAULT_SCORING, query: debate ? '' : SAMPLE.query },
    meta: { sample: true, ...(debate && { 'note:layout': { level: 'sites' } }) },
  }
}

/** The two camps in the first year of the sample's archive. Resuming adds the other years. */
export function samplePastCrawl(): NewCrawl {
  const today = sampleCrawl(true, 0)
  const at = PAST.years[0]!
  return {
    ...today,
    seeds: PAST.seeds.map(coded),
    settings: { ...today.settings, archive: SAMPLE_ARCHIVE, at },
    scoring: { ...today.scoring, at },
  }
}

export type SampleOptions = Control &
  Pick<RunOptions, 'onCrawled'> &
  OutputOptions & { debate?: boolean; past?: boolean }

/** Crawls the built-in sample web, which needs no network. */
export async function sample(options: SampleOptions): Promise<CrawlResult> {
  const flag = z.boolean().optional()
  const { output, force, debate, past } = checked({ ...outputShape, debate: flag, past: flag }, options)
  const crawl = past ? samplePastCrawl() : sampleCrawl(debate, 0)
  return runToEnd(await Crawl.create(output, { ...crawl, overwrite: force }), options)
}

/** The best pages for the crawl's own query, by INFORMATION and by HYPERINFO. */
export async function bestPages(
  file: string,
): Promise<{ query: string; information: NodeRow[]; hyperinfo: NodeRow[] }> {
  const { withAnalysis } = await import('../analysis/analysis')
  const { topPages } = await import('../analysis/top-pages')
  return withAnalysis({ file }, (analysis) => {
    const { query } = analysis.score(analysis.reader.scoring()).scoring
    return { query, information: topPages(analysis, 'information', 10), hyperinfo: topPages(analysis, 'hyperinfo', 3) }
  })
}
