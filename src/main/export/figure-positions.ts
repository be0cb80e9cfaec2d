// Where each node goes. Those that the window drew stay there; the others are set out in spirals.
import { boundsOf } from '../../shared/map/figure/spots'
import { GOLDEN_ANGLE, type Point } from '../../shared/map/geometry'
import { spread } from '../../shared/map/layouts/discs'
import type { Analysis } from '../analysis/analysis'
import { nearestFirst } from '../graph/depth'

/** Neighbours in a spiral are a little under twice this far apart. */
const SPACING = 20
const FILL = 0.4

function onSpiral([x, y]: Point, step: number, spacing = SPACING): Point {
  const radius = step && spacing * Math.sqrt(step + 0.5)
  return [x + radius * Math.cos(step * GOLDEN_ANGLE), y + radius * Math.sin(step * GOLDEN_ANGLE)]
}

/** By node id. */
export function pagePositions(
  { graph, measures }: Analysis,
  ids: readonly number[],
  saved: ReadonlyMap<string, Point>,
  placeOf: (site: string) => Point | undefined,
): (id: number) => Point {
  // The other keys are those of groups.
  const singles = [...saved].filter(([key]) => /^\d+$/.test(key))
  const drawn = new Map(singles.map(([id, point]) => [Number(id), point]))
  const { parent } = measures.depths
  const nearestDrawn = (id: number): number => {
    while (id >= 0 && !drawn.has(id)) id = parent[id]!
    return id
  }
  const points = new Float32Array(2 * graph.size)
  const followers = new Map<number, number>()
  const rest: number[] = []
  for (const id of ids.toSorted(nearestFirst(measures.depths))) {
    const anchor = drawn.size ? nearestDrawn(id) : -1
    if (anchor < 0) {
      rest.push(id)
    } else {
      if (anchor !== id) followers.set(anchor, (followers.get(anchor) ?? 0) + 1)
      points.set(onSpiral(drawn.get(anchor)!, anchor === id ? 0 : followers.get(anchor)!, SPACING / 2), 2 * id)
    }
  }

  // A disc for each site where the map of sites has it, with the pages nearest to the seeds in its middle.
  const sites = [...Map.groupBy(rest, (id) => graph.site[id]).values()]
  const radii = sites.map(({ length }) => SPACING * (Math.sqrt(length) + 1))
  const places = sites.map(([first]): Point => (sites.length > 1 && placeOf(graph.siteName(first!))) || [0, 0])
  let centres = spread(places, radii, FILL)
  if (drawn.size) {
    const { right } = boundsOf(drawn.values())
    const left = centres.reduce((least, [x], site) => Math.min(least, x - radii[site]!), 0)
    centres = centres.map(([x, y]) => [x - left + right, y])
  }
  sites.forEach((members, site) => members.forEach((id, step) => points.set(onSpiral(centres[site]!, step), 2 * id)))
  return (id) => [points[2 * id]!, points[2 * id + 1]!]
}
