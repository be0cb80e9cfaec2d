// Draws the sites of both sides on one map, with the edges that are new, lost and kept.
import type { ChangeLine, ChangeMap } from '../../shared/changes'
import { MUCH_CITED, siteRadius } from '../../shared/map/geometry'
import { siteLayout } from '../../shared/map/layouts/sites'
import type { EdgeChangeKind } from '../../shared/site-changes'
import type { SiteComparison } from './compare-sites'

const MOST = { sites: 600, edges: 4000 }
const LINES: Record<EdgeChangeKind, ChangeLine> = { new: 'added', lost: 'removed', unobserved: 'unobserved' }

/** The most cited sites, on either side, come first. */
export function siteMap(comparison: SiteComparison): ChangeMap {
  const all = [
    ...comparison.edges.map(({ change, source, target }) => ({ source, target, kind: LINES[change] })),
    ...comparison.kept.map(({ source, target }) => ({ source, target, kind: 'plain' as const })),
  ]
  const changed = comparison.sites.map(({ site }) => site)
  const citedBy = (site: string): number =>
    Math.max(comparison.standing(site, 'earlier').citedBy, comparison.standing(site, 'later').citedBy)
  const names = [...new Set([...changed, ...all.flatMap(({ source, target }) => [source, target])])]
    .sort((a, b) => citedBy(b) - citedBy(a))
    .slice(0, MOST.sites)
  const places = new Map(names.map((name, place) => [name, place]))
  const edges = all
    .map(({ source, target, kind }) => ({ source: places.get(source) ?? -1, target: places.get(target) ?? -1, kind }))
    .filter(({ source, target }) => source >= 0 && target >= 0)

  const sorted = edges.toSorted((a, b) => a.source - b.source)
  const offsets = new Int32Array(names.length + 1)
  for (const { source } of sorted) offsets[source + 1]!++
  for (const place of names.keys()) offsets[place + 1]! += offsets[place]!
  const points = siteLayout({ size: names.length, offsets, targets: Int32Array.from(sorted, ({ target }) => target) })
  const most = Math.max(MUCH_CITED, ...names.map(citedBy))
  return {
    nodes: names.map((key, place) => {
      const radius = siteRadius(citedBy(key) / most)
      return { key, label: key, radius, x: points[2 * place]!, y: points[2 * place + 1]! }
    }),
    // Those between the most cited sites.
    edges: edges.sort((a, b) => a.source + a.target - b.source - b.target).slice(0, MOST.edges),
    omitted: changed.filter((site) => !places.has(site)).length + all.length - Math.min(edges.length, MOST.edges),
  }
}
