// What a page says, reduced to numbers that tell whether it brings anything new.

export interface Fingerprint {
  /** A hash of each block of text, without its numbers, dates and echoes of the query. */
  blocks: Int32Array
  /** A hash of each number that could be data: not a date, a time, or a part of an address. */
  figures: Int32Array
  /** A hash of all `blocks`. Pages with one shape differ only in numbers. */
  shape: number
  /** A hash of the text as it stands. */
  exact: number
}

const LOCALES = ['en', 'ro', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'pl', 'ru']
const MAX_FIGURES = 64
const FNV_OFFSET = 0x811c9dc5 | 0
const FNV_PRIME = 0x01000193
const NOT_DATA = /\d+:\d+(?::[\d.]+)?|\d+[-/.]\d+[-/.]\d+|[\d.]+\s*(?:m?s|sec\w*|milli\w+|queries)\b/g

const mix = (hash: number, value: number): number => Math.imul(hash ^ value, FNV_PRIME)

/** Blind to the case of ASCII letters. */
export function hashWord(word: string): number {
  let hash = FNV_OFFSET
  for (let i = 0; i < word.length; i++) hash = mix(hash, word.charCodeAt(i) | 32)
  return hash
}

/** Month and weekday names, which count as numbers. */
export const DATE_WORDS: ReadonlySet<number> = new Set(
  LOCALES.flatMap((locale) =>
    (['long', 'short'] as const).flatMap((style) => {
      const format = new Intl.DateTimeFormat(locale, { month: style, weekday: style, timeZone: 'UTC' })
      // Thirty-day steps from mid-January visit every month and every weekday.
      const dates = Array.from({ length: 12 }, (_, i) => format.format(Date.UTC(2001, 0, 15 + 30 * i)))
      return dates.flatMap((date) => date.match(/\p{L}{3,}/gu) ?? []).map(hashWord)
    }),
  ),
)

export function fingerprint(address: string, texts: readonly string[], targets: readonly string[]): Fingerprint {
  const echoes = queryWords(address)
  const blocks = new Set<number>()
  const figures = new Set<number>()
  let inAddresses: Set<number> | undefined
  let shape = FNV_OFFSET
  let exact = FNV_OFFSET
  let numeric = 0

  for (const text of texts) {
    let block = FNV_OFFSET
    let word = FNV_OFFSET
    let digits = false
    let anyDigits = false
    for (let i = 0; i <= text.length; i++) {
      const code = i < text.length ? text.charCodeAt(i) : 32
      const digit = code >= 48 && code <= 57
      const letter = ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 192 && (code < 0x2000 || code > 0x2bff))
      if (digit || (letter && code < 0x2e80)) {
        word = mix(word, code | 32)
        digits ||= digit
        continue
      }
      if (word !== FNV_OFFSET) {
        const echo = echoes?.has(word)
        if (!echo) exact = mix(exact, word)
        if (!digits && !echo && !DATE_WORDS.has(word)) block = mix(block, word)
        anyDigits ||= digits
        word = FNV_OFFSET
        digits = false
      }
      // Scripts without spaces: each character stands alone, so that one digit cannot mask a whole sentence.
      if (letter) [block, exact] = [mix(block, code), mix(exact, code)]
    }
    if (block !== FNV_OFFSET && !blocks.has(block)) {
      blocks.add(block)
      shape = mix(shape, block)
    }
    if (anyDigits && figures.size < MAX_FIGURES && numeric++ < 4 * MAX_FIGURES) {
      for (const [written] of text.replace(NOT_DATA, '').matchAll(/\b\d+(?:[.,]\d+)*\b/g)) {
        const value = Number(written)
        if (Number.isInteger(value) && (value <= 53 || (value >= 1900 && value <= 2100))) continue
        inAddresses ??= new Set([address, ...targets.slice(0, 200)].join(' ').match(/\d+/g)?.map(Number))
        if (!inAddresses.has(value) && figures.size < MAX_FIGURES) figures.add(mix(block, hashWord(written)))
      }
    }
  }
  return { blocks: Int32Array.from(blocks), figures: Int32Array.from(figures), shape, exact }
}

/** A page that repeats its own filter or session id has not said anything new. */
function queryWords(address: string): Set<number> | undefined {
  const query = address.indexOf('?')
  if (query < 0) return undefined
  const values = [...new URLSearchParams(address.slice(query)).values()].join(' ')
  return new Set(values.match(/[\p{L}\d]*\p{L}[\p{L}\d]*/gu)?.map(hashWord))
}
