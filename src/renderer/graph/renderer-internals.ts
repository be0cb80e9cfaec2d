// All that reaches past Cytoscape's public interface. Its version is pinned, and test/e2e/map.spec.ts fails if these parts change.
import type { Core } from 'cytoscape'

type Draw = (context: CanvasRenderingContext2D, elements: unknown[]) => void

interface Renderer {
  drawElements: Draw
  drawCachedElements: Draw
  drawLayeredElements: Draw
  /** What invalidates the caches. */
  onUpdateEleCalcsFns: unknown[]
  flushRenderedStyleQueue(): void
}

const rendererOf = (cy: Core): Renderer => (cy as unknown as { renderer(): Renderer }).renderer()

/**
 * Turns off the pictures that Cytoscape caches of each element and of whole layers. They pay for labels and images;
 * for plain dots and lines that keep moving, keeping them valid costs several times as much as drawing.
 */
export function drawDirectly(cy: Core): void {
  const renderer = rendererOf(cy)
  renderer.drawLayeredElements = renderer.drawCachedElements = renderer.drawElements
  renderer.onUpdateEleCalcsFns = []
}

/** Works out styles and geometry now. Left to the next frame, the work of many slices would make one long task. */
export function prepareFrame(cy: Core): void {
  rendererOf(cy).flushRenderedStyleQueue()
}
