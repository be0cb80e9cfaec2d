// The engine without the command line, for tests that steer a crawl while it runs.
import { onTestFinished } from 'vitest'
import { withAnalysis } from '../../src/main/analysis/analysis'
import { Crawl } from '../../src/main/runtime/crawl'
import { DEFAULT_SCORING } from '../../src/shared/scoring'
import { DEFAULT_SETTINGS, type Settings } from '../../src/shared/settings'
import { scratch } from './lab'

export function fresh(urls: string[], settings: Partial<Settings> = {}) {
  const seeds = urls.map((url) => ({ url, bare: false }))
  return { seeds, settings: { ...DEFAULT_SETTINGS, delay: 0, ...settings }, scoring: DEFAULT_SCORING }
}

export async function newCrawl(urls: string[], settings?: Partial<Settings>) {
  const crawl = await Crawl.create(scratch('crawl.orb'), fresh(urls, settings))
  onTestFinished(() => crawl.close())
  return crawl
}

export const finish = (crawl: Crawl) => crawl.run(new AbortController().signal)

/** Every node with its measures and edges, by address. */
export function graphOf(path: string) {
  return withAnalysis({ file: path }, (analysis) => {
    analysis.score(DEFAULT_SCORING)
    const entries = [...analysis.ids()].map((node) => {
      const edges = analysis
        .edgesFrom(node)
        .map(({ target, kind, count }) => `${kind} ${analysis.graph.urls[target]} ${count}`)
      return [analysis.graph.urls[node], { ...analysis.row(node), reason: analysis.reason(node), edges }] as const
    })
    return Object.fromEntries(entries)
  })
}
