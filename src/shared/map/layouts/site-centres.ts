// Where the pages of each site lie: the map of sites, with as much room for each site as its pages need.
import type { Force } from 'd3-force'
import { SITE_SIZE, type Point } from '../geometry'
import { spread } from './discs'
import { GAP, type Body } from './model'

/** A site's disc has this many times the area that its bodies need. */
export const AREA_FACTOR = 7
const MARGIN = 14
const PULL = 0.25

export interface SiteCentre {
  at: Point
  /** Its bodies that hang from nothing. */
  roots: number[]
  /** Those, and all that hangs from them, of whatever site. */
  members: Body[]
}

function centreOf(members: Body[]): Point {
  const mean = (axis: 'x' | 'y'): number => members.reduce((sum, body) => sum + body[axis], 0) / members.length
  return [mean('x'), mean('y')]
}

/** Without `fromMap`, each site stays where it is. */
export function siteCentres(bodies: Body[], children: number[][], fromMap: boolean): SiteCentre[] {
  const centres = Array.from(
    Map.groupBy(children.at(-1)!, (root) => bodies[root]!.site).values(),
    (roots): SiteCentre => {
      const below = [...roots]
      for (const node of below) below.push(...children[node]!)
      const members = below.map((node) => bodies[node]!)
      return { roots, members, at: centreOf(members) }
    },
  )
  if (!fromMap) return centres
  const radii = centres.map(({ members }) => {
    const area = members.reduce((sum, { radius }) => sum + (radius + GAP) ** 2, 0)
    return members.length < SITE_SIZE ? Math.sqrt(members.length * area) : Math.sqrt(AREA_FACTOR * area) + MARGIN
  })
  const places = centres.map(({ roots }): Point => bodies[roots[0]!]!.place ?? [0, 0])
  // Many small sites need gaps, which are what shows their groups. A large site's disc has its gap within it.
  const large = centres.filter(({ members }) => members.length >= SITE_SIZE).length
  const points = spread(places, radii, Math.min(1, 0.28 + (4 + 0.35 * large) / centres.length))
  return centres.map((centre, i) => ({ ...centre, at: points[i]! }))
}

/** A force that carries each site to its centre as a whole, unless one of its pages was dragged. */
export function pullToCentres(centres: SiteCentre[]): Force<Body, undefined> {
  const free = centres.length > 1 ? centres.filter(({ members }) => !members.some(({ pinned }) => pinned)) : []
  return () => {
    for (const { members, at } of free) {
      const [x, y] = centreOf(members)
      for (const body of members) {
        body.vx! += PULL * (at[0] - x)
        body.vy! += PULL * (at[1] - y)
      }
    }
  }
}
