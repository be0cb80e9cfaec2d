import { InputError, messageOf } from '../../shared/errors'
import { plainLine } from '../../shared/format'

export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A string, which stays as it is, or something that strict JSON lacks. */
const LOOSE = /("[^"\\]*(?:\\.[^"\\]*)*")|(\bNaN\b)|(?<=^|\s)\/\/.*|^```.*|,(?=\s*[\]}])/gm

/** Also takes comment lines, trailing commas, a Markdown fence and Python's `NaN`. `name` is for the error. */
export function parseJson(text: string, name: string): unknown {
  if (!text.trim()) throw new InputError(`${name} is empty.`)
  try {
    return JSON.parse(text)
  } catch {
    try {
      // Spaces keep the positions in an error message true.
      return JSON.parse(
        text.replace(
          LOOSE,
          (token, string?: string, nan?: string) => string ?? (nan ? 'null' : ' '.repeat(token.length)),
        ),
      )
    } catch (error) {
      throw new InputError(
        `${name} is not valid JSON: ${plainLine(messageOf(error)).replace(/(?:\.{3})? is not valid JSON$/, '')}.`,
      )
    }
  }
}

/** A value as an error message quotes it. */
export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : String(JSON.stringify(value))
  return `“${text.length > 100 ? `${text.slice(0, 99)}…` : text}”`
}
