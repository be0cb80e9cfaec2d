// The measures that graphology provides. It is slow to load, so import this file only when one is asked for.
import { DirectedGraph, UndirectedGraph } from 'graphology'
import louvain from 'graphology-communities-louvain'
import hits from 'graphology-metrics/centrality/hits'
import pagerank from 'graphology-metrics/centrality/pagerank'
import { count } from '../../shared/format'
import type { Hits } from './hits'
import { inDegrees, subnetwork, targetsOf, type Measured, type Network } from './network'
import { DAMPING } from './pagerank'
import { seededRandom } from './random'

/** graphology takes about 400 bytes for an edge. */
const MOST_EDGES = 1_500_000
/** Louvain is tried from several starts, as often as this many edge visits allow. */
const LOUVAIN = { work: 1_000_000, mostTries: 50 }
const HITS = { mostEdges: 50_000, rounds: 150, tolerance: 1e-7 }

function toGraph<Graph extends DirectedGraph | UndirectedGraph>(network: Network, graph: Graph): Graph {
  const keys = Array.from({ length: network.size }, (_, node) => graph.addNode(node))
  keys.forEach((key, node) => targetsOf(network, node).forEach((target) => graph.mergeEdge(key, keys[target])))
  return graph
}

function toValues({ size }: Network, byKey: Record<string, number>): Float64Array {
  return Float64Array.from({ length: size }, (_, node) => byKey[node]!)
}

export function pageRank(network: Network): Measured {
  const options = { alpha: DAMPING, getEdgeWeight: null, maxIterations: 1000, tolerance: 1e-11 / network.size }
  return { values: toValues(network, pagerank(toGraph(network, new DirectedGraph()), options)) }
}

/** Numbered from 1 by size. */
export function communities(whole: Network): Measured {
  const { network, spread } = core(whole)
  const graph = toGraph(network, new UndirectedGraph())
  const tries = Math.max(1, Math.min(LOUVAIN.mostTries, Math.floor(LOUVAIN.work / (graph.size + graph.order))))
  let best = louvain.detailed(graph, { getEdgeWeight: null, rng: seededRandom(0) })
  for (let seed = 1; seed < tries; seed++) {
    const found = louvain.detailed(graph, { getEdgeWeight: null, rng: seededRandom(seed) })
    if (found.modularity > best.modularity) best = found
  }
  const values = toValues(network, best.communities)
  const groups = [...Map.groupBy(values.keys(), (node) => values[node]).values()].sort((a, b) => b.length - a.length)
  groups.forEach((members, i) => members.forEach((node) => (values[node] = i + 1)))
  return spread(values)
}

/** Null where the network is too large for it, or does not settle in time. */
export function hubsAndAuthorities(network: Network): Hits | null {
  const edges = network.targets.length
  if (!edges || edges > HITS.mostEdges) return null
  const graph = toGraph(network, new DirectedGraph())
  try {
    const { hubs, authorities } = hits(graph, { maxIterations: HITS.rounds, tolerance: HITS.tolerance })
    return { hub: { values: toValues(network, hubs) }, authority: { values: toValues(network, authorities) } }
  } catch {
    return null
  }
}

/** The network, or as many of its most cited nodes as graphology can hold. `spread` gives their values their places. */
function core(whole: Network): { network: Network; spread(values: Float64Array): Measured } {
  if (whole.targets.length <= MOST_EDGES) return { network: whole, spread: (values) => ({ values }) }
  const cited = inDegrees(whole)
  const nodes = [...cited.keys()].sort((a, b) => cited[b]! - cited[a]!)
  let network = whole
  while (network.targets.length > MOST_EDGES) {
    nodes.length = Math.floor(0.8 * nodes.length)
    network = subnetwork(whole, nodes)
  }
  const caveat = `Sampled: measured among the ${count(nodes.length)} most cited of ${count(whole.size)}.`
  function spread(found: Float64Array): Measured {
    const values = new Float64Array(whole.size).fill(NaN)
    nodes.forEach((node, at) => (values[node] = found[at]!))
    return { values, caveat }
  }
  return { network, spread }
}
