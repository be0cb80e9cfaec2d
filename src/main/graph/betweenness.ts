// Brandes' algorithm. graphology's cannot sample, and counts paths in 32 bits, which a paginated list overflows.
import { count } from '../../shared/format'
import type { Measured, Network } from './network'
import { seededRandom } from './random'

/** Edge visits. Size decides and not time, so that the values are the same on every machine. */
const WORK = 400_000_000
const LEAST_SOURCES = 32

/** Divided by (n − 1)(n − 2). Where that is too much work, only the paths from a random sample of nodes are counted. */
export function betweenness(network: Network, work = WORK): Measured {
  const { size, offsets, targets } = network
  const values = new Float64Array(size)
  if (size < 3) return { values }
  const all = [...values.keys()].filter((node) => offsets[node + 1]! > offsets[node]!)
  const sources = sample(all, Math.max(LEAST_SOURCES, Math.floor(work / (size + targets.length))))
  const scale = all.length / sources.length / (size - 1) / (size - 2)

  const distance = new Int32Array(size).fill(-1)
  const paths = new Float64Array(size)
  // A node's dependency plus one, for each shortest path that leads to it.
  const share = new Float64Array(size)
  const order = new Int32Array(size)
  for (const source of sources) {
    let reached = 0
    order[reached++] = source
    distance[source] = 0
    paths[source] = 1
    for (let at = 0; at < reached; at++) {
      const node = order[at]!
      const next = distance[node]! + 1
      for (let i = offsets[node]!, end = offsets[node + 1]!; i < end; i++) {
        const target = targets[i]!
        if (distance[target]! < 0) {
          distance[target] = next
          paths[target] = 0
          order[reached++] = target
        }
        if (distance[target] === next) paths[target]! += paths[node]!
      }
    }
    for (let at = reached - 1; at > 0; at--) {
      const node = order[at]!
      const next = distance[node]! + 1
      let onward = 0
      for (let i = offsets[node]!, end = offsets[node + 1]!; i < end; i++) {
        if (distance[targets[i]!] === next) onward += share[targets[i]!]!
      }
      share[node] = 1 / paths[node]! + onward
      values[node]! += scale * paths[node]! * onward
    }
    for (let at = 0; at < reached; at++) distance[order[at]!] = -1
  }
  if (sources.length === all.length) return { values }
  return {
    values,
    caveat: `Sampled: estimated from the paths of ${count(sources.length)} of ${count(all.length)} starting points.`,
  }
}

function sample(nodes: number[], most: number): number[] {
  if (nodes.length <= most) return nodes
  const random = seededRandom(0)
  let wanted = most
  return nodes.filter((_, i) => random() * (nodes.length - i) < wanted && wanted--)
}
