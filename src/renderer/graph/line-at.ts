// The line under the pointer. Cytoscape holds only the strongest lines, so it cannot say.
import type { Focus } from '../../shared/map/figure/annotations'
import type { Spot } from '../../shared/map/figure/spots'
import type { Point } from '../../shared/map/geometry'
import type { Line } from './gestures'
import type { SceneModel } from './scene-model'

/** In pixels. A thin line must be hit closely, or a click beside a crowd could never clear the selection. */
const REACH = { arrow: 5, line: 2.5 }

/** The selection's arrows go before the lines that lie under them. */
export function lineAt(
  { links, summary }: SceneModel,
  spots: Map<string, Spot>,
  focus: Focus,
  point: Point,
): Line | null {
  const { selected, sources, targets } = focus
  const arrows =
    selected === null
      ? []
      : [
          ...sources.map((source) => ({ source, target: selected })),
          ...targets.map((target) => ({ source: selected, target })),
        ]
  const lines = (summary?.everyLine ? [links.plain, links.menus] : []).flatMap((ends) =>
    Array.from({ length: ends.length / 2 }, (_, i) => ({
      source: links.keys[ends[2 * i]!]!,
      target: links.keys[ends[2 * i + 1]!]!,
    })),
  )
  const nearest = (some: Line[], reach: number): Line | null => {
    let found: Line | null = null
    for (const line of some) {
      const [from, to] = [spots.get(line.source), spots.get(line.target)]
      const distance = from && to ? distanceTo(from, to, point) : Infinity
      if (distance < reach) [found, reach] = [line, distance]
    }
    return found
  }
  return nearest(arrows, REACH.arrow) ?? nearest(lines, REACH.line)
}

function distanceTo(from: Spot, to: Spot, [x, y]: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const along = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)))
  return Math.hypot(from.x + along * dx - x, from.y + along * dy - y)
}
