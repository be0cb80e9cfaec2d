// TEXTINFO: BM25, scaled so that the best page has 1.
import { languageOf, type Language } from './language/languages'
import { splitWords } from './language/words'

export const K1 = 1.2
const B = 0.75
/** Keeps many weak matches from outweighing one strong one in HYPERINFO. Chosen by bench/relevance.ts. */
export const EXPONENT = 3

/** The pages of a crawl as the search sees them, by node id. */
export interface TextIndex {
  size: number
  /** Pages that are indexed: fetched, and not marked `noindex`. */
  indexed: Uint8Array
  /** The sum of a page's own term frequencies. */
  length: ArrayLike<number>
  /** Each page's declared language, as a position in `langs`. */
  lang: ArrayLike<number>
  langs: readonly (string | null)[]
  /** For a page that is shown in frames, the pages that show it. Its text counts as theirs too. */
  framedBy: ReadonlyMap<number, readonly number[]>
  /** Visits each page that has this term. */
  postings(term: string, visit: (page: number, frequency: number) => void): void
}

/** A word of the query, as each of the index's languages indexes it ('' for a stop word). */
export interface QueryTerm {
  byLanguage: string[]
  /** Its inverse document frequency, times its repeats in the query. */
  weight: number
}

export function textinfo(index: TextIndex, query: string, exponent = EXPONENT): Float64Array {
  if (query.trim()) return scaled(bm25(index, splitWords(query)).scores, exponent)
  const { lengths, average } = lengthsWithFrames(index)
  return scaled(
    lengths.map((length) => length && length / (length + average)),
    1,
  )
}

export function bm25(index: TextIndex, words: string[]): { scores: Float64Array; terms: QueryTerm[] } {
  const { lengths, pages, average } = lengthsWithFrames(index)
  const terms: QueryTerm[] = []
  const scores = new Float64Array(index.size)
  const frequencies = new Float64Array(index.size)
  const languages = index.langs.map(languageOf)
  for (const { byLanguage, repeats } of queryTerms(words, languages)) {
    const matches: number[] = []
    const add = (page: number, frequency: number): void => {
      if (!index.indexed[page]) return
      if (!frequencies[page]) matches.push(page)
      frequencies[page]! += frequency
    }
    for (const term of new Set(byLanguage)) {
      if (!term) continue
      index.postings(term, (page, frequency) => {
        if (byLanguage[index.lang[page]!] !== term) return
        add(page, frequency)
        if (index.framedBy.size) index.framedBy.get(page)?.forEach((framing) => add(framing, frequency))
      })
    }
    // This form of the inverse document frequency stays above 0 even for a term that every page has.
    const weight = repeats * Math.log(1 + (pages - matches.length + 0.5) / (matches.length + 0.5))
    terms.push({ byLanguage, weight })
    for (const page of matches) {
      const frequency = frequencies[page]!
      scores[page]! += (weight * frequency * (K1 + 1)) / (frequency + K1 * (1 - B + (B * lengths[page]!) / average))
      frequencies[page] = 0
    }
  }
  return { scores, terms }
}

/** Whether anything is left of a query once stop words and punctuation are gone. */
export function hasTerms(query: string, langs: TextIndex['langs']): boolean {
  return queryTerms(splitWords(query), langs.map(languageOf)).some(({ byLanguage }) => byLanguage.some(Boolean))
}

/** Why no page scores for a query that is not empty. */
export function whyNoMatch(query: string, langs: TextIndex['langs']): string {
  const words = [...new Set(splitWords(query))]
  const languages = [...new Set(langs.map(languageOf))]
  const dropped = words.filter((word) => languages.some((language) => !language.termOf(word)))
  if (!words.length) return 'The query has only punctuation, which is not searched.'
  if (dropped.length < words.length) return 'No page matches the query.'
  return `The query has only stop words (${dropped.slice(0, 8).join(', ')}), which are not searched. To find them as written, match them as a phrase.`
}

function queryTerms(words: string[], languages: Language[]): { byLanguage: string[]; repeats: number }[] {
  const stems = words.map((word) => languages.map((language) => language.termOf(word)))
  return [...Map.groupBy(stems, (terms) => terms.join(' ')).values()].map((same) => ({
    byLanguage: same[0]!,
    repeats: same.length,
  }))
}

function lengthsWithFrames(index: TextIndex): { lengths: Float64Array; pages: number; average: number } {
  const lengths = new Float64Array(index.size)
  for (const [frame, framing] of index.framedBy) for (const page of framing) lengths[page]! += index.length[frame]!
  let pages = 0
  let total = 0
  for (let page = 0; page < index.size; page++) {
    lengths[page] = index.indexed[page] ? lengths[page]! + index.length[page]! : 0
    pages += index.indexed[page]!
    total += lengths[page]!
  }
  return { lengths, pages, average: total / pages }
}

function scaled(scores: Float64Array, exponent: number): Float64Array {
  const top = scores.reduce((a, b) => Math.max(a, b), 0)
  return top ? scores.map((value) => (value / top) ** exponent) : scores
}
