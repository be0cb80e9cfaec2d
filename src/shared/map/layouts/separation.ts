// A force that gives each group of bodies, such as a site or a chapter, a disc of its own.
import type { Force } from 'd3-force'
import { GAP, type Body } from './model'

/** Every pair of discs is compared, so only the largest groups get one. */
const MOST = 200

/** A disc has `areaFactor` times the area that its bodies need, and keeps `margin` from the next. */
export function separateGroups(groups: Body[][], areaFactor: number, margin: number): Force<Body, undefined> {
  const discs = groups
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MOST)
    .map((members) => {
      const radius = Math.sqrt(areaFactor * members.reduce((sum, body) => sum + (body.radius + GAP) ** 2, 0))
      return { members, radius, x: 0, y: 0, pushX: 0, pushY: 0 }
    })

  return (alpha) => {
    if (discs.length < 2) return
    for (const disc of discs) {
      disc.x = disc.members.reduce((sum, { x }) => sum + x, 0) / disc.members.length
      disc.y = disc.members.reduce((sum, { y }) => sum + y, 0) / disc.members.length
      disc.pushX = disc.pushY = 0
    }
    for (const a of discs) {
      for (const b of discs) {
        const distance = Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)
        const overlap = a.radius + b.radius + margin - distance
        if (a === b || overlap <= 0 || !distance) continue
        const share = (overlap / distance) * (b.radius / (a.radius + b.radius))
        a.pushX += (a.x - b.x) * share
        a.pushY += (a.y - b.y) * share
      }
    }
    // Overlapping discs must part even when the layout has nearly cooled.
    const strength = 0.05 + 0.5 * alpha
    for (const { members, radius, x, y, pushX, pushY } of discs) {
      for (const body of members) {
        const outside = Math.max(0, 1 - radius / Math.hypot(body.x - x, body.y - y))
        body.vx! += strength * (pushX + (x - body.x) * outside)
        body.vy! += strength * (pushY + (y - body.y) * outside)
      }
    }
  }
}
