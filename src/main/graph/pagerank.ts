import type { Network } from './network'

export const DAMPING = 0.85
const TOLERANCE = 1e-10

/** PageRank over the active links. The pages' values add up to 1; a page without links passes its share to all. */
export function pageRanks({ size, offsets, targets }: Network, isPage: Uint8Array): Float64Array {
  const pages = Int32Array.from({ length: size }, (_, node) => node).filter((node) => isPage[node])
  let rank = new Float64Array(size)
  let next = new Float64Array(size)
  for (const page of pages) rank[page] = 1 / pages.length
  for (let change = 1; change > TOLERANCE; [rank, next] = [next, rank]) {
    next.fill(0)
    let passed = 0
    for (const page of pages) {
      const links = offsets[page + 1]! - offsets[page]!
      if (!links) continue
      const share = (DAMPING * rank[page]!) / links
      for (let i = offsets[page]!; i < offsets[page + 1]!; i++) next[targets[i]!]! += share
      passed += DAMPING * rank[page]!
    }
    change = 0
    for (const page of pages) {
      next[page]! += (1 - passed) / pages.length
      change += Math.abs(next[page]! - rank[page]!)
    }
  }
  return rank
}
