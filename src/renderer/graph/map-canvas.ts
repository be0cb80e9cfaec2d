// A map whose positions are given, to pan, zoom and pick from. Changes and the readers' map draw with it.
import type { Theme } from '../../shared/map/colours'
import { annotate, NO_FOCUS, type Focus } from '../../shared/map/figure/annotations'
import type { Box } from '../../shared/map/figure/label-placement'
import type { Mark } from '../../shared/map/figure/marks'
import type { Ranked } from '../../shared/map/figure/prominence'
import { nodeMarks } from '../../shared/map/figure/shapes'
import { boundsOf, spotsOf, type Labelled, type Projection, type Spot } from '../../shared/map/figure/spots'
import type { Point } from '../../shared/map/geometry'
import { Layer } from './layer'
import { followPointers } from './pan-zoom'

const ZOOM = { least: 0.01, fitted: 1.5, most: 6 }
const PADDING = 28
/** A node takes as long to paint as so many lines. */
const LINES_PER_NODE = 10
const REACH = { mouse: 3, finger: 14 }

export interface Sheet {
  nodes: ReadonlyMap<string, Labelled>
  /** Of the nodes that are drawn, in the order in which they deserve a label. */
  looks: ReadonlyMap<string, Ranked>
  positions: ReadonlyMap<string, Point>
  /** How many more lines there are with `all`. */
  lineCount: number
  /** Without `all`, only the strongest. */
  lines(spots: Map<string, Spot>, zoom: number, all: boolean): Mark[]
  theme: Theme
}

export interface MapHooks {
  onPick(key: string | null): void
  /** What lies over the map, where no label may go. */
  reserved?(): Box[]
  /** The pixels on the left that the fitted map leaves free. */
  margin?(): number
}

export class MapCanvas {
  private sheet: Sheet | undefined
  private focus = NO_FOCUS
  private projection: Projection = { zoom: 1, x: 0, y: 0 }
  /** It shows the whole map until someone moves it. */
  private isFitted = true
  private frame = 0
  private readonly lines: Layer
  private readonly nodes: Layer
  private readonly closing = new AbortController()
  private readonly resizing = new ResizeObserver(() => this.refresh())

  /** `element` must be positioned, and have a size of its own. */
  constructor(
    private readonly element: HTMLElement,
    private readonly hooks: MapHooks,
  ) {
    const layer = (): HTMLCanvasElement => {
      const canvas = element.appendChild(document.createElement('canvas'))
      canvas.style.cssText = 'position: absolute; left: 0; top: 0; width: 100%; height: 100%; transform-origin: 0 0'
      return canvas
    }
    this.lines = new Layer(layer(), {
      count: () => this.sheet!.lineCount,
      marks: (all) => this.sheet!.lines(this.spots(), this.projection.zoom, all),
      projection: () => this.projection,
    })
    this.nodes = new Layer(layer(), {
      count: () => LINES_PER_NODE * this.sheet!.looks.size,
      marks: () => this.nodeMarks(),
      projection: () => this.projection,
    })
    Object.assign(element.style, { overflow: 'hidden', touchAction: 'none' })
    this.resizing.observe(element)
    followPointers(
      element,
      {
        onMove: (from, to, factor) => this.move(from, to, factor),
        onClick: (at, isFinger) =>
          hooks.onPick(this.spotAt(at, REACH[isFinger ? 'finger' : 'mouse'])?.node.key ?? null),
        onHover: (at) => {
          const spot = this.spotAt(at, REACH.mouse)
          element.title = spot?.node.label ?? ''
          element.style.cursor = spot ? 'pointer' : ''
        },
        onHold: (isHeld) => (this.lines.isHeld = isHeld),
        onFit: () => this.fit(),
      },
      this.closing.signal,
    )
  }

  show(sheet: Sheet): void {
    this.sheet = sheet
    this.refresh()
  }

  setFocus(focus: Focus): void {
    this.focus = focus
    this.nodes.invalidate()
    this.paintSoon()
  }

  fit(): void {
    this.isFitted = true
    this.refresh()
  }

  zoomBy(factor: number): void {
    this.move(this.middle, this.middle, factor)
  }

  /** Brings a node into view if it is not. */
  reveal(key: string): void {
    const { x, y } = this.spots().get(key) ?? {}
    if (x === undefined || y === undefined) return
    const { clientWidth, clientHeight } = this.element
    if (Math.min(x, y, clientWidth - x, clientHeight - y) < PADDING / 2) this.move([x, y], this.middle, 1)
  }

  /** The frame holds every position, drawn or not, so that a filter or another period moves nothing. */
  refresh(): void {
    if (this.isFitted && this.sheet?.positions.size) {
      const { left, top, right, bottom } = boundsOf(this.sheet.positions.values())
      const margin = this.hooks.margin?.() ?? 0
      const [x, y] = [this.middle[0] + margin / 2, this.middle[1]]
      const fitting = Math.min((2 * (x - margin - PADDING)) / (right - left), (2 * (y - PADDING)) / (bottom - top))
      const zoom = Math.max(ZOOM.least, Math.min(ZOOM.fitted, fitting))
      this.projection = { zoom, x: x - ((left + right) / 2) * zoom, y: y - ((top + bottom) / 2) * zoom }
    }
    this.lines.invalidate()
    this.nodes.invalidate()
    this.paintSoon()
  }

  close(): void {
    this.closing.abort()
    this.resizing.disconnect()
    this.lines.clear()
    this.nodes.clear()
    cancelAnimationFrame(this.frame)
    this.element.replaceChildren()
  }

  private get middle(): Point {
    return [this.element.clientWidth / 2, this.element.clientHeight / 2]
  }

  private move(from: Point, to: Point, factor: number): void {
    const { x, y, zoom: before } = this.projection
    const zoom = Math.max(ZOOM.least, Math.min(ZOOM.most, before * factor))
    this.projection = { zoom, x: to[0] + ((x - from[0]) * zoom) / before, y: to[1] + ((y - from[1]) * zoom) / before }
    this.isFitted = false
    this.paintSoon()
  }

  private spots(): Map<string, Spot> {
    const { sheet } = this
    return sheet ? spotsOf(sheet.nodes, sheet.looks, sheet.positions, this.projection) : new Map()
  }

  private spotAt([x, y]: Point, reach: number): Spot | undefined {
    let found: Spot | undefined
    for (const spot of this.spots().values()) {
      const gap = Math.hypot(spot.x - x, spot.y - y) - spot.r
      if (gap < reach) [found, reach] = [spot, gap]
    }
    return found
  }

  private paintSoon(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0
      if (this.sheet) for (const layer of [this.lines, this.nodes]) layer.follow()
    })
  }

  private nodeMarks(): Mark[] {
    const { theme } = this.sheet!
    const { clientWidth: width, clientHeight: height } = this.element
    const spots = this.spots()
    const inView = [...spots.values()].filter(({ x, y, r }) => x > -r && y > -r && x < width + r && y < height + r)
    const frame = { width, height, theme, reserved: this.hooks.reserved?.() ?? [] }
    return [...nodeMarks(inView, theme), ...annotate(spots, this.focus, frame)]
  }
}
