// A canvas of many marks. While the map moves it is only shifted and scaled, and it is painted again at rest.
import type { Mark } from '../../shared/map/figure/marks'
import type { Projection } from '../../shared/map/figure/spots'
import { cleared, paint } from './paint'

/** So many lines are painted in every frame. More are painted once the picture has come to rest. */
const FEW = 2500
const REST_MS = 150

export interface LayerSource {
  /** The work of painting it, as a number of lines. */
  count(): number
  /** Without `all`, only the strongest. */
  marks(all: boolean): Mark[]
  projection(): Projection
}

export class Layer {
  /** The picture is being dragged, so a pause between frames is no rest. */
  isHeld = false
  /** How the canvas was projected when it was painted. Null if the marks have changed since. */
  private painted: Projection | null = null
  private timer = 0

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly source: LayerSource,
  ) {}

  invalidate(): void {
    this.painted = null
  }

  /** Call for each frame. */
  follow(): void {
    const { painted, source } = this
    const now = source.projection()
    if (painted && painted.zoom === now.zoom && painted.x === now.x && painted.y === now.y) return
    clearTimeout(this.timer)
    if (source.count() <= FEW) return this.paint(true)
    this.paintAtRest()
    if (!painted) return this.paint(false)
    const scale = now.zoom / painted.zoom
    this.canvas.style.transform = `translate(${now.x - scale * painted.x}px, ${now.y - scale * painted.y}px) scale(${scale})`
  }

  clear(): void {
    clearTimeout(this.timer)
    this.invalidate()
    cleared(this.canvas)
  }

  private paintAtRest(): void {
    this.timer = window.setTimeout(() => (this.isHeld ? this.paintAtRest() : this.paint(true)), REST_MS)
  }

  private paint(all: boolean): void {
    this.canvas.style.transform = ''
    paint(cleared(this.canvas), this.source.marks(all))
    this.painted = all ? this.source.projection() : null
  }
}
