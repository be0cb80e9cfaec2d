import type { Point } from '../geometry'
import { forest, type Body } from './model'

const SPACING = 15
const RING_GAP = 90

/** A ring for each depth, with each node near the angle of the one that leads to it. */
export function ringsLayout(bodies: Body[]): Point[] {
  const children = forest(bodies.map(({ previous, parent }) => (previous < 0 ? parent : previous)))
  const order: number[] = []
  for (const open = children.at(-1)!.toReversed(); open.length;) {
    const node = open.pop()!
    order.push(node)
    open.push(...children[node]!.toReversed())
  }
  const rings = [...Map.groupBy(order.entries(), ([, node]) => bodies[node]!.depth ?? Infinity)].sort(
    ([a], [b]) => a - b,
  )

  const points: Point[] = []
  let radius = 0
  rings.forEach(([, members], ring) => {
    const spacing = Math.max(
      SPACING,
      (2.4 * members.reduce((sum, [, node]) => sum + bodies[node]!.radius, 0)) / members.length,
    )
    if (ring || members.length > 1) radius += ring ? RING_GAP : RING_GAP / 2
    // A crowded ring becomes a band of several rows, rather than a huge circle.
    const rows = radius ? Math.ceil((members.length * spacing) / (2 * Math.PI * (radius + spacing))) : 1
    const least = Math.min((2 * Math.PI) / members.length, spacing / (radius || 1) / rows)
    let angle = -Infinity
    members.forEach(([position, node], i) => {
      const latest = 2 * Math.PI - (members.length - i) * least
      angle = Math.min(latest, Math.max(angle + least, (2 * Math.PI * position) / order.length))
      const distance = radius + (i % rows) * spacing
      points[node] = [distance * Math.sin(angle), -distance * Math.cos(angle)]
    })
    radius += (rows - 1) * spacing
  })
  return points
}
