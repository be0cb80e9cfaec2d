import { languageOf } from './languages'
import { splitWords } from './words'

const TITLE_WEIGHT = 2

export interface IndexedText {
  /** Each term once as `term_frequency`, with spaces between. */
  terms: string
  /** The sum of the frequencies: the page's length for BM25. */
  length: number
}

export function indexText(title: string, body: string, lang: string | null): IndexedText {
  const language = languageOf(lang)
  const frequencies = new Map<string, number>()
  let length = 0
  const add = (text: string, weight: number): void => {
    for (const word of splitWords(text)) {
      const term = language.termOf(word)
      if (!term) continue
      frequencies.set(term, (frequencies.get(term) ?? 0) + weight)
      length += weight
    }
  }
  add(title, TITLE_WEIGHT)
  add(body, 1)
  let terms = ''
  for (const [term, frequency] of frequencies) terms += `${term}_${frequency} `
  return { terms, length }
}
