import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser'
import { InputError } from '../../shared/errors'
import { count } from '../../shared/format'

export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A string, which stays as it is, Python's `NaN`, or a Markdown fence. */
const FOREIGN = /("[^"\\]*(?:\\.[^"\\]*)*")|(\bNaN\b)|^```.*/gm

/** Also takes comments, trailing commas, a Markdown fence and `NaN`. `name` is for the error. */
export function parseJson(text: string, name: string): unknown {
  if (!text.trim()) throw new InputError(`${name} is empty.`)
  try {
    return JSON.parse(text)
  } catch {
    const loose = text.replace(FOREIGN, (_, string?: string, nan?: string) => string ?? (nan ? 'null' : ''))
    const errors: ParseError[] = []
    const fail = (problem: string): never => {
      throw new InputError(`${name} is not valid JSON: ${problem}.`)
    }
    let value: unknown
    try {
      value = parse(loose, errors, { allowTrailingComma: true })
    } catch {
      fail('it is nested too deeply')
    }
    if (!errors[0]) return value
    const problem = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&')
    return fail(`${problem.toLowerCase()} on line ${count(loose.slice(0, errors[0].offset).split('\n').length)}`)
  }
}

/** A value as an error message quotes it. */
export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : String(JSON.stringify(value))
  return `“${text.length > 100 ? `${text.slice(0, 99)}…` : text}”`
}
