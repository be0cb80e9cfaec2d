// What part of the graph is in view. It follows the whole graph until the researcher takes over.
import type { Core } from 'cytoscape'
import type { Point, SavedLayout } from '../../shared/layout'

const PADDING = { top: 62, right: 50, bottom: 36, left: 50 }
const CLOSEST = 1.5

export interface Bounds {
  left: number
  top: number
  right: number
  bottom: number
}

export function boundsOf(points: Iterable<Point>): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (const [x, y] of points) {
    bounds.left = Math.min(bounds.left, x - 14)
    bounds.top = Math.min(bounds.top, y - 14)
    bounds.right = Math.max(bounds.right, x + 14)
    bounds.bottom = Math.max(bounds.bottom, y + 14)
  }
  return bounds
}

export class Camera {
  private following: boolean
  private steering = false
  private centre: Point = [0, 0]

  constructor(
    private readonly cy: Core,
    saved: SavedLayout['camera'],
  ) {
    this.following = saved === null
    if (saved) this.look(saved.centre, saved.zoom)
    cy.on('viewport', () => {
      if (!this.steering) this.following = false
      const { x, y } = cy.pan()
      this.centre = [(cy.width() / 2 - x) / cy.zoom(), (cy.height() / 2 - y) / cy.zoom()]
    })
    cy.on('drag', () => void (this.following = false))
  }

  saved(): SavedLayout['camera'] {
    return this.following ? null : { centre: this.centre, zoom: this.cy.zoom() }
  }

  /** Goes back to following. */
  release(): void {
    this.following = true
  }

  /** Moves `share` of the way to where all the points are in view, if it is following. */
  follow(points: Point[], share: number): void {
    if (!this.following || !points.length) return
    const { left, top, right, bottom } = boundsOf(points)
    const width = Math.max(50, this.cy.width() - PADDING.left - PADDING.right)
    const height = Math.max(50, this.cy.height() - PADDING.top - PADDING.bottom)
    const zoom = Math.min(CLOSEST, width / (right - left), height / (bottom - top))
    const middle = [(left + right) / 2, (top + bottom) / 2 - (PADDING.top - PADDING.bottom) / 2 / zoom] as const
    const towards = (from: number, to: number): number => from + (to - from) * share
    this.look([towards(this.centre[0], middle[0]), towards(this.centre[1], middle[1])], towards(this.cy.zoom(), zoom))
  }

  /** Brings a point into view if it is not. */
  reveal([x, y]: Point): void {
    const { x1, y1, x2, y2 } = this.cy.extent()
    const margin = 30 / this.cy.zoom()
    if (x < x1 + margin || x > x2 - margin || y < y1 + margin || y > y2 - margin) this.look([x, y], this.cy.zoom())
  }

  /** For the keyboard: by pixels, and by a factor of zoom. */
  nudge(dx: number, dy: number, factor = 1): void {
    const zoom = this.cy.zoom()
    this.look([this.centre[0] + dx / zoom, this.centre[1] + dy / zoom], zoom * factor)
    this.following = false
  }

  keepCentre(): void {
    this.look(this.centre, this.cy.zoom())
  }

  private look([x, y]: Point, wanted: number): void {
    const { cy } = this
    const zoom = Math.max(cy.minZoom(), Math.min(cy.maxZoom(), wanted))
    this.steering = true
    cy.viewport({ zoom, pan: { x: cy.width() / 2 - x * zoom, y: cy.height() / 2 - y * zoom } })
    this.steering = false
    this.centre = [x, y]
  }
}
