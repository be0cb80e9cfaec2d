// The colours of data. The ramps are perceptual, and they and the categories are safe for colour-blind readers.
import { interpolateViridis, interpolateYlGnBu } from 'd3-scale-chromatic'
import type { Measure } from './model'

export type Theme = 'light' | 'dark'

/** For a node that has no value. */
export const NO_VALUE: Record<Theme, string> = { light: '#b4bcc8', dark: '#5b6472' }

/** From 0 to 1, each step stands out more against the theme's background. */
export function ramp(position: number, theme: Theme): string {
  return theme === 'light' ? interpolateYlGnBu(0.14 + 0.82 * position) : interpolateViridis(0.24 + 0.76 * position)
}

export interface Scale {
  /** From a value to a place on the ramp. */
  position(value: number): number
  /** The other way, for a legend. */
  value(position: number): number
}

/** Scores and visibility are skewed, so their scales spread the low values. A low depth is the one that stands out. */
export function scaleFor(measure: Measure, max: number): Scale {
  const top = max || 1
  if (measure === 'depth') return { position: (value) => 1 - value / top, value: (at) => (1 - at) * max }
  if (measure === 'visibility') {
    return { position: (value) => Math.log1p(value) / Math.log1p(top), value: (at) => Math.expm1(at * Math.log1p(max)) }
  }
  return { position: (value) => Math.sqrt(value / top), value: (at) => at * at * max }
}
