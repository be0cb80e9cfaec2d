import type { Point } from '../geometry'
import type { LayoutName } from '../layout'

/** The room that each body keeps round itself. */
export const GAP = 2.5

export interface Body {
  x: number
  y: number
  /** Set by the simulation. */
  vx?: number
  vy?: number
  radius: number
  site: string
  /** Positions in the same list, or -1. */
  parent: number
  previous: number
  depth: number | null
  /** Of its site, on the map of sites. */
  place: Point | null
  pinned: boolean
}

export interface LayoutRequest {
  /** `map` puts each body at its `place`. */
  layout: LayoutName | 'map'
  bodies: Body[]
  /** The two ends of each link in turn. */
  links: Int32Array
  /** Start afresh, rather than from where the bodies are. */
  fresh: boolean
  /** From 0 to 1: how far the force layout may move what is there. */
  heat: number
  /** Sites move to their places, rather than stay where they are. */
  moveSites: boolean
}

/** The children of each body, and last the roots. `up` may hold circles, which are broken. */
export function forest(up: number[]): number[][] {
  const children: number[][] = Array.from({ length: up.length + 1 }, () => [])
  const state = new Uint8Array(up.length)
  const parents = [...up]
  for (let start = 0; start < up.length; start++) {
    const path: number[] = []
    let node = start
    for (; node >= 0 && !state[node]; node = parents[node]!) state[path[path.push(node) - 1]!] = 1
    if (node >= 0 && state[node] === 1) parents[node] = -1
    for (const visited of path) state[visited] = 2
  }
  parents.forEach((parent, node) => children.at(parent)!.push(node))
  return children
}

/** Every body after its parent. */
export function topDown(children: number[][]): number[] {
  const order = [...children.at(-1)!]
  for (const node of order) order.push(...children[node]!)
  return order
}

/** For each body, the sum of `own` over itself and all below it. */
export function subtreeSums(children: number[][], own: (node: number) => number): number[] {
  const sums: number[] = []
  for (const node of topDown(children).reverse())
    sums[node] = children[node]!.reduce((sum, child) => sum + sums[child]!, own(node))
  return sums
}
