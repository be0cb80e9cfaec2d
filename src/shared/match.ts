// The language of --match: words, "phrases", OR, -word and brackets.
import { InputError } from './errors'

export const MAX_MATCH = 2000
const MAX_NESTING = 20

export type Term = { kind: 'word' | 'phrase'; text: string }
export type Expression = Term | { kind: 'not'; of: Expression } | { kind: 'and' | 'or'; of: Expression[] }

/** A mistake in an expression. `at` is the position of the character at fault. */
export class MatchError extends InputError {
  constructor(
    readonly problem: string,
    readonly at: number,
    source: string,
  ) {
    const before = source.slice(Math.max(0, at - 40), at).replace(/\s/g, ' ')
    const after = source.slice(at, at + 40).replace(/\s/g, ' ')
    super(`${problem}\n  ${before}${after}\n  ${' '.repeat(before.length)}^`)
  }
}

/** Word processors turn straight quotes and hyphens into others. */
const QUOTES = '"“”„«»＂'
const TOKEN = new RegExp(`[${QUOTES}]([^${QUOTES}]*)([${QUOTES}])?|[()]|[-−–](?=\\S)|[^\\s()${QUOTES}]+`, 'g')
const MINUS = /^(?:[-−–]|NOT)$/

/** Whether a query looks meant as an expression: it has quotes, a minus before a word, or OR. */
export function hasOperators(query: string): boolean {
  return new RegExp(`[${QUOTES}]|(?:^|\\s)[-−–][\\p{L}\\p{N}(]|\\sOR\\s`, 'u').test(query)
}

/** Terms side by side bind more tightly than OR. */
export function parseMatch(source: string): Expression {
  const tokens = [...source.matchAll(TOKEN)]
  let next = 0
  const peek = (): string | undefined => tokens[next]?.[0]
  const fail = (problem: string, token: number): never => {
    throw new MatchError(problem, tokens[token]?.index ?? 0, source)
  }
  const joined = (kind: 'and' | 'or', of: Expression[]): Expression => (of.length > 1 ? { kind, of } : of[0]!)

  function either(depth: number): Expression {
    const choices = [all(depth)]
    while (peek() === 'OR' && ++next) choices.push(all(depth))
    return joined('or', choices)
  }

  function all(depth: number): Expression {
    const parts = [one(depth)]
    while (peek() !== undefined && peek() !== 'OR' && peek() !== ')') {
      if (peek() === 'AND') next++
      parts.push(one(depth))
    }
    return joined('and', parts)
  }

  function one(depth: number): Expression {
    const at = next++
    const [text, phrase, closing] = tokens[at] ?? []
    if (text === undefined || ['OR', 'AND', ')'].includes(text)) {
      if (at) fail(`A word or a phrase must follow “${tokens[at - 1]![0]}”.`, at - 1)
      return fail(text ? `A word or a phrase must come before “${text}”.` : 'There is nothing to match.', at)
    }
    if (depth > MAX_NESTING) fail(`This is nested more than ${MAX_NESTING} deep.`, at)
    if (MINUS.test(text)) {
      if (MINUS.test(peek() ?? '')) fail('Two minuses cancel out. Put quotes round a word that begins with them.', at)
      if (text !== 'NOT' && /\s/.test(source[tokens[at]!.index + 1] ?? ''))
        fail('Write the minus right before its word.', at)
      return { kind: 'not', of: one(depth + 1) }
    }
    if (text === '(') {
      const inner = either(depth + 1)
      return tokens[next++] ? inner : fail('This bracket is never closed.', at)
    }
    if (phrase !== undefined && !closing) fail('This quotation mark is never closed.', at)
    if (text.includes('*')) fail('There are no wildcards. A word without quotes matches its other forms.', at)
    if (!/[\p{L}\p{N}]/u.test(text)) fail('Only letters and digits can be matched.', at)
    return phrase === undefined ? { kind: 'word', text } : { kind: 'phrase', text: phrase }
  }

  const expression = either(0)
  return next < tokens.length ? fail('This bracket was never opened.', next) : expression
}

/** The terms that a matching page may have: all but those under a minus. */
export function wantedTerms(expression: Expression, isWanted = true): Term[] {
  if (!('of' in expression)) return isWanted ? [expression] : []
  if (expression.kind === 'not') return wantedTerms(expression.of, !isWanted)
  return expression.of.flatMap((part) => wantedTerms(part, isWanted))
}
