import type { Snippet } from '../../shared/api/view'
import { languageOf } from '../score/language/languages'
import { splitWords } from '../score/language/words'

const CONTEXT = 60
const MAX_MATCHES = 2000

/** The passages with the most distinct query terms, in the order of the text. */
export function snippets(text: string, lang: string | null, query: string, limit: number): Snippet[] {
  const language = languageOf(lang)
  const wanted = new Set(splitWords(query).map((word) => language.termOf(word)))
  wanted.delete('')
  const plain = text.replace(/\s+/g, ' ')
  const passages: { start: number; end: number; term: string }[][] = []
  let cursor = 0
  let matches = 0
  for (const word of wanted.size ? splitWords(plain) : []) {
    const start = plain.indexOf(word, cursor)
    cursor = start + word.length
    const term = language.termOf(word)
    if (!wanted.has(term)) continue
    const match = { start, end: cursor, term }
    const last = passages.at(-1)
    if (last && start - last.at(-1)!.end < CONTEXT && start - last[0]!.start < 2 * CONTEXT) last.push(match)
    else passages.push([match])
    if (++matches === MAX_MATCHES) break
  }
  const variety = (passage: (typeof passages)[number]): number => new Set(passage.map(({ term }) => term)).size
  const chosen = passages.sort((a, b) => variety(b) - variety(a)).slice(0, limit)
  return chosen
    .sort((a, b) => a[0]!.start - b[0]!.start)
    .map((passage) => {
      const [from, to] = [passage[0]!.start, passage.at(-1)!.end]
      const before = plain.slice(Math.max(0, from - CONTEXT), from)
      const after = plain.slice(to, to + CONTEXT)
      return [
        from > CONTEXT ? `…${before.replace(/^\S{0,20} /, '')}` : before,
        ...passage.flatMap(({ start, end }, i) => [
          ...(i ? [plain.slice(passage[i - 1]!.end, start)] : []),
          plain.slice(start, end),
        ]),
        to + CONTEXT < plain.length ? `${after.replace(/ \S{0,20}$/, '')}…` : after,
      ]
    })
}
