// Matches include and exclude patterns, whose syntax is in shared/patterns.ts, in a bounded time.
import { createContext, Script } from 'node:vm'
import { RE2JS } from 're2js'
import { expressionOf } from '../../../shared/patterns'

type Matcher = (url: string) => boolean

const LIMIT_MS = 2000

export function compilePattern(pattern: string): Matcher {
  const expression = expressionOf(pattern)
  return expression ? (linear(expression) ?? timed(expression, pattern)) : wildcard(pattern)
}

function wildcard(pattern: string): Matcher {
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

/** Null for what RE2 cannot run, such as a look-ahead or a back-reference. */
function linear({ source }: RegExp): Matcher | null {
  try {
    const expression = RE2JS.compile(RE2JS.translateRegExp(source))
    return (url) => expression.test(url)
  } catch {
    return null
  }
}

/** Either guess would be silently wrong, so a pattern that takes too long stops the crawl. */
function timed(expression: RegExp, pattern: string): Matcher {
  const test = new Script('expression.test(url)')
  const context = createContext({ expression })
  return (url) => {
    context['url'] = url
    try {
      return test.runInContext(context, { timeout: LIMIT_MS }) as boolean
    } catch (error) {
      if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
      const text = `The pattern ${pattern} takes too long on ${url.slice(0, 200)}. Resume with a simpler one.`
      throw new Error(text, { cause: error })
    }
  }
}
