// From numbers to places on a ramp.
import { count } from '../../format'
import type { SceneField } from '../../scene'

export interface Tick {
  /** From 0 to 1. */
  at: number
  text: string
}

export interface Scale {
  position(value: number): number
  /** At values that occur. */
  ticks: Tick[]
}

/** Ticks closer than this would touch. */
const TICK_ROOM = 0.22

/**
 * Scores and counts of links are skewed, some towards 0 and some towards their top, so no fixed curve suits them all.
 * A value's place is half its size and half its rank among the distinct values. Rank spreads what is crowded, and size
 * keeps an outlier standing out.
 */
export function scaleOf(values: Iterable<number>, isEven = false, unit: SceneField['unit'] = null): Scale {
  const sorted = [...new Set(values)].sort((a, b) => a - b)
  const [least = 0, most = 0] = [sorted[0], sorted.at(-1)]
  const positions = new Map(
    sorted.map((value, rank) => {
      if (least === most) return [value, value ? 0.5 : 0]
      const size = (value - least) / (most - least)
      return [value, isEven ? size : (size + rank / (sorted.length - 1)) / 2]
    }),
  )
  const position = (value: number): number => positions.get(value) ?? 0
  const nearest = (at: number): number =>
    sorted.reduce(
      (best, value) => (Math.abs(position(value) - at) < Math.abs(position(best) - at) ? value : best),
      least,
    )
  const marked = [least]
  for (const value of [nearest(1 / 3), nearest(2 / 3)]) {
    if (position(value) - position(marked.at(-1)!) > TICK_ROOM && position(value) < 1 - TICK_ROOM) marked.push(value)
  }
  if (most > least) marked.push(most)
  // As many digits as it takes to tell the ticks apart.
  const digits = [2, 3].find((tried) => new Set(marked.map((value) => figures(value, tried))).size === marked.length)
  // Dates are long, and leave room for the two ends only.
  const ticks = (unit === 'date' ? [...new Set([least, most])] : marked).map((value) => ({
    at: position(value),
    text: valueText(value, unit, digits ?? 4),
  }))
  return { position, ticks: sorted.length ? ticks : [] }
}

export function valueText(value: number, unit: SceneField['unit'], digits?: number): string {
  return unit === 'date' ? new Date(value).toISOString().slice(0, 10) : unit ? String(value) : figures(value, digits)
}

/** A whole number as it is, and any other to so many significant digits. */
export function figures(value: number, digits = 3): string {
  if (Number.isInteger(value) || Math.abs(value) >= 100) return count(Math.round(value))
  const rounded = Number(value.toPrecision(digits))
  return Math.abs(rounded) < 1e-4 ? rounded.toExponential(digits - 2) : String(rounded)
}

/** The value that most share, if it is neither 0 nor a count, and so many share it that the colours cannot rank them. */
export function describeTie(values: readonly number[]): string | null {
  if (values.every(Number.isInteger)) return null
  const ties = [...Map.groupBy(values.filter(Boolean), (value) => value).values()]
  const tied = ties.reduce((longest, tie) => (tie.length > longest.length ? tie : longest), [])
  if (tied.length < Math.max(5, values.length / 10)) return null
  return `${count(tied.length)} of ${count(values.length)} tie at ${figures(tied[0]!)}`
}
