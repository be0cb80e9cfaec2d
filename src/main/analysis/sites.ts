import type { Analysis } from './analysis'

/** By the site's place in `siteNames`. */
export function pagesBySite({ graph }: Analysis): Int32Array {
  const pages = new Int32Array(graph.siteNames.length)
  for (let id = 0; id < graph.size; id++) pages[graph.site[id]!]! += graph.isPage[id]!
  return pages
}

/** The sites that have pages, largest first. */
export function sitesOf(analysis: Analysis, pages = pagesBySite(analysis)): { site: string; pages: number }[] {
  return analysis.graph.siteNames
    .map((site, i) => ({ site, pages: pages[i]! }))
    .filter((site) => site.pages)
    .sort((a, b) => b.pages - a.pages || (a.site < b.site ? -1 : 1))
}
