// A stretch of time, written as 2009, 2009-05, 2009-05-01, A..B, A.. or all. It is in UTC, and both ends belong to it.
import { z } from 'zod'

export const ALL_TIME = 'all'
/** The period of an imported network. No capture lies in it. */
export const INHERITED = 'imported'

export const PERIOD_UNITS = ['year', 'month', 'day'] as const
export type PeriodUnit = (typeof PERIOD_UNITS)[number]

/** A year, month or day that has captures. */
export interface CapturedPeriod {
  period: string
  captures: number
  /** The addresses that were captured as a page. */
  pages: number
}

/** The year, month or day in which a moment lies. */
export function periodOf(time: number, unit: PeriodUnit): string {
  return new Date(time).toISOString().slice(0, { year: 4, month: 7, day: 10 }[unit])
}

export const periodInWords = (period: string): string => period.replace(/\.\.$/, ' onwards').replace('..', ' to ')

/** Milliseconds since 1970. `to` is the first moment after the period. */
export interface Span {
  from: number
  to: number
}

const OPEN_END: Span = { from: Infinity, to: Infinity }

function spanOfDate(text: string): Span | null {
  const [, year, month, day] = /^(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?$/.exec(text.trim()) ?? []
  if (!year) return null
  const [y, m, d] = [Number(year), Number(month ?? 1) - 1, Number(day ?? 1)]
  const from = Date.UTC(y, m, d)
  // Date.UTC would turn the 31st of April into May.
  if (new Date(from).getUTCMonth() !== m || new Date(from).getUTCFullYear() !== y) return null
  return { from, to: day ? Date.UTC(y, m, d + 1) : month ? Date.UTC(y, m + 1) : Date.UTC(y + 1, 0) }
}

/** Null for text that names no period. */
export function spanOf(period: string): Span | null {
  if (period.trim().toLowerCase() === ALL_TIME) return { from: -Infinity, to: Infinity }
  if (period === INHERITED) return { from: Infinity, to: Infinity }
  const ends = period.split('..').map((end, i) => (i && !end ? OPEN_END : spanOfDate(end)))
  const [first, last] = [ends[0], ends.at(-1)]
  return ends.length <= 2 && first && last && first.from < last.to ? { from: first.from, to: last.to } : null
}

const error = 'must be a period such as 2009, 2009-05, 2009-05-01, 2005..2009 or all'

/** A program may give a year as a number. */
export const periodSchema = z
  .union([z.string(), z.number()], { error })
  .transform((period) => String(period).replace(/\s/g, '').toLowerCase())
  .refine((period) => spanOf(period) !== null, { error })
