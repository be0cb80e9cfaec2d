import { DEFAULT_SCORING } from '../../shared/scoring'
import { DEFAULT_SETTINGS } from '../../shared/settings'
import { SAMPLE } from '../sample'
import type { NewCrawl } from '../crawl/new-crawl'

/** Slow enough to watch the graph grow. */
const WATCHABLE_DELAY_MS = 60

export function sampleCrawl(delay = WATCHABLE_DELAY_MS): NewCrawl {
  return {
    seeds: SAMPLE.seeds.map((url) => ({ url, bare: false })),
    settings: { ...DEFAULT_SETTINGS, delay, sitemaps: true },
    scoring: { ...DEFAULT_SCORING, query: SAMPLE.query },
    meta: { sample: true },
  }
}
