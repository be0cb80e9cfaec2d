// Who changed community between two periods.
import type { Structure } from '../../shared/network'
import { communities } from '../graph/communities'
import { matchGroups } from '../graph/matching'
import { inDegrees, subnetwork, targetsOf } from '../graph/network'
import { structureOf } from '../graph/structure'
import type { ComparedCrawl } from './compared-crawl'

export interface Regrouping {
  /** For each site whose community does not continue its earlier one: the leading sites of the two. */
  moves: Map<string, { from: string; to: string }>
  caveats: string[]
}

interface Communities {
  name: string
  /** Each led by the site that it cites most and the others least. A site without edges is in none. */
  groups: string[][]
  division(): Structure['division']
}

/** Louvain divides any network, so sites are said to move only between communities that chance would not give. */
export function regrouping(earlier: ComparedCrawl, later: ComparedCrawl, only?: Set<string>): Regrouping {
  const sides = [communitiesOf(earlier, only), communitiesOf(later, only)] as const
  const moves = movesBetween(sides[0].groups, sides[1].groups)
  const judged = Map.groupBy(moves.size ? sides : [], (side) => side.division())
  const [byChance, weak] = (['chance', 'weak'] as const).map((how) =>
    judged
      .get(how)
      ?.map(({ name }) => name)
      .join(' and '),
  )
  if (!byChance) {
    return {
      moves,
      caveats: weak ? [`The communities of ${weak} are weak, so a change of community says little.`] : [],
    }
  }
  const why = `The communities of ${byChance} are no clearer than chance, so no site is said to have changed community.`
  return { moves: new Map(), caveats: [why] }
}

/** As on the map, or among the sites that `only` names. */
function communitiesOf({ name, analysis: { graph, sites, lens } }: ComparedCrawl, only?: Set<string>): Communities {
  const ids = sites.stableOrder.filter((site) => !only || only.has(graph.siteNames[site]!))
  const network = subnetwork(sites, ids)
  const values = network.targets.length ? communities(network, lens.resolution).values : []
  const cited = inDegrees(network)
  const loyalty = new Int32Array(ids.length)
  for (const node of ids.keys())
    for (const target of targetsOf(network, node)) loyalty[target]! += values[node] === values[target] ? 1 : -1
  const linked = [...ids.keys()].filter((node) => cited[node] || targetsOf(network, node).length)
  const groups = Map.groupBy(
    linked.sort((a, b) => loyalty[b]! - loyalty[a]!),
    (node) => values[node],
  )
  return {
    name,
    groups: Array.from(groups.values(), (nodes) => nodes.map((node) => graph.siteNames[ids[node]!]!)),
    division: () => structureOf(network, lens.resolution).division,
  }
}

function movesBetween(earlier: string[][], later: string[][]): Regrouping['moves'] {
  const before = new Map(earlier.flatMap((members, group) => members.map((site) => [site, group] as const)))
  const continued = matchGroups(earlier, later)
  const moves: Regrouping['moves'] = new Map()
  for (const [group, members] of later.entries()) {
    for (const site of members) {
      const former = before.get(site)
      if (former === undefined || former === continued[group]) continue
      const leaderOf = (sites: string[]): string => sites.find((other) => other !== site) ?? site
      moves.set(site, { from: leaderOf(earlier[former]!), to: leaderOf(members) })
    }
  }
  return moves
}
