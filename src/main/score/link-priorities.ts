// How likely a link is to lead to what the crawl looks for, judged before it is followed.
import type { Goal } from '../../shared/learning'
import { languageOf } from './language/languages'
import { splitWords } from './language/words'

const WEIGHTS = { anchor: 0.4, address: 0.1, context: 0.15, page: 0.35 }
const CONTEXT = 150
/** A goal has dozens of words. An anchor promises all that it can with this much of their weight, the best having 1. */
const ENOUGH = 2

interface Source {
  lang: string | null
  /** As in the text index. */
  terms: string
}

interface Candidate {
  url: string
  anchor: string
  block: number
}

/** The words of a query, or those that tell a learnt code. */
export function wordsOfAim(aim: string | Goal): Goal {
  return typeof aim === 'string' ? splitWords(aim).map((word) => [word, 1]) : aim
}

/** A value in [0, 1] for each link, from its anchor text, its address, the text round it and its page. */
export function linkPriorities(aim: string | Goal, page: Source, links: Candidate[], blocks: string[]): Float32Array {
  const language = languageOf(page.lang)
  // The heaviest form of a word comes last, and so stays.
  const wanted = new Map(
    wordsOfAim(aim)
      .toReversed()
      .map(([word, weight]) => [language.termOf(word), weight]),
  )
  wanted.delete('')
  const total = wanted.values().reduce((sum, weight) => sum + weight, 0)
  const enough = typeof aim === 'string' ? total : ENOUGH
  const share = (text: string): number =>
    total &&
    Math.min(
      1,
      new Set(language.termsOf(text)).values().reduce((sum, term) => sum + (wanted.get(term) ?? 0), 0) / enough,
    )

  const indexed = ` ${page.terms}`
  let relevance = 0
  for (const [term, weight] of wanted) {
    const at = indexed.indexOf(` ${term}_`)
    const frequency = at < 0 ? 0 : parseInt(indexed.slice(at + term.length + 2, at + term.length + 12))
    relevance += (weight * frequency) / (frequency + 1) / total
  }
  return Float32Array.from(links, ({ url, anchor, block }) => {
    const context = `${blocks[block - 1]?.slice(-CONTEXT) ?? ''} ${blocks[block + 1]?.slice(0, CONTEXT) ?? ''}`
    return (
      WEIGHTS.anchor * share(anchor) +
      WEIGHTS.address * share(url) +
      WEIGHTS.context * (relevance && share(context)) +
      WEIGHTS.page * relevance
    )
  })
}
