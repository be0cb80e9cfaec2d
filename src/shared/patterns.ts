// Include and exclude patterns: text found anywhere in the address, with `*` for any run of characters and a
// final `$` for its end; or `re:` and a regular expression.
import { messageOf } from './errors'

const REGEXP = 're:'

/** Null for a pattern that is no regular expression. */
export function expressionOf(pattern: string): RegExp | null {
  return pattern.startsWith(REGEXP) ? new RegExp(pattern.slice(REGEXP.length)) : null
}

export function patternProblem(pattern: string): string | null {
  if (!pattern.trim()) return 'must not be empty'
  try {
    expressionOf(pattern)
    return null
  } catch (error) {
    return `has a pattern that cannot be read (${messageOf(error)})`
  }
}
