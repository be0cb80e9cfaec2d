// The figures of a network as a whole. This loads graphology, so import it only when they are asked for.
import type { Structure } from '../../shared/network'
import { bestOf, divisions, triesFor } from './communities'
import { sum } from './mixing'
import { inDegrees, undirected, type Network, type Pairs } from './network'
import { seededRandom } from './random'

const REWIRINGS = { least: 2, most: 20, swapsPerEdge: 10 }
/** Newman and Girvan found real divisions from about this modularity on. */
const CLEAR = 0.3
/** Less above chance than this is no division to build on, however steady the rewired networks are. */
const MARGIN = 0.05

export function structureOf(
  network: Network,
  resolution: number,
  onStep?: (done: number, all: number) => void,
): Structure {
  const { size, offsets, targets } = network
  const edges = targets.length
  const pairs = undirected(network)
  const cited = inDegrees(network)
  const counts = {
    sites: size,
    edges,
    density: size > 1 ? edges / (size * (size - 1)) : null,
    reciprocity: edges ? (2 * (edges - pairs.weights.length)) / edges : null,
    isolates: sum(cited.map((citing, node) => Number(!citing && offsets[node] === offsets[node + 1]))),
  }
  const weighted = network.weights !== undefined
  if (!edges) {
    return {
      ...counts,
      communities: 0,
      modularity: null,
      modularityByChance: null,
      rewirings: 0,
      division: null,
      weighted,
    }
  }
  const tries = triesFor(network)
  const rewirings = Math.max(REWIRINGS.least, Math.min(REWIRINGS.most, Math.floor(tries / 2)))
  onStep?.(0, rewirings + 1)
  const { values } = bestOf(divisions(pairs, resolution, tries))
  const found = modularity(pairs, values)
  const byChance = Array.from({ length: rewirings }, (_, seed) => {
    onStep?.(seed + 1, rewirings + 1)
    const rewired = rewire(pairs, seededRandom(seed))
    return modularity(rewired, bestOf(divisions(rewired, resolution, Math.ceil(tries / 10))).values)
  })
  const mean = sum(byChance) / rewirings
  const isChance = found <= Math.max(...byChance) || found < mean + MARGIN
  return {
    ...counts,
    communities: sum(Array.from(Map.groupBy(values, Number).values(), ({ length }) => Number(length > 1))),
    modularity: found,
    modularityByChance: mean,
    rewirings,
    division: isChance ? 'chance' : found < CLEAR ? 'weak' : 'clear',
    weighted,
  }
}

/** Newman's, whatever resolution the division was found at, so that values can be compared. */
export function modularity({ ends, weights }: Pairs, communityOf: ArrayLike<number>): number {
  const degrees = new Map<number, number>()
  let inside = 0
  weights.forEach((weight, i) => {
    const [a, b] = [communityOf[ends[2 * i]!]!, communityOf[ends[2 * i + 1]!]!]
    if (a === b) inside += weight
    for (const community of [a, b]) degrees.set(community, (degrees.get(community) ?? 0) + weight)
  })
  const total = sum(weights)
  return inside / total - sum(degrees.values().map((degree) => (degree / (2 * total)) ** 2))
}

/** Swaps the ends of random pairs of edges (Maslov and Sneppen), which keeps every degree. A weight stays on its edge. */
export function rewire(pairs: Pairs, random: () => number): Pairs {
  const { size } = pairs
  const ends = pairs.ends.slice()
  const keyOf = (a: number, b: number): number => Math.min(a, b) * size + Math.max(a, b)
  const taken = new Set(pairs.weights.map((_, i) => keyOf(ends[2 * i]!, ends[2 * i + 1]!)))
  for (let swaps = REWIRINGS.swapsPerEdge * pairs.weights.length; swaps > 0; swaps--) {
    const [i, j] = [Math.floor(random() * ends.length), Math.floor(random() * ends.length)]
    // `i ^ 1` is the other end of the same edge.
    const [a, b, c, d] = [ends[i]!, ends[i ^ 1]!, ends[j]!, ends[j ^ 1]!]
    if (a === d || c === b || taken.has(keyOf(a, d)) || taken.has(keyOf(c, b))) continue
    taken.delete(keyOf(a, b))
    taken.delete(keyOf(c, d))
    taken.add(keyOf(a, d)).add(keyOf(c, b))
    ends[i ^ 1] = d
    ends[j ^ 1] = b
  }
  return { ...pairs, ends }
}
