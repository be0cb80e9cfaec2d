import type { Network } from './network'

const DAMPING = 0.85
const TOLERANCE = 1e-10

/** The values of the nodes that `among` marks add up to 1. A node without links passes its share to all of them. */
export function pageRanks({ size, offsets, targets, weights }: Network, among?: Uint8Array): Float64Array {
  const nodes = Int32Array.from({ length: size }, (_, node) => node).filter((node) => !among || among[node])
  const outgoing = new Float64Array(size)
  let rank = new Float64Array(size)
  let next = new Float64Array(size)
  for (const node of nodes) {
    rank[node] = 1 / nodes.length
    for (let i = offsets[node]!; i < offsets[node + 1]!; i++) outgoing[node]! += weights ? weights[i]! : 1
  }
  for (let change = 1; change > TOLERANCE; [rank, next] = [next, rank]) {
    next.fill(0)
    let passed = 0
    for (const node of nodes) {
      if (!outgoing[node]) continue
      const share = (DAMPING * rank[node]!) / outgoing[node]!
      for (let i = offsets[node]!; i < offsets[node + 1]!; i++)
        next[targets[i]!]! += weights ? share * weights[i]! : share
      passed += DAMPING * rank[node]!
    }
    change = 0
    for (const node of nodes) {
      next[node]! += (1 - passed) / nodes.length
      change += Math.abs(next[node]! - rank[node]!)
    }
  }
  return rank
}
