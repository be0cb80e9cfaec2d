// The map of a network: every link counts, no two nodes overlap, and the same network always gets the same map.
import { MUCH_CITED, siteRadius, type Point } from '../geometry'
import { spread } from './discs'
import { components, type Adjacency } from './components'
import { settle } from './site-forces'

/** Rounds times nodes: a large network gets fewer rounds. */
const WORK = 1_200_000
const ROUNDS = { least: 30, most: 200 }
const FILL = 0.2
const GAP = 1.5
/** The area that a few sites share among them besides their own, since each of them will carry a name. */
const ROOM_FOR_NAMES = 9000
/** Between parts that no link joins. */
const MARGIN = 12
const ASPECT = 1.5

/**
 * x and y of each node in turn, with room for a disc that grows with the node's citations. The map faces the same way
 * as the `previous` one, which has NaN for the nodes that it lacked.
 */
export function siteLayout(network: Adjacency, previous?: Float32Array): Float32Array {
  const citations = new Int32Array(network.size)
  for (const target of network.targets) citations[target]!++
  const most = citations.reduce((a, b) => Math.max(a, b), MUCH_CITED)
  const extra = Math.min(200, ROOM_FOR_NAMES / network.size)
  const rounds = Math.max(ROUNDS.least, Math.min(ROUNDS.most, Math.round(WORK / network.size)))
  // A sparse network has thousands of small parts, but only a few shapes.
  const shapes = new Map<string, Point[]>()
  const parts = components(network).map((part) => {
    const radii = part.members.map((node) => Math.sqrt((siteRadius(citations[node]! / most) + GAP) ** 2 + extra))
    const shape = `${part.sources.join()} ${part.targets.join()}`
    if (!shapes.has(shape)) shapes.set(shape, spread(settle(part, rounds), radii, FILL))
    const points = previous ? mirroredLike(shapes.get(shape)!, part.members, previous) : shapes.get(shape)!
    const edge = (axis: 0 | 1, side: 1 | -1): number =>
      points.reduce((furthest, point, i) => Math.max(furthest, side * point[axis] + radii[i]! + MARGIN), -Infinity)
    const [left, top] = [edge(0, -1), edge(1, -1)]
    return { members: part.members, points, left, top, width: left + edge(0, 1), height: top + edge(1, 1) }
  })

  // Parts stand in rows, the largest first. Among the others' nodes they would seem to belong there.
  const area = parts.reduce((sum, { width, height }) => sum + width * height, 0)
  const rowWidth = Math.max(parts[0]?.width ?? 0, Math.sqrt(ASPECT * area))
  const positions = new Float32Array(2 * network.size)
  let [x, y, rowHeight] = [0, 0, 0]
  for (const { members, points, left, top, width, height } of parts) {
    if (x && (x + width > rowWidth || height < rowHeight / 3)) [x, y, rowHeight] = [0, y + rowHeight, 0]
    members.forEach((node, i) => positions.set([x + left + points[i]![0], y + top + points[i]![1]], 2 * node))
    x += width
    rowHeight = Math.max(rowHeight, height)
  }
  return positions
}

/** Mirrors the points along each axis on which they run against their earlier positions. */
function mirroredLike(points: Point[], members: number[], previous: Float32Array): Point[] {
  const known = [...members.keys()].filter((i) => !Number.isNaN(previous[2 * members[i]!]))
  const [signX, signY] = [0, 1].map((axis) => {
    const before = (i: number): number => previous[2 * members[i]! + axis]!
    const mean = known.reduce((sum, i) => sum + before(i), 0) / known.length
    return known.reduce((sum, i) => sum + points[i]![axis]! * (before(i) - mean), 0) < 0 ? -1 : 1
  })
  return points.map(([x, y]) => [signX! * x, signY! * y])
}
