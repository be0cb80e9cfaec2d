// Include and exclude patterns: text found anywhere in the address, with `*` for any run of characters and a
// final `$` for its end; or `re:` and a regular expression.
import { messageOf } from './errors'

const REGEXP = 're:'

export function compilePattern(pattern: string): (url: string) => boolean {
  if (pattern.startsWith(REGEXP)) {
    const expression = new RegExp(pattern.slice(REGEXP.length))
    return (url) => expression.test(url)
  }
  // Addresses are stored percent-encoded, and people type letters.
  const encoded = pattern.toWellFormed().replace(/[^\x21-\x7e]+/g, encodeURI)
  const anchored = encoded.endsWith('$')
  const parts = (anchored ? encoded.slice(0, -1) : encoded).split('*')
  const ending = anchored ? parts.pop()! : ''
  return (url) => {
    let from = 0
    for (const part of parts) {
      const at = url.indexOf(part, from)
      if (at < 0) return false
      from = at + part.length
    }
    return url.endsWith(ending) && url.length - ending.length >= from
  }
}

export function patternProblem(pattern: string): string | null {
  if (!pattern.trim()) return 'must not be empty'
  try {
    compilePattern(pattern)
    return null
  } catch (error) {
    return `has a pattern that cannot be read (${messageOf(error)})`
  }
}
