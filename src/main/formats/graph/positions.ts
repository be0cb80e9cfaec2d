// Where each node goes. Those that the window drew stay there; the others are set out in spirals.
import { packEnclose, packSiblings } from 'd3-hierarchy'
import { GOLDEN_ANGLE, type Point } from '../../../shared/layout'
import type { Analysis } from '../../analysis/analysis'
import { nearestFirst } from '../../graph/depth'

/** Neighbours in a spiral are a little under twice this far apart. */
const SPACING = 20

function onSpiral([x, y]: Point, step: number, spacing = SPACING): Point {
  const radius = step && spacing * Math.sqrt(step + 0.5)
  return [x + radius * Math.cos(step * GOLDEN_ANGLE), y + radius * Math.sin(step * GOLDEN_ANGLE)]
}

/** The centres of discs that lie side by side, the largest in the middle, all of them right of `left`. */
export function packDiscs(radii: readonly number[], left?: number): Point[] {
  const discs = radii.map((r) => ({ r, x: 0, y: 0 }))
  packSiblings(discs.toSorted((a, b) => b.r - a.r))
  const shift = left === undefined || !discs.length ? 0 : left + packEnclose(discs).r
  return discs.map(({ x, y }) => [x + shift, y])
}

/** By node id, with y growing upwards as Gephi has it. */
export function pagePositions(
  { graph, measures }: Analysis,
  ids: readonly number[],
  saved: Record<string, Point>,
): (id: number) => Point {
  // The other keys are those of groups.
  const singles = Object.entries(saved).filter(([key]) => /^\d+$/.test(key))
  const drawn = new Map(singles.map(([id, [x, y]]) => [Number(id), [x, -y] as Point]))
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

  // A disc for each site, with the pages nearest to the seeds in its middle.
  const sites = [...Map.groupBy(rest, (id) => graph.site[id]).values()]
  const edge = drawn.size ? drawn.values().reduce((most, [x]) => Math.max(most, x), -Infinity) + SPACING : undefined
  const centres = packDiscs(
    sites.map(({ length }) => SPACING * (Math.sqrt(length) + 1)),
    edge,
  )
  sites.forEach((members, site) => members.forEach((id, step) => points.set(onSpiral(centres[site]!, step), 2 * id)))
  return (id) => [points[2 * id]!, points[2 * id + 1]!]
}
