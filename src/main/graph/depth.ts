import { isClick, kindOf, nodeOf, type Links } from './links'

export interface Depths {
  /** The least number of clicks from a seed, or -1. */
  depth: Int32Array
  /** The node before this one on such a path, or -1. */
  parent: Int32Array
}

/** Only links cost a click, so each level first spreads along the other kinds of edge. */
export function depths({ size, offsets, edges }: Links, seeds: readonly number[]): Depths {
  const depth = new Int32Array(size).fill(-1)
  const parent = new Int32Array(size).fill(-1)
  let level = [...new Set(seeds)]
  for (const seed of level) depth[seed] = 0
  for (let clicks = 0; level.length; clicks++) {
    const next: number[] = []
    for (const node of level) {
      for (let i = offsets[node]!; i < offsets[node + 1]!; i++) {
        const target = nodeOf(edges[i]!)
        const reached = isClick(kindOf(edges[i]!)) ? clicks + 1 : clicks
        if (depth[target] !== -1 && depth[target]! <= reached) continue
        depth[target] = reached
        parent[target] = node
        ;(reached === clicks ? level : next).push(target)
      }
    }
    level = next.filter((node) => depth[node] === clicks + 1)
  }
  return { depth, parent }
}

/** Compares nodes by depth. As an unsigned number, the -1 of a node without one comes last. */
export function nearestFirst({ depth }: Depths): (a: number, b: number) => number {
  return (a, b) => (depth[a]! >>> 0) - (depth[b]! >>> 0) || a - b
}
