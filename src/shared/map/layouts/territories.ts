// A force that gives each group of bodies, such as a site or a chapter, a round patch of its own.
import type { Force } from 'd3-force'
import { GAP, type Body } from './model'

/** Every pair of patches is compared, so only the largest groups get one. */
const MOST = 200

/** A patch has `roominess` times the area that its bodies need, and keeps `margin` from the next. */
export function territories(groups: Body[][], roominess: number, margin: number): Force<Body, undefined> {
  const patches = groups
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MOST)
    .map((members) => {
      const radius = Math.sqrt(roominess * members.reduce((sum, body) => sum + (body.radius + GAP) ** 2, 0))
      return { members, radius, x: 0, y: 0, pushX: 0, pushY: 0 }
    })

  return (alpha) => {
    if (patches.length < 2) return
    for (const patch of patches) {
      patch.x = patch.members.reduce((sum, { x }) => sum + x, 0) / patch.members.length
      patch.y = patch.members.reduce((sum, { y }) => sum + y, 0) / patch.members.length
      patch.pushX = patch.pushY = 0
    }
    for (const a of patches) {
      for (const b of patches) {
        const distance = Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)
        const overlap = a.radius + b.radius + margin - distance
        if (a === b || overlap <= 0 || !distance) continue
        const share = (overlap / distance) * (b.radius / (a.radius + b.radius))
        a.pushX += (a.x - b.x) * share
        a.pushY += (a.y - b.y) * share
      }
    }
    // Overlapping patches must part even when the layout has nearly cooled.
    const urge = 0.05 + 0.5 * alpha
    for (const { members, radius, x, y, pushX, pushY } of patches) {
      for (const body of members) {
        const astray = Math.max(0, 1 - radius / Math.hypot(body.x - x, body.y - y))
        body.vx! += urge * (pushX + (x - body.x) * astray)
        body.vy! += urge * (pushY + (y - body.y) * astray)
      }
    }
  }
}
