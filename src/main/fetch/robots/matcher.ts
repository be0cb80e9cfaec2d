// Finds the rule that decides on a path. robots-parser matches and ranks the rules. It would try them all, one character
// at a time, so it is shown only those whose text is in the path.
import robotsParser from 'robots-parser'
import { normaliseEscapes } from '../../graph/url'

export interface Rule {
  allow: boolean
  path: string
  line: number
}

interface Entry {
  rule: Rule
  /** The text between the wildcards. */
  pieces: string[]
  pattern: string
}

const ORIGIN = 'http://robots.invalid'
const KEY_LENGTH = 4

export class Matcher {
  /** Each rule lies under a few characters that a path must hold to match it, or under ''. */
  private readonly entries = new Map<string, Entry[]>()

  constructor(rules: Rule[]) {
    for (const rule of rules) {
      const end = rule.path.endsWith('$') ? '$' : ''
      const pieces = rule.path.replace(/\$$/, '').split('*').map(literal)
      const load = (key: string): number => this.entries.get(key)?.length ?? 0
      const key = pieces.flatMap(keysIn).reduce((best, next) => (best && load(best) <= load(next) ? best : next), '')
      const entry = { rule, pieces: pieces.filter(Boolean), pattern: pieces.join('*').replace(/\*{9,}/g, '*') + end }
      if (!this.entries.get(key)?.push(entry)) this.entries.set(key, [entry])
    }
  }

  deciding(path: string): Rule | undefined {
    if (!this.entries.size) return undefined
    const text = literal(path)
    const near = [...new Set(['', ...keysIn(text)])].flatMap(
      (key) => this.entries.get(key)?.filter(({ pieces }) => holdsInOrder(text, pieces)) ?? [],
    )
    if (!near.length) return undefined
    const lines = near.map(({ rule, pattern }) => `${rule.allow ? 'Allow' : 'Disallow'}: ${pattern}`)
    const line = robotsParser(ORIGIN, `User-agent: *\n${lines.join('\n')}`).getMatchingLineNumber(ORIGIN + text)
    return near[line - 2]?.rule
  }
}

function keysIn(text: string): string[] {
  return Array.from({ length: text.length - KEY_LENGTH + 1 }, (_, at) => text.slice(at, at + KEY_LENGTH))
}

function holdsInOrder(text: string, pieces: string[]): boolean {
  let from = 0
  for (const piece of pieces) {
    const at = text.indexOf(piece, from)
    if (at < 0) return false
    from = at + piece.length
  }
  return true
}

export function escape(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`
}

/**
 * One form for rules and addresses, made of characters that the library leaves alone. Even `?` is replaced, as it
 * drops a trailing one; `!` stands in for it so that the length of a rule stays the same.
 */
function literal(path: string): string {
  return normaliseEscapes(path)
    .replace(/[^\w.~%/?&=:@+,;()-]/g, escape)
    .replaceAll('?', '!')
}
