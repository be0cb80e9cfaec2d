import { baseline, DASH, FAMILY, HALO, type Mark } from '../../shared/map/figure/marks'

export function paint(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D, marks: Mark[]): void {
  context.lineJoin = 'round'
  context.textBaseline = 'alphabetic'
  for (const mark of marks) {
    if (mark.kind === 'text') {
      context.font = `${mark.weight ?? 400} ${mark.size}px ${FAMILY}`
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
    else if (mark.kind === 'polygon') for (const [x, y] of mark.points) context.lineTo(x, y)
    else {
      for (let i = 0; i < mark.to.length; i += 2) {
        context.moveTo(mark.x, mark.y)
        context.lineTo(mark.to[i]!, mark.to[i + 1]!)
      }
    }
    if ('fill' in mark && mark.fill) {
      context.fillStyle = mark.fill
      context.fill()
    }
    if ('stroke' in mark && mark.stroke) {
      context.strokeStyle = mark.stroke
      context.lineWidth = mark.width ?? 1
      context.setLineDash(mark.dashed ? DASH : [])
      context.stroke()
      context.setLineDash([])
    }
  }
}

/** Wipes a canvas of the window, and sets it to draw in the page's pixels. */
export function cleared(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const { clientWidth, clientHeight } = canvas
  const size = {
    width: Math.round(clientWidth * devicePixelRatio),
    height: Math.round(clientHeight * devicePixelRatio),
  }
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size)
  const context = canvas.getContext('2d')!
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0)
  context.clearRect(0, 0, clientWidth, clientHeight)
  return context
}
