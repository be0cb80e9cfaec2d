import { NO_VALUE, ramp, scaleFor } from '../../../shared/colours'
import type { Measure } from '../../../shared/model'
import type { Colour } from './drawing'

/** Colours values as the window does on a light background. */
export function colourer(measure: Measure, values: Iterable<number | null>): (value: number | null) => Colour {
  let max = 0
  for (const value of values) max = Math.max(max, value ?? 0)
  const scale = scaleFor(measure, max)
  return (value) => channels(value === null ? NO_VALUE.light : ramp(scale.position(value), 'light'))
}

function channels(css: string): Colour {
  const isHex = css.startsWith('#')
  return css.match(isHex ? /\w\w/g : /\d+/g)!.map((digits) => parseInt(digits, isHex ? 16 : 10)) as Colour
}
