// Makes room for discs, and keeps them as near to their places as that allows.
import { forceCollide, forceSimulation } from 'd3-force'
import type { Point } from '../geometry'

const ROUNDS = { few: 20, many: 80 }
const CROWD = 5000

/** Centres the points, and scales them until the discs cover `fill` of the ellipse over which they are spread. */
export function scaledToFill(points: readonly Point[], radii: readonly number[], fill: number): Point[] {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length
  const [midX, midY] = [mean(([x]) => x), mean(([, y]) => y)]
  const [across, down] = [mean(([x]) => (x - midX) ** 2), mean(([, y]) => (y - midY) ** 2)]
  // Points on one line cover no area, and must not be blown up without end.
  const ellipse = 4 * Math.sqrt(Math.max(across * down, (across + down) ** 2 / 16))
  const scale = Math.sqrt(radii.reduce((sum, radius) => sum + radius ** 2, 0) / fill / (ellipse || 1))
  return points.map(([x, y]) => [(x - midX) * scale, (y - midY) * scale])
}

/** The same, and then pushes overlapping discs apart. */
export function spread(points: readonly Point[], radii: readonly number[], fill: number): Point[] {
  const discs = scaledToFill(points, radii, fill).map(([x, y]) => ({ x, y }))
  forceSimulation(discs)
    .stop()
    .velocityDecay(0.5)
    .force(
      'collide',
      forceCollide((_, disc) => radii[disc]!),
    )
    .tick(points.length > CROWD ? ROUNDS.few : ROUNDS.many)
  return discs.map(({ x, y }) => [x, y])
}
