// The lines, on a canvas beneath the nodes. Cytoscape would need a second to draw the tens of thousands of a map.
import { lineMarks, type Lines } from '../../shared/map/figure/lines'
import type { Projection, Spot } from '../../shared/map/figure/spots'
import { cleared, paint } from './paint'

/** So many are painted in every frame. More are painted once the picture has come to rest. */
const FEW = 2500
const REST_MS = 150

export interface LineSource {
  lines(): Lines
  spots(): Map<string, Spot>
  projection(): Projection
}

export class LineLayer {
  /** The picture is being dragged, so a pause between frames is no rest. */
  isHeld = false
  /** How the canvas was projected when it was painted. Null if the lines or their ends have changed since. */
  private painted: Projection | null = null
  private timer = 0

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly source: LineSource,
  ) {}

  invalidate(): void {
    this.painted = null
  }

  /** Call for each frame. */
  follow(): void {
    const { painted, source } = this
    const now = source.projection()
    if (painted && painted.zoom === now.zoom && painted.x === now.x && painted.y === now.y) return
    const lines = source.lines()
    clearTimeout(this.timer)
    if (!lines.summary.everyLine || lines.summary.lines <= FEW) return this.paint(lines)
    this.paintAtRest()
    if (!painted) return this.paint({ ...lines, summary: { ...lines.summary, everyLine: false } }, false)
    const scale = now.zoom / painted.zoom
    this.canvas.style.transform = `translate(${now.x - scale * painted.x}px, ${now.y - scale * painted.y}px) scale(${scale})`
  }

  clear(): void {
    clearTimeout(this.timer)
    this.invalidate()
    cleared(this.canvas)
  }

  private paintAtRest(): void {
    this.timer = window.setTimeout(() => (this.isHeld ? this.paintAtRest() : this.paint(this.source.lines())), REST_MS)
  }

  private paint(lines: Lines, isWhole = true): void {
    const projection = this.source.projection()
    this.canvas.style.transform = ''
    paint(cleared(this.canvas), lineMarks(lines, this.source.spots(), projection.zoom))
    this.painted = isWhole ? projection : null
  }
}
