// Simple shapes that can be painted on a canvas or written as SVG, so the window and the figure share one drawing.

export type Mark =
  | { kind: 'line'; x: number; y: number; x2: number; y2: number; stroke: string; width: number; dashed?: boolean }
  | { kind: 'circle'; x: number; y: number; radius: number; fill?: string; stroke?: string; width?: number }
  | {
      kind: 'box'
      x: number
      y: number
      w: number
      h: number
      round?: number
      fill?: string
      stroke?: string
      width?: number
    }
  | { kind: 'polygon'; points: number[][]; fill: string }
  | {
      kind: 'text'
      x: number
      y: number
      text: string
      size: number
      weight?: number
      fill: string
      halo?: string
      align?: 'start' | 'end'
    }

export const FAMILY = "'Inter Variable', Inter, Helvetica, Arial, sans-serif"
export const HALO = 3.5

const fontOf = (size: number, weight = 400): string => `${weight} ${size}px ${FAMILY}`
const ruler = new OffscreenCanvas(1, 1).getContext('2d')!
const widths = new Map<string, number>()
void document.fonts.ready.then(() => widths.clear())

export function textWidth(text: string, size: number, weight?: number): number {
  const key = `${size} ${weight} ${text}`
  let width = widths.get(key)
  if (width === undefined) {
    if (widths.size > 20_000) widths.clear()
    ruler.font = fontOf(size, weight)
    widths.set(key, (width = ruler.measureText(text).width))
  }
  return width
}

export function paint(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D, marks: Mark[]): void {
  context.lineJoin = 'round'
  context.textBaseline = 'alphabetic'
  for (const mark of marks) {
    if (mark.kind === 'text') {
      context.font = fontOf(mark.size, mark.weight)
      context.textAlign = mark.align ?? 'center'
      context.lineWidth = HALO
      context.strokeStyle = mark.halo ?? ''
      context.fillStyle = mark.fill
      if (mark.halo) context.strokeText(mark.text, mark.x, baseline(mark))
      context.fillText(mark.text, mark.x, baseline(mark))
      continue
    }
    context.beginPath()
    if (mark.kind === 'circle') context.arc(mark.x, mark.y, mark.radius, 0, 2 * Math.PI)
    else if (mark.kind === 'box') context.roundRect(mark.x, mark.y, mark.w, mark.h, mark.round ?? 0)
    else
      for (const [x, y] of mark.kind === 'line'
        ? [
            [mark.x, mark.y],
            [mark.x2, mark.y2],
          ]
        : mark.points)
        context.lineTo(x!, y!)
    if ('fill' in mark && mark.fill) {
      context.fillStyle = mark.fill
      context.fill()
    }
    if ('stroke' in mark && mark.stroke) {
      context.strokeStyle = mark.stroke
      context.lineWidth = mark.width ?? 1
      context.setLineDash('dashed' in mark && mark.dashed ? [3, 3] : [])
      context.stroke()
      context.setLineDash([])
    }
  }
}

/** A text's `y` is its middle. Not every SVG reader can centre it, so the baseline is worked out here. */
export const baseline = ({ y, size }: { y: number; size: number }): number => y + 0.36 * size
