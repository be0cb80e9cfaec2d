// A field is one value for each page or each site: a recorded fact, a measure or a researcher's code.
import { z } from 'zod'
import { count, score } from './format'

export const LEVELS = ['pages', 'sites'] as const
export type Level = (typeof LEVELS)[number]
export const levelSchema = z.enum(LEVELS)
export const fieldId = z.string().min(1).max(300)

/** Null where a page or a site has none. */
export type FieldValue = number | string | boolean | null
export type FieldValues = Record<string, FieldValue>
export type ValueType = 'string' | 'int' | 'double' | 'boolean'

export interface FieldInfo {
  /** Also its name in the exports, unless it is a code. */
  id: string
  label: string
  /** What it means, in a sentence. */
  about: string
  /**
   * A number or a date has a range and a ramp, a category has a few values, and a text is only read and searched.
   * The value of a date is a string in ISO form.
   */
  type: 'number' | 'date' | 'category' | 'text'
  valueType: ValueType
  /** How a ramp spreads its values. */
  scale?: 'linear' | 'sqrt' | 'log'
  /** The low values are the ones that stand out, as with depth. */
  lowIsBest?: boolean
  /** What the window calls its values. */
  names?: Record<string, string>
  code?: { name: string; predicted: boolean }
}

/** A field of one crawl, as it stands. */
export interface FieldState extends FieldInfo {
  /** It is worked out only when it is asked for. */
  costly: boolean
  /** It is being worked out. Meanwhile it has no values, or those of the graph before. */
  pending: boolean
  /** How its values fall short of the exact ones, if they do. */
  caveat: string | null
  /** It can have no values in this study, so the window does not offer it. */
  idle?: boolean
}

export interface Category {
  value: FieldValue
  count: number
}

export function codeFieldId(name: string, predicted = false): string {
  return `${predicted ? 'predicted' : 'code'}:${name}`
}

/** The fields for a list to choose from: those that apply, with Community first and the codes last. */
export function offered<Field extends FieldState>(fields: readonly Field[]): Field[] {
  const rank = ({ id, code }: Field): number => (id === 'community' ? 0 : code ? 2 : 1)
  return fields.filter(({ idle }) => !idle).sort((a, b) => rank(a) - rank(b))
}

/** Its values have an order and distances, so it has a range and a ramp. */
export const isQuantity = ({ type }: Pick<FieldInfo, 'type'>): boolean => type === 'number' || type === 'date'

/** A date's value in milliseconds since 1970, or NaN. A time zone is passed over, so that the day stays as written. */
export function momentOf(date: string): number {
  const [, day, time] = /^(\d{4}(?:-\d\d){0,2})(?:[T ](\d\d:\d\d(?::\d\d)?).*)?$/.exec(date) ?? []
  return day ? Date.parse(time ? `${day}T${time}Z` : day) : NaN
}

export const dayOf = (moment: number): string => new Date(moment).toISOString().slice(0, 10)

/** A value as the window shows it. A date may also be given in milliseconds. */
export function showValue({ names, type, valueType, scale }: FieldInfo, value: FieldValue | undefined): string {
  if (value === null || value === undefined) return '–'
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (type === 'date') return typeof value === 'number' ? dayOf(value) : value.slice(0, 10)
  if (typeof value === 'string' || type !== 'number') return names?.[value] ?? String(value)
  if (valueType === 'int') return count(value)
  if (scale !== 'log') return score(value)
  // Shares of a whole network are small, and differ by orders of magnitude.
  if (value >= 0.01) return value.toFixed(3)
  if (!value) return '0'
  return value < 1e-6 ? '<0.000001' : value.toFixed(Math.min(6, 1 - Math.floor(Math.log10(value))))
}
