// The shapes of nodes, wherever Cytoscape does not draw them.
import { INK, type Theme } from '../colours'
import type { Point } from '../geometry'
import type { Mark } from './marks'
import type { Swatch } from './painters'
import type { Spot } from './spots'

export function shapeMark(
  { shape, colour }: Pick<Swatch, 'shape' | 'colour'>,
  { x, y, r }: Pick<Spot, 'x' | 'y' | 'r'>,
  theme: Theme,
  title?: string,
): Mark {
  const ink = INK[theme]
  if (shape === 'ring' || shape === 'dashed') {
    const rim = { stroke: colour, width: Math.min(2, r / 2.5), dashed: shape === 'dashed' }
    return { kind: 'circle', x, y, radius: r, fill: ink.bg, ...rim, title }
  }
  if (shape === 'diamond') {
    const points = [0, 1, 2, 3].map((i): Point => [
      x + r * Math.cos((i * Math.PI) / 2),
      y + r * Math.sin((i * Math.PI) / 2),
    ])
    return { kind: 'polygon', points, fill: colour, title }
  }
  const filled = { fill: colour, stroke: ink.rim, width: Math.min(0.5, r / 8), title }
  return shape === 'box'
    ? { kind: 'box', x: x - r, y: y - r, w: 2 * r, h: 2 * r, round: r / 2.5, ...filled }
    : { kind: 'circle', x, y, radius: r, ...filled }
}

/** The most prominent come last, and so lie on top. */
export function nodeMarks(spots: Iterable<Spot>, theme: Theme): Mark[] {
  return Array.from(spots, (spot) => shapeMark(spot.look, spot, theme, spot.node.address)).reverse()
}
