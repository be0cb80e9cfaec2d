import { ENGLISH_STOP_WORDS } from '../../score/language/english-stop-words'
import type { Passage } from '../../readers'
import { wordsOf } from '../page-text'

export interface Readability {
  sentenceLength: number
  /** Null for a page that is not in English. */
  readingEase: number | null
}

/** A full stop, unless it ends a short form or a small letter comes next. */
const SENTENCE_END =
  /(?<!\b(?:Mrs?|Ms|Dr|Prof|St|vs|e\.g|i\.e|[A-Z]))\.["'’”»)\]]{0,3}(?:\s+(?![\s\p{Ll}])|$)|[!?؟।]["'’”»)\]]{0,3}(?:\s|$)|[。！？]/u

const COMMON = new Set(ENGLISH_STOP_WORDS)
/** About two words in five of English prose are stop words. */
const ENGLISH_SHARE = 0.25

/** An estimate from spelling: runs of vowels, without silent endings. */
export function syllables(word: string): number {
  const spoken = word.replace(/(?<=[^aeiouy])(?:(?<![^aeiouyl]l)e|(?<![cghsxz]|[^aeiouyl]l)es|(?<![td])ed)$/, '')
  return Math.max(1, spoken.match(/[aeiouy]+/g)?.length ?? 0)
}

/** Null for a page without a whole sentence. Text that no stop ends is a label or a list item, and is left out. */
export function readability(passages: Passage[], language: string | null): Readability | null {
  const total = { sentences: 0, words: 0, syllables: 0, common: 0 }
  const mayBeEnglish = language === null || /^en\b|^en_/.test(language)
  for (const { text, kind, role } of passages) {
    if (role !== 'main' || kind === 'heading' || kind === 'code') continue
    for (const sentence of text.split(SENTENCE_END).slice(0, -1)) {
      const words = wordsOf(sentence.toLowerCase())
      if (!words.some((word) => /\p{L}/u.test(word))) continue
      total.sentences++
      total.words += words.length
      for (const word of mayBeEnglish ? words : []) {
        total.syllables += syllables(word)
        if (COMMON.has(word)) total.common++
      }
    }
  }
  if (!total.sentences) return null
  const sentenceLength = total.words / total.sentences
  const isEnglish = language === null ? total.common >= ENGLISH_SHARE * total.words : mayBeEnglish
  const ease = 206.835 - 1.015 * sentenceLength - (84.6 * total.syllables) / total.words
  return { sentenceLength, readingEase: isEnglish ? Math.min(100, Math.max(0, ease)) : null }
}
