import type { z } from 'zod'

/** A wrong call or unusable input: the user can mend it, and the command line ends with status 2. */
export class InputError extends Error {
  override name = 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The `code` that Node, undici and SQLite put on their errors. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

/** Checks a value against a schema, and turns the first complaint into a sentence. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  nameOf: (key: string) => string = (key) => key,
): z.output<Schema> {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const { path, message } = result.error.issues[0]!
  const key = path.findLast((part) => typeof part === 'string')
  throw new InputError(`${key ? nameOf(key) : 'The value'} ${message.replace(/^(?=[A-Z])/, 'is wrong. ')}.`)
}
