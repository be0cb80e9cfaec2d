import type { Point } from '../geometry'
import { forest, topDown, type Body } from './model'

const ASPECT = 1.5

/** The tree of shortest paths, from left to right. A node's leaves stand in a block, which keeps it low. */
export function treeLayout(bodies: Body[]): Point[] {
  const children = forest(bodies.map(({ previous, parent }) => (previous < 0 ? parent : previous)))
  const order = topDown(children)
  const top = bodies.length
  const blocks = children.map((list) => {
    const leaves = list.filter((node) => !children[node]!.length)
    const cell = 5 + 2 * leaves.reduce((most, leaf) => Math.max(most, bodies[leaf]!.radius), 0)
    const rows = Math.ceil(Math.sqrt(leaves.length / 8))
    return { leaves, cell, rows, branches: list.filter((node) => children[node]!.length) }
  })
  const height: number[] = []
  for (const node of [...order.toReversed(), top]) {
    const { rows, cell, branches } = blocks[node]!
    const below = branches.reduce((sum, branch) => sum + height[branch]!, rows * cell + 6)
    height[node] = Math.max(below, 2 * (bodies[node]?.radius ?? 0) + 6)
  }
  const level: number[] = []
  level[top] = -1
  for (const node of [top, ...order]) for (const child of children[node]!) level[child] = level[node]! + 1
  const widest = blocks.reduce(
    (most, { leaves, rows, cell }) => Math.max(most, rows && Math.ceil(leaves.length / rows) * cell),
    0,
  )
  const step = Math.max(widest + 40, (ASPECT * height[top]!) / (Math.max(0, ...level) + 1))

  const points: Point[] = []
  const start: number[] = []
  start[top] = 0
  for (const node of [top, ...order]) {
    const { leaves, cell, rows, branches } = blocks[node]!
    const x = (level[node]! + 1) * step
    let y = start[node]!
    leaves.forEach((leaf, i) => (points[leaf] = [x + Math.floor(i / rows) * cell, y + ((i % rows) + 0.5) * cell]))
    y += rows * cell
    for (const branch of branches) {
      start[branch] = y
      points[branch] = [x, y + height[branch]! / 2]
      y += height[branch]!
    }
  }
  return points
}
