import { InputError, messageOf } from '../../shared/errors'

export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Also takes the `NaN` that Python writes for a missing number. `name` is for the error. */
export function parseJson(text: string, name: string): unknown {
  if (!text.trim()) throw new InputError(`${name} is empty.`)
  try {
    return JSON.parse(text.includes('NaN') ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\bNaN\b/g, nanToNull) : text)
  } catch (error) {
    throw new InputError(`${name} is not valid JSON: ${messageOf(error).replace(/ is not valid JSON$/, '')}.`)
  }
}

const nanToNull = (token: string): string => (token === 'NaN' ? 'null' : token)

/** A value as an error message quotes it. */
export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : String(JSON.stringify(value))
  return `“${text.length > 100 ? `${text.slice(0, 99)}…` : text}”`
}
