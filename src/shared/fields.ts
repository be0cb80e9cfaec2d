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
  /** A number has a range and a ramp, a category has a few values, and a text is only read and searched. */
  type: 'number' | 'category' | 'text'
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
}

export interface Category {
  value: FieldValue
  count: number
}

export function codeFieldId(name: string, predicted = false): string {
  return `${predicted ? 'predicted' : 'code'}:${name}`
}

/** A value as the window shows it. */
export function showValue({ names, type, valueType, scale }: FieldInfo, value: FieldValue | undefined): string {
  if (value === null || value === undefined) return '–'
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (typeof value === 'string' || type !== 'number') return names?.[value] ?? String(value)
  if (valueType === 'int') return count(value)
  if (scale !== 'log') return score(value)
  // Shares of a whole network are small, and differ by orders of magnitude.
  if (value >= 0.01) return value.toFixed(3)
  if (!value) return '0'
  return value < 1e-6 ? '<0.000001' : value.toFixed(Math.min(6, 1 - Math.floor(Math.log10(value))))
}
