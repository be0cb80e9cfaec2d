// A first picture in which the main divisions of a network are already apart, so that the forces need not untangle it.
import type { Point } from '../geometry'
import type { EdgeList } from './components'

const ROUNDS = 40
/** Nodes with the same neighbours would otherwise start on one spot. */
const JITTER = 0.05

/** Points within half a unit of the origin, along the two leading eigenvectors of a random walk (Koren, 2003). */
export function spectralStart({ size, sources, targets }: EdgeList, mass: Float64Array): Point[] {
  // Park and Miller's generator, with one seed for ever: the same network always gets the same picture.
  let seed = 20_040
  const noise = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5
  const total = mass.reduce((sum, own) => sum + own)
  const dot = (a: Float64Array, b: Float64Array): number =>
    a.reduce((sum, value, node) => sum + value * b[node]! * mass[node]!, 0) / total

  const axes = [new Float64Array(size).fill(1)]
  while (axes.length < 3) {
    let axis = Float64Array.from(mass, noise)
    for (let round = 0; round < ROUNDS; round++) {
      const sums = axis.slice()
      for (let link = 0; link < sources.length; link++) {
        sums[sources[link]!]! += axis[targets[link]!]!
        sums[targets[link]!]! += axis[sources[link]!]!
      }
      // The 2 keeps a dangling chain from taking an axis for itself.
      axis = axis.map((value, node) => value + sums[node]! / (mass[node]! + 2))
      for (const earlier of axes) {
        const shared = dot(axis, earlier)
        axis = axis.map((value, node) => value - shared * earlier[node]!)
      }
      const length = Math.sqrt(dot(axis, axis)) || 1
      axis = axis.map((value) => value / length)
    }
    axes.push(axis)
  }
  const along = (axis: number, node: number): number => Math.tanh(axes[axis]![node]!) / 2 + JITTER * noise()
  return Array.from(mass, (_, node) => [along(1, node), along(2, node)])
}
