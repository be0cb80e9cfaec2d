// What part of the graph is in view. It follows the whole graph until the researcher takes over.
import type { Core } from 'cytoscape'
import type { Point } from '../../shared/map/geometry'
import type { SavedLayout } from '../../shared/map/layout'
import { framing } from './framing'

export class Camera {
  private following: boolean
  /** The height of what floats over the top of the picture. */
  covered = 0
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
    const { centre: middle, zoom } = framing(points, this.cy.width(), this.cy.height(), this.covered)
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
    const pan = { x: cy.width() / 2 - x * zoom, y: cy.height() / 2 - y * zoom }
    const now = cy.pan()
    this.steering = true
    // Even a move of nothing would repaint, and put the tooltip away.
    if (Math.hypot(pan.x - now.x, pan.y - now.y, 1000 * (zoom - cy.zoom())) > 0.01) cy.viewport({ zoom, pan })
    this.steering = false
    this.centre = [x, y]
  }
}
