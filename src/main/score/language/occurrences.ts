// Where words and phrases stand in a text.
import type { Term } from '../../../shared/match'
import type { Language } from './languages'
import { fold, splitWords } from './words'

export interface Span {
  start: number
  end: number
}

/** Where words end in these scripts is a guess that depends on their neighbours, so they are matched by character. */
export const UNDIVIDED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]\p{M}*/gu

/** The words that a phrase is compared by. A clitic is a word of its own, so `"black hole"` is in `black hole’s`. */
const exactWords = (text: string): string[] => splitWords(text.replace(/['’]/g, ' ').replace(UNDIVIDED, ' $& '))

/** A text as its folded words, each between spaces. One has a phrase if it includes the phrase in this form. */
export function wordString(text: string): string {
  // Only the pieces that are not ASCII need the slower rules.
  const slowly = (piece: string): string =>
    exactWords(piece)
      .map((word) => ` ${fold(word)}`)
      .join('')
  return ` ${text} `
    .replace(/[^a-zA-Z\d\u00a1-\uffff]+/g, ' ')
    .replace(/ [^ ]*?[^\0-\x7f][^ ]*/g, slowly)
    .toLowerCase()
}

/** The stem by which a term is matched, or '' if it is matched as written: a phrase, `e-mail`, 学生 or a stop word. */
export function stemOf({ kind, text }: Term, language: Language): string {
  const words = splitWords(text)
  return kind === 'word' && words.length === 1 && text.search(UNDIVIDED) < 0 ? language.termOf(words[0]!) : ''
}

/** In the order of the text, without overlaps. Of two that start together, the longer counts. */
export function occurrences(text: string, terms: Term[], language: Language): Span[] {
  const stems = new Set(terms.map((term) => stemOf(term, language)).filter(Boolean))
  const phrases = terms
    .filter((term) => !stemOf(term, language) || language.mayBeUnindexed(term.text))
    .map((term) => exactWords(term.text).map(fold))
    .filter((words) => words.length)
    .sort((a, b) => b.length - a.length)
  const words = terms.length ? exactWords(text) : []
  const folded = words.map(fold)
  const spans: Span[] = []
  let cursor = 0
  const pass = (word: string): number => (cursor = text.indexOf(word, cursor) + word.length) - word.length
  for (let i = 0; i < words.length; i++) {
    const start = pass(words[i]!)
    const phrase = phrases.find((wanted) => wanted.every((word, j) => folded[i + j] === word))
    if (!phrase && !(stems.size && language.termsFinding(words[i]!).some((term) => stems.has(term)))) continue
    for (let j = 1; j < (phrase?.length ?? 1); j++) pass(words[++i]!)
    spans.push({ start, end: cursor })
  }
  return spans
}
