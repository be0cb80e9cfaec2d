// Draws the sites of both sides on one map, with the edges that are new, lost and kept.
import type { ChangeLine, ChangeMap } from '../../shared/changes'
import { MUCH_CITED, siteRadius } from '../../shared/map/geometry'
import type { EdgeChangeKind } from '../../shared/site-changes'
import type { SiteComparison } from './compare-sites'
import { placed } from './placing'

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

  const most = Math.max(MUCH_CITED, ...names.map(citedBy))
  const nodes = names.map((key) => ({ key, label: key, radius: siteRadius(citedBy(key) / most) }))
  return {
    nodes: placed(nodes, edges),
    // Those between the most cited sites.
    edges: edges.sort((a, b) => a.source + a.target - b.source - b.target).slice(0, MOST.edges),
    omitted: changed.filter((site) => !places.has(site)).length + all.length - Math.min(edges.length, MOST.edges),
  }
}
