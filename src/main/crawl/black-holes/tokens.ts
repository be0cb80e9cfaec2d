// A token is a word that a server makes up for each reply, in a sentence that stays the same.
import { DATE_WORDS, hashWord } from '../../readers/fingerprint'
import type { Seen } from './seen'

const MAX_WORDS = 30
const MAX_SLOTS = 10_000
/** Of the words that have filled a slot, so many and such a share must look random. */
const RANDOM = { least: 3, share: 1 / 3 }

/** No language puts so many consonants in a row, or changes case so often. */
export function looksRandom(word: string): boolean {
  return (
    word.length >= 6 && /[^\W\d_aeiouy]{5}|[a-z][A-Z]{2}|[a-z][A-Z][a-z]?[A-Z]|[a-z]\d+[a-z]|^[a-f]{8,}$/.test(word)
  )
}

export class Tokens {
  /** For each sentence with a gap: how many words have filled it, and how many of them looked random. */
  private readonly slots = new Map<number, { filled: number; random: number }>()

  constructor(private readonly seen: Seen) {}

  /** Whether a new block of a page differs from an earlier one only in a token. */
  isTokenIn(place: number, fresh: string): boolean {
    const words = (fresh.match(/[\p{L}\d][\p{L}\d+/=_-]*/gu) ?? []).filter((word) => !isNumberOrDate(word))
    if (words.length > MAX_WORDS) return false
    if (this.slots.size > MAX_SLOTS) this.slots.clear()
    const verdicts = words.map((word, i) => {
      const key = place ^ hashWord(words.with(i, '*').join(' '))
      const slot = this.slots.get(key) ?? { filled: 0, random: 0 }
      this.slots.set(key, slot)
      slot.filled++
      if (looksRandom(word)) slot.random++
      const isNewWord = this.seen.add(~place, hashWord(word))
      const isRandom = slot.random >= Math.max(RANDOM.least, RANDOM.share * slot.filled)
      return slot.filled > 1 && isNewWord && isRandom
    })
    return verdicts.includes(true)
  }
}

function isNumberOrDate(word: string): boolean {
  return !/\p{L}{2}/u.test(word) || DATE_WORDS.has(hashWord(word))
}

/** Words joined by hyphens are none, whatever their consonants. */
export function isRandomId(text: string): boolean {
  return /^[\w()-]{12,}$/.test(text) && !/^[a-z]+(?:[-_][a-z]+)+$/i.test(text) && looksRandom(text)
}
