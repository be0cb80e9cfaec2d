import { languageOf, type Language } from './languages'
import { TermCounter } from './term-counter'

const TITLE_WEIGHT = 2

export interface IndexedText {
  /** Each term once as `term_frequency`, with spaces between. */
  terms: string
  /** The sum of the frequencies: the page's length for BM25. */
  length: number
}

const counters = new Map<Language, TermCounter>()

export function indexText(title: string, body: string, lang: string | null): IndexedText {
  const language = languageOf(lang)
  const counter = counters.get(language) ?? new TermCounter(language)
  counters.set(language, counter)
  counter.add(title, TITLE_WEIGHT)
  counter.add(body, 1)
  const indexed = { terms: '', length: 0 }
  counter.drain((term, frequency) => {
    indexed.terms += `${term}_${frequency} `
    indexed.length += frequency
  })
  return indexed
}
