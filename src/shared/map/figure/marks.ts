// Simple shapes that can be painted on a canvas or written as SVG, so the window and the figure share one drawing.
import type { Point } from '../geometry'

interface Filled {
  fill?: string
  stroke?: string
  width?: number
  dashed?: boolean
  /** Names the shape in an SVG. */
  title?: string
}

export type Mark =
  /** From one point to each of several, whose x and y follow each other in `to`. */
  | { kind: 'lines'; x: number; y: number; to: number[]; stroke: string; width: number; dashed?: boolean }
  | ({ kind: 'circle'; x: number; y: number; radius: number } & Filled)
  | ({ kind: 'box'; x: number; y: number; w: number; h: number; round?: number } & Filled)
  | ({ kind: 'polygon'; points: Point[] } & Filled)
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

export interface Figure {
  marks: Mark[]
  width: number
  height: number
  /** The caption, and the settings as JSON. */
  description: string
}

export const FAMILY = "'Inter Variable', Inter, Helvetica, Arial, sans-serif"
export const HALO = 3.5
export const DASH = [3, 2.5]

/** The widths of characters in ems, near enough for Inter and for the fonts that stand in for it. */
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ iljI.,:;'’|!·]/, 0.27],
  [/[frt1()[\]/-]/, 0.37],
  [/[mwMW%@…—]/, 0.88],
  [/[\u2e80-\u{10ffff}]/u, 1],
  [/\p{Lu}/u, 0.68],
]
const USUAL_WIDTH = 0.58
const widths = new Map<string, number>()

/** An estimate, so that a figure is the same with and without a window. */
export function textWidth(text: string, size: number, weight = 400): number {
  let ems = 0
  for (const character of text) {
    if (!widths.has(character)) widths.set(character, WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? USUAL_WIDTH)
    ems += widths.get(character)!
  }
  return ems * size * (1 + (weight - 400) / 5000)
}

export function clipped(text: string, characters: number): string {
  return text.length > characters ? `${text.slice(0, characters - 1).trimEnd()}…` : text
}

/** A text's `y` is its middle. Not every SVG reader can centre it, so the baseline is worked out here. */
export const baseline = ({ y, size }: { y: number; size: number }): number => y + 0.36 * size
