// The layouts of a scene. The window runs them frame by frame, and an export runs the same ones to their end.
import type { Point } from '../geometry'
import type { LayoutName, Picture } from '../layout'
import type { SceneLinks, SceneNode } from '../../scene'
import { pageLayout } from './pages'
import type { LayoutRequest } from './model'
import { ringsLayout } from './rings'
import { treeLayout } from './tree'

/** A request to lay out afresh. `nodes` are in the order that `links` refers to. */
export function layoutRequest(
  layout: LayoutName,
  nodes: SceneNode[],
  links: SceneLinks,
  radiusOf: (node: SceneNode) => number,
  { positions, pinned }: Picture,
): LayoutRequest {
  const index = new Map(nodes.map(({ key }, i) => [key, i]))
  const indexOf = (key: string | null): number => index.get(key ?? '') ?? -1
  const bodies = nodes.map((node) => {
    const { key, parent, previous, depth, site, place } = node
    const [x, y] = positions.get(key) ?? [0, 0]
    const tree = { parent: indexOf(parent), previous: indexOf(previous), depth }
    return { x, y, site, place, radius: radiusOf(node), pinned: pinned.has(key), ...tree }
  })
  const isMap = layout === 'force' && nodes[0]?.kind === 'site'
  return { layout: isMap ? 'map' : layout, bodies, links: links.plain, fresh: true, heat: 0, moveSites: true }
}

/** Where each body ends up. */
export function finalPoints(request: LayoutRequest): Point[] {
  const { layout, bodies } = request
  if (layout === 'force') {
    const simulation = pageLayout(request)
    while (simulation.alpha() > simulation.alphaMin()) simulation.tick()
  }
  const points = layout === 'rings' ? ringsLayout(bodies) : layout === 'tree' ? treeLayout(bodies) : []
  return bodies.map(({ x, y, pinned, place }, i) =>
    pinned ? [x, y] : (points[i] ?? ((layout === 'map' && place) || [x, y])),
  )
}
