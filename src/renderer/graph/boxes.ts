import type { Box } from '../../shared/map/figure/label-placement'

const VALID_MS = 100

/** The boxes of the controls that float over a map. Measuring them forces a layout, so it is not done each frame. */
export function boxesOver(root: HTMLElement, selector: string): () => Box[] {
  let boxes: Box[] = []
  let measuredAt = -Infinity
  return () => {
    if (performance.now() - measuredAt < VALID_MS) return boxes
    measuredAt = performance.now()
    const origin = root.getBoundingClientRect()
    boxes = Array.from(root.querySelectorAll(selector), (element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      return { x: x - origin.x, y: y - origin.y, w: width, h: height }
    })
    return boxes
  }
}
