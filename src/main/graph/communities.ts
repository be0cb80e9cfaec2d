// Louvain's communities, from graphology. That is slow to load, so import this file only when they are asked for.
import { UndirectedGraph } from 'graphology'
import louvain from 'graphology-communities-louvain'
import { count } from '../../shared/format'
import { inDegrees, subnetwork, undirected, type Measured, type Network, type Pairs } from './network'
import { seededRandom } from './random'

/** graphology takes about 400 bytes for an edge. */
const MOST_EDGES = 1_500_000
/** Louvain is tried from several starts, as often as this many edge visits allow. */
const TRIES = { work: 1_000_000, most: 50 }
/** Fewer than this say little of how steady a node is. */
const LEAST_SAMPLES = 10

export interface Division {
  /** By node: its community. */
  values: Float64Array
  modularity: number
}

/** The same divisions on every run: one from each of `tries` seeds. */
export function* divisions({ size, ends, weights }: Pairs, resolution: number, tries: number): Generator<Division> {
  const graph = new UndirectedGraph<object, { weight: number }>()
  const keys = Array.from({ length: size }, (_, node) => graph.addNode(node))
  weights.forEach((weight, i) => graph.addEdge(keys[ends[2 * i]!], keys[ends[2 * i + 1]!], { weight }))
  const getEdgeWeight = weights.some((weight) => weight !== 1) ? 'weight' : null
  for (let seed = 0; seed < tries; seed++) {
    const found = louvain.detailed(graph, { getEdgeWeight, resolution, rng: seededRandom(seed) })
    yield { values: Float64Array.from(keys, (key) => found.communities[key]!), modularity: found.modularity }
  }
}

export function triesFor({ size, targets }: Network): number {
  return Math.max(1, Math.min(TRIES.most, Math.floor(TRIES.work / (size + targets.length))))
}

export const bestOf = (all: Iterable<Division>): Division =>
  Iterator.from(all).reduce((best, found) => (found.modularity > best.modularity ? found : best))

/** Numbered from 1 by size. */
export function communities(whole: Network, resolution = 1): Measured {
  const { network, spread } = core(whole)
  const { values } = bestOf(divisions(undirected(network), resolution, triesFor(network)))
  const groups = [...Map.groupBy(values.keys(), (node) => values[node]).values()].sort((a, b) => b.length - a.length)
  groups.forEach((members, i) => members.forEach((node) => (values[node] = i + 1)))
  return spread(values)
}

/**
 * The share of resampled networks in which a node falls in its community: among nodes of which more belong to that
 * community than to any other. Each sample gives the edges random weights (Rubin's Bayesian bootstrap), since runs on
 * the same edges agree even where one edge decides. A node without edges has none.
 */
export function steadiness(whole: Network, resolution = 1): Measured {
  const { network, spread } = core(whole)
  const pairs = undirected(network)
  const own = bestOf(divisions(pairs, resolution, triesFor(network))).values
  const samples = Math.max(LEAST_SAMPLES, triesFor(network))
  const random = seededRandom(0)
  const hits = new Float64Array(network.size)
  for (let sample = 0; sample < samples; sample++) {
    const weights = pairs.weights.map((weight) => -weight * Math.log(1 - random()))
    const { values } = bestOf(divisions({ ...pairs, weights }, resolution, 1))
    for (const members of Map.groupBy(values.keys(), (node) => values[node]).values()) {
      const parts = Map.groupBy(members, (node) => own[node]).values()
      for (const node of parts.reduce((a, b) => (b.length > a.length ? b : a))) hits[node]!++
    }
  }
  const cited = inDegrees(network)
  const isAlone = (node: number): boolean => !cited[node] && network.offsets[node] === network.offsets[node + 1]
  return spread(hits.map((times, node) => (isAlone(node) ? NaN : times / samples)))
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
