// Where the camera must stand to show every node, with none of them under the legend.
import { boundsOf } from '../../shared/map/figure/spots'
import type { Point } from '../../shared/map/geometry'

const PADDING = { top: 20, right: 40, bottom: 48, left: 40 }
/** The lower left corner that is kept for the legend. It is fixed, so that a new colouring moves nothing. */
export const LEGEND = { width: 244, height: 160 }
const CLOSEST = 1.5
const STEPS = 8

export interface Framing {
  centre: Point
  zoom: number
}

/**
 * The picture draws back from the legend's corner, to the right or upwards, no further than it must. Controls and
 * notices cover the top `covered` pixels.
 */
export function framing(points: Point[], width: number, height: number, covered = 0): Framing {
  const inTop = PADDING.top + covered
  const { left, top, right, bottom } = boundsOf(points)
  const backedOff = (across: number, up: number): Framing => {
    const [inLeft, inBottom] = [
      PADDING.left + across * (LEGEND.width - PADDING.left),
      PADDING.bottom + up * (LEGEND.height - PADDING.bottom),
    ]
    const zoom = Math.min(
      CLOSEST,
      Math.max(50, width - inLeft - PADDING.right) / (right - left),
      Math.max(50, height - inTop - inBottom) / (bottom - top),
    )
    const centre: Point = [
      (left + right - (inLeft - PADDING.right) / zoom) / 2,
      (top + bottom - (inTop - inBottom) / zoom) / 2,
    ]
    return { centre, zoom }
  }
  const isClear = ({ centre, zoom }: Framing): boolean =>
    points.every(
      ([x, y]) =>
        width / 2 + (x - centre[0]) * zoom > LEGEND.width ||
        height / 2 + (y - centre[1]) * zoom < height - LEGEND.height,
    )
  const shares = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS)
  const tried = shares.flatMap((up) => shares.map((across) => backedOff(across, up)))
  return tried.sort((a, b) => b.zoom - a.zoom).find(isClear) ?? backedOff(1, 1)
}
