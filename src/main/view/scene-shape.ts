// What a scene holds and how it is joined, before it has colours and places. This is the costly part.
import type { Filter } from '../../shared/filter'
import { LINK_CONTEXTS } from '../../shared/model'
import { BUDGET, type SceneNode, type SceneRequest } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { best } from '../analysis/best'
import { linkTest, matching, matchingSites } from '../analysis/filter'
import { SiteGraph } from '../analysis/site-graph'
import { KIND, kindOf, nodeOf } from '../graph/links'
import { targetsOf } from '../graph/network'
import { pagePairs, sceneLines, type SceneLines } from './scene-edges'
import { SceneNodes } from './scene-nodes'
import type { Members } from './scene-values'

export interface Shape extends SceneLines {
  nodes: SceneNode[]
  /** By node id: the position in `nodes` of what stands for it, or -1. */
  standIn: Int32Array
  members: Members
  menuLinks: number
  sitesLeftOut: number
}

export function pageShape(analysis: Analysis, request: SceneRequest): Shape {
  const { graph, measures } = analysis
  const { filter, until, motion } = request
  let ids = [...analysis.ids(matching(analysis, filter))]
  // A node that was never requested appears with the page that leads to it.
  if (until !== null)
    ids = ids.filter((id) => (graph.response[id] || (graph.response[measures.depths.parent[id]!] ?? 0)) <= until)
  const built = new SceneNodes(analysis)
  if (ids.length <= (motion === 'racing' ? BUDGET.nodesWhileRacing : BUDGET.nodes)) built.addSingles(ids)
  else built.addFolded(ids, request)
  built.finish()
  const { nodes, standIn } = built
  const { pairs, menuLinks } = pagePairs(nodes.length, standIn, measures.links, linkRoles(analysis, filter))
  const members = { level: 'pages', things: nodes.length, standIn } as const
  return { nodes, standIn, members, menuLinks, sitesLeftOut: 0, ...sceneLines(nodes, pairs, request) }
}

/** Within a site, a link outside the text is a menu link. Between sites, one that the lens does not count is hidden like one. */
function linkRoles(analysis: Analysis, filter: Filter): (source: number, at: number) => number {
  const { graph, measures, lens } = analysis
  const { links, contexts } = measures
  const isCounted = LINK_CONTEXTS.map((context) => lens.links.includes(context))
  const passes = filter.links?.length ? linkTest(analysis, 'pages', filter) : null
  return (source, at) => {
    // Links that were asked for by name are never hidden.
    if (passes) return passes(source, at) ? 0 : -1
    const edge = links.edges[at]!
    if (kindOf(edge) !== KIND.link) return 0
    return Number(graph.site[source] === graph.site[nodeOf(edge)] ? contexts[at] !== 0 : !isCounted[contexts[at]!])
  }
}

/** Sites without a page are drawn too: they are where a crawl could go next. */
export function siteShape(analysis: Analysis, request: SceneRequest, budget: number): Shape {
  const { graph } = analysis
  const { filter, until, shownSite } = request
  const soFar = until !== null && graph.isPage.map((isPage, id) => Number(isPage && graph.response[id]! <= until))
  const sites = soFar ? new SiteGraph(analysis, soFar) : analysis.sites
  const passes = matchingSites(analysis, filter)
  const passing = sites.ids.filter((site) => passes[site] && (!soFar || sites.pages[site] || sites.visibility[site]))

  const shown = graph.siteNames.indexOf(shownSite ?? '')
  const isNear = (site: number): boolean =>
    shown >= 0 && (targetsOf(sites, site).includes(shown) || targetsOf(sites, shown).includes(site))
  const worth = (site: number): number =>
    site === shown
      ? Infinity
      : 2e9 * Number(isNear(site)) + 1e9 * Math.sign(sites.pages[site]!) + sites.visibility[site]!
  const kept = new Set(passing.length > budget ? best(passing, budget, worth) : passing)
  const drawn = passing.filter((site) => kept.has(site))

  const built = new SceneNodes(analysis)
  built.addSites(drawn, sites)
  built.finish()
  const { nodes, standIn } = built
  const positions = new Int32Array(sites.size).fill(-1)
  drawn.forEach((site, at) => (positions[site] = at))
  const linkPasses = linkTest(analysis, 'sites', soFar ? undefined : filter)
  const pairs = sites
    .edges(Uint8Array.from(positions, (at) => Number(at >= 0)))
    .filter(({ source, at }) => linkPasses(source, at))
    // The weight of an imported edge may be 0 or less, and it is a line all the same.
    .map(({ source, target, count }) => ({
      from: positions[source]!,
      to: positions[target]!,
      plain: Math.max(count, Number.EPSILON),
      menu: 0,
    }))
    .toArray()
  const members = { level: 'sites', things: nodes.length, standIn: positions } as const
  const sitesLeftOut = passing.length - drawn.length
  return { nodes, standIn, members, menuLinks: 0, sitesLeftOut, ...sceneLines(nodes, pairs, request) }
}
