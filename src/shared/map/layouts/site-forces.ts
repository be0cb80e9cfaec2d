// Positions for one connected network, from its links alone.
//
// Nodes repel each other as in ForceAtlas2 (Jacomy and others, 2014), by their number of links. A link pulls like a
// spring while it is short, and no harder when it is long, as in Noack's LinLog. A few links between two groups then
// cannot drag them into each other, which is how plain ForceAtlas2 loses the groups of a network that has many.
import { forceManyBody, forceSimulation, forceX, forceY, type Force } from 'd3-force'
import type { Point } from '../geometry'
import { degrees, type EdgeList } from './components'
import { spectralStart } from './spectral'

interface Particle {
  x: number
  y: number
  vx: number
  vy: number
}

/** The width of the start. */
const EXTENT = 1000
/** The length beyond which a link's pull levels off. */
const REACH = 50
/** Of all nodes together. */
const REPULSION = 15_000
/** A screen is wider than it is high. */
const GRAVITY = { x: 0.013, y: 0.022 }
/** The share of nodes that is left alone, and how much of their further distance the others keep. */
const OUTLIERS = { beyond: 0.97, keep: 0.3 }
const FRICTION = 0.2
/** Barnes and Hut's θ. */
const COARSENESS = 1.2

export function settle(network: EdgeList, rounds: number): Point[] {
  const mass = Float64Array.from(degrees(network), (degree) => degree + 1)
  const total = mass.reduce((sum, own) => sum + own)
  const particles = spectralStart(network, mass).map(([x, y]) => ({ x: x * EXTENT, y: y * EXTENT, vx: 0, vy: 0 }))
  const repulsion = forceManyBody<Particle>()
    .theta(COARSENESS)
    .distanceMin(EXTENT / 200)
    .strength((_, node) => (-REPULSION * mass[node]!) / total)
  const simulation = forceSimulation(particles)
    .stop()
    .alphaDecay(0)
    .velocityDecay(FRICTION)
    .force('links', attraction(network, particles, mass))
    .force('repulsion', repulsion)
    .force('x', forceX().strength(GRAVITY.x))
    .force('y', forceY().strength(GRAVITY.y))
  for (let round = 0; round < rounds; round++) simulation.alpha(Math.min(1, 3 * (1 - round / rounds))).tick()
  // The node with the most links lies to the upper left, so that like networks face the same way.
  const hub = particles[mass.indexOf(mass.reduce((a, b) => Math.max(a, b)))]!
  return drawnIn(particles.map(({ x, y }) => [hub.x > 0 ? -x : x, hub.y > 0 ? -y : y]))
}

/** A few nodes that hang by one link drift far out, and would shrink all the rest. They keep their direction. */
function drawnIn(points: Point[]): Point[] {
  const distances = points.map(([x, y]) => Math.hypot(x * GRAVITY.x, y * GRAVITY.y))
  const rim = distances.toSorted((a, b) => a - b)[Math.floor(OUTLIERS.beyond * points.length)]!
  return points.map(([x, y], node) => {
    const share = distances[node]! > rim ? OUTLIERS.keep + ((1 - OUTLIERS.keep) * rim) / distances[node]! : 1
    return [x * share, y * share]
  })
}

function attraction(
  { sources, targets }: EdgeList,
  particles: Particle[],
  mass: Float64Array,
): Force<Particle, undefined> {
  return (alpha) => {
    for (let link = 0; link < sources.length; link++) {
      const [source, target] = [sources[link]!, targets[link]!]
      const [a, b] = [particles[source]!, particles[target]!]
      const [dx, dy] = [b.x - a.x, b.y - a.y]
      const pull = alpha / (1 + Math.sqrt(dx * dx + dy * dy) / REACH)
      a.vx += (dx * pull) / mass[source]!
      a.vy += (dy * pull) / mass[source]!
      b.vx -= (dx * pull) / mass[target]!
      b.vy -= (dy * pull) / mass[target]!
    }
  }
}
