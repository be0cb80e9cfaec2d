import type { Theme } from '../colours'
import type { Point } from '../geometry'
import type { SceneNode } from '../../scene'
import type { Box } from './label-placement'
import type { Ranked } from './prominence'

/** As much of a thing as its label needs. */
export type Labelled = Pick<SceneNode, 'key' | 'kind' | 'label' | 'address' | 'site' | 'count'>

/** A thing of the scene, in the pixels of the picture. */
export interface Spot<Node extends Labelled = Labelled> {
  node: Node
  look: Ranked
  x: number
  y: number
  r: number
}

/** The scale, and the pixel of the origin. */
export interface Projection {
  zoom: number
  x: number
  y: number
}

export interface Frame {
  width: number
  height: number
  theme: Theme
  /** Where the window's own controls lie over the graph. */
  reserved: Box[]
}

/** Puts each thing that has a position into pixels, in the order of `looks`. */
export function spotsOf<Node extends Labelled>(
  nodes: ReadonlyMap<string, Node>,
  looks: ReadonlyMap<string, Ranked>,
  positions: ReadonlyMap<string, Point>,
  { zoom, x, y }: Projection,
): Map<string, Spot<Node>> {
  const spots = new Map<string, Spot<Node>>()
  for (const [key, look] of looks) {
    const [node, point] = [nodes.get(key), positions.get(key)]
    if (node && point)
      spots.set(key, { node, look, x: point[0] * zoom + x, y: point[1] * zoom + y, r: look.radius * zoom })
  }
  return spots
}

export interface Bounds {
  left: number
  top: number
  right: number
  bottom: number
}

const NODE_ROOM = 14

export function boundsOf(points: Iterable<Point>): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (const [x, y] of points) {
    bounds.left = Math.min(bounds.left, x - NODE_ROOM)
    bounds.top = Math.min(bounds.top, y - NODE_ROOM)
    bounds.right = Math.max(bounds.right, x + NODE_ROOM)
    bounds.bottom = Math.max(bounds.bottom, y + NODE_ROOM)
  }
  return bounds
}
