import { packSiblings } from 'd3-hierarchy'
import { GOLDEN_ANGLE, type Point } from '../geometry'
import type { SiteCentre } from './site-centres'
import { GAP, topDown, type Body } from './model'

/** A subtree's disc has this many times the area that its bodies need. */
const AREA_FACTOR = 3.2

/** A first picture with few tangles: leaves round their parent, and subtrees as discs packed beside it. */
export function initialPositions(bodies: Body[], children: number[][], area: number[], centres: SiteCentre[]): void {
  const chain: number[] = []
  const arrange = (members: number[], [x, y]: Point, core: number, links: number): void => {
    const put = (node: number, distance: number, angle: number): void => {
      const body = bodies[node]!
      if (!body.pinned) Object.assign(body, { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) })
    }
    let spread = core
    for (const [i, leaf] of members.filter((node) => !children[node]!.length).entries()) {
      spread = Math.sqrt(spread ** 2 + 1.5 * (bodies[leaf]!.radius + GAP) ** 2)
      put(leaf, spread, i * GOLDEN_ANGLE)
    }
    const branches = members.filter((node) => children[node]!.length).sort((a, b) => area[b]! - area[a]!)
    if (branches.length === 1) {
      // A chain of pages winds into a spiral, where a straight line would shrink the whole picture.
      chain[branches[0]!] = links + 1
      return put(branches[0]!, spread + 16, 2.6 * Math.sqrt(links))
    }
    const sizes = branches.map((node) => ({ r: 10 + Math.sqrt(AREA_FACTOR * area[node]!) }))
    const [centre, ...discs] = packSiblings([{ r: spread + 8 }, ...sizes])
    discs.forEach((disc, i) => {
      const [dx, dy] = [disc.x - centre!.x, disc.y - centre!.y]
      put(branches[i]!, Math.hypot(dx, dy), Math.atan2(dy, dx))
    })
  }
  for (const { roots, at } of centres) arrange(roots, at, 0, 0)
  for (const node of topDown(children)) {
    const { x, y, radius } = bodies[node]!
    arrange(children[node]!, [x, y], radius + 6, chain[node] ?? 0)
  }
}
