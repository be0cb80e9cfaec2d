// What a page says, reduced to numbers that tell whether it brings anything new.
import { codeUnits } from '../score/text/code-units'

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
const MAY_HOLD_FIGURE = /\d[.,]?\d/
const NOT_DATA = /\b\d+:\d+(?::[\d.]+)?|\b\d+[-/.]\d+[-/.]\d+|\b[\d.]{1,20} ?(?:m?s|sec\w*|milli\w+|queries)\b/g

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, FNV_PRIME)
}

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

const OTHER = 0
const LETTER = 1
const DIGIT = 2
const UNSPACED = 3
const CLASSES = new Uint8Array(0x10000)
  .fill(DIGIT, 48, 58)
  .fill(LETTER, 65, 91)
  .fill(LETTER, 97, 123)
  .fill(LETTER, 192, 0x2000)
  .fill(UNSPACED, 0x2e80)
/** Rules out most words without a look-up. */
const MAY_BE_DATE = new Uint8Array(0x10000)
for (const hash of DATE_WORDS) MAY_BE_DATE[hash >>> 16] = 1

export function fingerprint(address: string, texts: readonly string[], targets: readonly string[]): Fingerprint {
  const words = new WordHasher(codeUnits(texts.join('\n')), queryWords(address))
  const blocks = new Set<number>()
  const numeric: [text: string, block: number][] = []
  let shape = FNV_OFFSET
  texts.forEach((text) => {
    const block = words.nextBlock(text.length)
    // Two bits less make it a small integer, which a set holds without allocating.
    if (block !== FNV_OFFSET && blocks.size < blocks.add(block >> 2).size) shape = mix(shape, block)
    if (words.hadDigits && numeric.length < 4 * MAX_FIGURES) numeric.push([text, block])
  })
  return {
    blocks: new Int32Array(blocks),
    figures: figuresIn(numeric, address, targets),
    shape,
    exact: words.exact[0]!,
  }
}

/** Goes through a page's text, a block at a time. */
class WordHasher {
  /** In an array, so that no step of the hash is boxed. */
  readonly exact = Int32Array.of(FNV_OFFSET)
  hadDigits = false
  private at = 0

  constructor(
    private readonly units: Uint16Array,
    private readonly echoes: Set<number> | undefined,
  ) {}

  nextBlock(length: number): number {
    const { units, echoes, exact } = this
    const end = this.at + length
    let block = FNV_OFFSET
    let seen = 0
    for (let at = this.at; at < end;) {
      let kind = CLASSES[units[at]!]!
      if (kind === OTHER) {
        at++
        continue
      }
      let word = FNV_OFFSET
      let kinds = 0
      // In scripts without spaces each character stands alone, so that one digit cannot mask a whole sentence.
      if (kind === UNSPACED) word = mix(word, units[at++]!)
      for (; kind === LETTER || kind === DIGIT; kind = CLASSES[units[++at]!]!) {
        word = mix(word, units[at]! | 32)
        kinds |= kind
      }
      if (echoes?.has(word)) continue
      exact[0] = mix(exact[0]!, word)
      seen |= kinds
      if (!(kinds & DIGIT || (MAY_BE_DATE[word >>> 16] && DATE_WORDS.has(word)))) block = mix(block, word)
    }
    this.at = end + 1
    this.hadDigits = (seen & DIGIT) !== 0
    return block
  }
}

function figuresIn(numeric: [text: string, block: number][], address: string, targets: readonly string[]): Int32Array {
  const figures = new Set<number>()
  let inAddresses: Set<number> | undefined
  for (const [text, block] of numeric) {
    if (!MAY_HOLD_FIGURE.test(text)) continue
    for (const [written] of text.replace(NOT_DATA, '').matchAll(/\b\d+(?:[.,]\d+)*\b/g)) {
      const value = Number(written)
      // Days, weeks and years.
      if (Number.isInteger(value) && (value <= 53 || (value >= 1900 && value <= 2100))) continue
      inAddresses ??= new Set([address, ...targets.slice(0, 200)].join(' ').match(/\d+/g)?.map(Number))
      if (!inAddresses.has(value) && figures.add(mix(block, hashWord(written))).size === MAX_FIGURES) break
    }
    if (figures.size === MAX_FIGURES) break
  }
  return new Int32Array(figures)
}

/** A page that repeats its own filter or session id has not said anything new. */
function queryWords(address: string): Set<number> | undefined {
  const query = address.indexOf('?')
  if (query < 0) return undefined
  const values = [...new URLSearchParams(address.slice(query)).values()].join(' ')
  return new Set(values.match(/[\p{L}\d]*\p{L}[\p{L}\d]*/gu)?.map(hashWord))
}
