// The live picture: ties the scene, its layout, the canvas and the annotations together.
import type { EventObject } from 'cytoscape'
import type { Point, SavedLayout } from '../../shared/layout'
import type { SceneEdge, SceneNode, SceneRequest, SceneSummary } from '../../shared/scene'
import { annotate, type Focus } from './annotations'
import { Camera } from './camera'
import { Canvas } from './canvas'
import { paletteFor, type Appearance, type Legend, type Palette, type Style } from './colourings'
import type { Box } from './label-placement'
import { Placement } from './layout/placement'
import { paint } from './marks'
import { byProminence } from './prominence'
import { SceneModel } from './scene-model'
import type { Spot } from './spots'

export interface GraphEvents {
  onDrawn(summary: SceneSummary, legend: Legend): void
  onSettled(settled: boolean): void
  onClick(thing: SceneNode | SceneEdge | null): void
  onMenu(node: SceneNode, at: { x: number; y: number }): void
  onHover(spot: Spot | null): void
  /** The picture has changed in a way that is worth keeping. */
  onRearranged(): void
  reserved(): Box[]
}

const LONGEST_REST_MS = 600
const NO_FOCUS: Focus = { selected: null, trail: [], sources: [], targets: [], edge: null }

export class Graph {
  readonly model = new SceneModel(() => this.takeScene())
  readonly camera: Camera
  readonly placement: Placement
  focus = NO_FOCUS
  private readonly canvas: Canvas
  private palette: Palette | undefined
  /** In the order in which they deserve a label. */
  private looks = new Map<string, Appearance>()
  private drawn: Map<string, Appearance> | undefined
  private request: SceneRequest | undefined
  private toReveal: string | null = null
  /** What the keyboard points at. */
  private pointed: string | undefined
  private overlayDue = false
  private readonly resizing = new ResizeObserver(() => this.resize())

  constructor(
    container: HTMLElement,
    private readonly overlay: HTMLCanvasElement,
    saved: SavedLayout,
    public style: Style,
    private readonly events: GraphEvents,
  ) {
    this.canvas = new Canvas(container)
    const { cy } = this.canvas
    this.camera = new Camera(cy, saved.camera)
    this.placement = new Placement(
      saved,
      this.model,
      (node) => this.palette!.of(node).radius,
      () => this.takePositions(),
    )
    this.resizing.observe(container)

    const nodeOf = (event: EventObject): SceneNode | undefined => this.model.nodes.get(event.target.id?.())
    cy.on('render', () => this.paintOverlay())
    cy.on('viewport', () => events.onRearranged())
    cy.on('tap', (event) => events.onClick(nodeOf(event) ?? this.model.edges.get(event.target.id?.()) ?? null))
    cy.on('cxttap', 'node', (event) => {
      const node = nodeOf(event)
      if (node) events.onMenu(node, { x: event.originalEvent.clientX, y: event.originalEvent.clientY })
    })
    cy.on('mouseover', 'node', (event) => events.onHover(this.spots().get(event.target.id()) ?? null))
    cy.on('mouseout grab viewport remove', () => events.onHover(null))
    cy.on('drag', 'node', ({ target }) => {
      this.placement.pin(target.id(), [target.position('x'), target.position('y')])
      events.onRearranged()
    })
    void document.fonts.ready.then(() => this.paintOverlaySoon())
  }

  show(request: SceneRequest): void {
    const scope = (of: SceneRequest): string => JSON.stringify([of.level, of.filter])
    if (this.request && scope(this.request) !== scope(request)) {
      this.camera.release()
    }
    this.request = request
    this.model.show(request)
  }

  setStyle(style: Style): void {
    this.style = style
    if (this.model.summary) void this.restyle()
  }

  setFocus(focus: Focus): void {
    if (focus.selected !== this.focus.selected) this.toReveal = focus.selected
    this.focus = focus
    this.revealSelection()
    this.paintOverlaySoon()
  }

  fit(): void {
    this.camera.release()
    this.camera.follow(this.points(), 1)
  }

  /** For the keyboard: points at the next or the previous thing, the most prominent first. */
  point(step: 1 | -1): void {
    const keys = [...this.looks.keys()]
    const at = keys.indexOf(this.pointed ?? '')
    this.pointed = keys.at((at < 0 ? Math.min(0, step) : at + step) % keys.length)
    if (this.pointed === undefined) return
    this.camera.reveal(this.placement.positions.get(this.pointed)!)
    this.events.onHover(this.spots().get(this.pointed) ?? null)
  }

  clickPointed(): void {
    const node = this.model.nodes.get(this.pointed ?? '')
    if (node) this.events.onClick(node)
    this.events.onHover(null)
  }

  menuOfPointed(): void {
    const spot = this.spots().get(this.pointed ?? '')
    const { x, y } = this.overlay.getBoundingClientRect()
    if (spot) this.events.onMenu(spot.node, { x: x + spot.x, y: y + spot.y })
  }

  /** Every thing with its place, in the window's pixels unless another projection is given. */
  spots(zoom = this.canvas.cy.zoom(), pan = this.canvas.cy.pan(), looks = this.looks): Map<string, Spot> {
    const spots = new Map<string, Spot>()
    for (const key of this.looks.keys()) {
      const [node, point, look] = [this.model.nodes.get(key), this.placement.positions.get(key), looks.get(key)]
      if (node && point && look)
        spots.set(key, { node, look, x: point[0] * zoom + pan.x, y: point[1] * zoom + pan.y, r: look.radius * zoom })
    }
    return spots
  }

  points(): Point[] {
    return [...this.model.nodes.keys()].map((key) => this.placement.positions.get(key)!)
  }

  close(): void {
    this.resizing.disconnect()
    this.model.close()
    this.placement.close()
    this.canvas.cy.destroy()
  }

  private takeScene(): void {
    this.paintNodes()
    this.placement.follow(this.request!.until !== null)
    this.events.onSettled(this.placement.settled)
    if (!this.placement.awaitingFirst) void this.drawAll()
  }

  private async restyle(): Promise<void> {
    this.paintNodes()
    if (!this.placement.awaitingFirst) await this.drawAll()
  }

  private paintNodes(): void {
    const nodes = [...this.model.nodes.values()]
    this.palette = paletteFor(nodes, this.style)
    this.looks = byProminence(nodes, this.palette, this.style)
  }

  private async drawAll(): Promise<void> {
    const { looks, model, placement, style } = this
    this.drawn = looks
    if (placement.settled) {
      this.canvas.move(placement.positions)
      this.camera.follow(this.points(), 1)
    }
    await this.canvas.draw({ looks, edges: new Map(model.edges), positions: placement.positions, theme: style.theme })
    if (this.canvas.cy.destroyed()) return
    this.revealSelection()
    this.events.onDrawn(model.summary!, this.palette!.legend)
    this.paintOverlaySoon()
  }

  private async takePositions(): Promise<void> {
    const started = performance.now()
    const { placement } = this
    this.canvas.move(placement.positions)
    this.camera.follow(this.points(), placement.settled || placement.isFresh ? 1 : 0.4)
    if (this.drawn !== this.looks) await this.drawAll()
    this.events.onSettled(placement.settled)
    if (placement.settled) return this.events.onRearranged()
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
    // Leaves time for clicks, and more for a crawl that needs the processor too.
    const rest = (this.request!.motion === 'still' ? 1 : 4) * (performance.now() - started)
    await new Promise((rested) => setTimeout(rested, Math.min(LONGEST_REST_MS, rest)))
  }

  private revealSelection(): void {
    const point = this.model.nodes.has(this.toReveal ?? '') && this.placement.positions.get(this.toReveal!)
    if (!point) return
    this.toReveal = null
    this.camera.reveal(point)
  }

  private resize(): void {
    this.canvas.cy.resize()
    this.camera.keepCentre()
    this.camera.follow(this.points(), 1)
  }

  private paintOverlaySoon(): void {
    if (this.overlayDue) return
    this.overlayDue = true
    requestAnimationFrame(() => this.overlayDue && !this.canvas.cy.destroyed() && this.paintOverlay())
  }

  private paintOverlay(): void {
    const { overlay, canvas } = this
    this.overlayDue = false
    const [width, height] = [canvas.cy.width(), canvas.cy.height()]
    const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) }
    if (overlay.width !== size.width || overlay.height !== size.height) Object.assign(overlay, size)
    const context = overlay.getContext('2d')!
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0)
    context.clearRect(0, 0, width, height)
    if (this.placement.awaitingFirst) return
    paint(
      context,
      annotate(this.spots(), this.focus, { width, height, theme: this.style.theme, reserved: this.events.reserved() }),
    )
  }
}
