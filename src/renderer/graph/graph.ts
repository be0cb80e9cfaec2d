// The live picture: ties the scene, its layout, the canvas and the annotations together.
import { annotate, NO_FOCUS, type Focus } from '../../shared/map/figure/annotations'
import type { Box } from '../../shared/map/figure/label-placement'
import { lineMarks } from '../../shared/map/figure/lines'
import type { Legend } from '../../shared/map/figure/painters'
import { paletteFor, type Appearance, type Palette, type Style } from '../../shared/map/figure/palette'
import { byProminence } from '../../shared/map/figure/prominence'
import { spotsOf, type Projection, type Spot } from '../../shared/map/figure/spots'
import type { Point } from '../../shared/map/geometry'
import type { SavedLayout } from '../../shared/map/layout'
import type { SceneNode, SceneRequest, SceneSummary } from '../../shared/scene'
import { Camera } from './camera'
import { Canvas } from './canvas'
import { followGestures, type Clicks } from './gestures'
import { lineAt } from './line-at'
import { Layer } from './layer'
import { cleared, paint } from './paint'
import { Placement } from './placement'
import { SceneModel } from './scene-model'

export interface GraphEvents extends Clicks {
  onDrawn(summary: SceneSummary, legend: Legend | null): void
  onSettled(settled: boolean): void
  onHover(spot: Spot<SceneNode> | null): void
  /** The researcher has changed the picture. */
  onEdited(): void
  /** The camera has moved, or a layout has come to rest. */
  onMoved(): void
  reserved(): Box[]
}

const LONGEST_REST_MS = 600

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
  private readonly overlay: HTMLCanvasElement
  private readonly controls: HTMLElement
  private readonly lineLayer: Layer
  private toReveal: string | null = null
  /** What the keyboard points at. */
  private pointed: string | undefined
  private overlayDue = false
  private readonly resizing = new ResizeObserver(() => this.resize())

  constructor(
    root: HTMLElement,
    saved: Pick<SavedLayout, 'pictures' | 'camera'>,
    public style: Style,
    private readonly events: GraphEvents,
  ) {
    const container = root.querySelector<HTMLElement>('.canvas')!
    this.canvas = new Canvas(container)
    this.overlay = root.querySelector('.overlay')!
    // Cytoscape would need a second to draw the tens of thousands of lines of a map.
    this.lineLayer = new Layer(root.querySelector('.underlay')!, {
      count: () => (this.model.summary!.everyLine ? this.model.summary!.lines : 0),
      marks: (all) => {
        const { edges, links, summary } = this.model
        const style = { tinted: this.palette!.hasCategories, theme: this.style.theme }
        const lines = { edges: [...edges.values()], links, summary: summary!, ...style }
        return lineMarks(lines, this.spots(), this.projection().zoom, all)
      },
      projection: () => this.projection(),
    })
    const { cy } = this.canvas
    this.camera = new Camera(cy, saved.camera)
    this.placement = new Placement(
      saved.pictures,
      this.model,
      (node) => this.palette!.of(node).radius,
      () => this.takePositions(),
    )
    this.controls = root.querySelector('.floating.top')!
    for (const element of [container, this.controls]) this.resizing.observe(element)

    cy.on('render', () => this.paintOverlay())
    cy.on('viewport', () => events.onMoved())
    followGestures(cy, this.model, {
      ...events,
      lineAt: (x, y) => lineAt(this.model, this.spots(), this.focus, [x, y]),
      onHold: (isHeld) => (this.lineLayer.isHeld = isHeld),
      onPoint: (key) => events.onHover((key && this.spots().get(key)) || null),
      onDrag: (key, point) => {
        this.placement.pin(key, point)
        this.lineLayer.invalidate()
        events.onEdited()
      },
    })
    void document.fonts.ready.then(() => this.paintOverlaySoon())
  }

  show(request: SceneRequest): void {
    const scope = (of: SceneRequest): string => JSON.stringify([of.level, of.layout, of.filter])
    if (this.model.request && scope(this.model.request) !== scope(request)) this.camera.release()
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

  layOutAgain(): void {
    this.placement.restart()
    this.model.layOutAgain()
    this.camera.release()
    this.events.onSettled(this.placement.settled)
    this.events.onEdited()
  }

  close(): void {
    this.resizing.disconnect()
    this.model.close()
    this.placement.close()
    this.lineLayer.clear()
    this.canvas.cy.destroy()
  }

  private takeScene(): void {
    this.paintNodes()
    const { until, motion } = this.model.request!
    this.placement.follow(until !== null, motion !== 'still')
    this.events.onSettled(this.placement.settled)
    if (!this.placement.awaitingFirst) void this.drawAll()
    else if (this.model.summary!.places === 'missing') this.drawNothing()
  }

  /** The first map of very many sites takes a while, and the picture before must not pass for it. */
  private drawNothing(): void {
    this.drawn = undefined
    void this.canvas.draw({ looks: new Map(), edges: new Map(), positions: new Map(), theme: this.style.theme })
    this.events.onDrawn(this.model.summary!, null)
    this.paintOverlaySoon()
  }

  private async restyle(): Promise<void> {
    this.paintNodes()
    if (!this.placement.awaitingFirst) await this.drawAll()
  }

  private paintNodes(): void {
    const nodes = [...this.model.nodes.values()]
    this.palette = paletteFor(nodes, this.model.summary!, this.style)
    this.looks = byProminence(nodes, this.palette)
    this.lineLayer.invalidate()
  }

  private async drawAll(): Promise<void> {
    const { looks, model, placement, style } = this
    this.drawn = looks
    if (placement.settled) {
      this.canvas.move(placement.positions)
      this.camera.follow(this.points(), 1)
    }
    await this.canvas.draw({ looks, edges: new Map(model.edges), positions: placement.positions, theme: style.theme })
    if (this.canvas.cy.destroyed() || placement.awaitingFirst) return
    this.revealSelection()
    this.events.onDrawn(model.summary!, this.palette!.legend)
    this.paintOverlaySoon()
  }

  private async takePositions(): Promise<void> {
    const started = performance.now()
    const { placement } = this
    this.canvas.move(placement.positions)
    this.lineLayer.invalidate()
    this.camera.follow(this.points(), placement.settled || placement.isFresh ? 1 : 0.4)
    if (this.drawn !== this.looks) await this.drawAll()
    this.events.onSettled(placement.settled)
    if (placement.settled) return this.events.onMoved()
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
    // Leaves time for clicks, and more for a crawl that needs the processor too.
    const rest = (this.model.request!.motion === 'still' ? 1 : 4) * (performance.now() - started)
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
    this.lineLayer.invalidate()
    this.camera.covered = this.controls.offsetTop + this.controls.offsetHeight
    this.camera.keepCentre()
    this.camera.follow(this.points(), 1)
  }

  private paintOverlaySoon(): void {
    if (this.overlayDue) return
    this.overlayDue = true
    requestAnimationFrame(() => this.overlayDue && !this.canvas.cy.destroyed() && this.paintOverlay())
  }

  private paintOverlay(): void {
    const { cy } = this.canvas
    this.overlayDue = false
    const context = cleared(this.overlay)
    if (this.placement.awaitingFirst || !this.palette) return this.lineLayer.clear()
    this.lineLayer.follow()
    const frame = { width: cy.width(), height: cy.height(), theme: this.style.theme, reserved: this.events.reserved() }
    paint(context, annotate(this.spots(), this.focus, frame))
  }

  private projection(): Projection {
    return { zoom: this.canvas.cy.zoom(), ...this.canvas.cy.pan() }
  }

  private spots(): Map<string, Spot<SceneNode>> {
    return spotsOf(this.model.nodes, this.looks, this.placement.positions, this.projection())
  }

  private points(): Point[] {
    const { outline } = this.model.summary ?? {}
    if (outline) return [...outline, ...Array.from(this.placement.pinned, (key) => this.placement.positions.get(key)!)]
    return this.model.links.keys.map((key) => this.placement.positions.get(key)).filter((point) => point !== undefined)
  }
}
