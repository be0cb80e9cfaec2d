// What a page says, reduced to numbers that tell whether it brings anything new.
import { crc32 } from 'node:zlib'
import { hostOf, siteOf } from '../graph/url'
import { codeUnits } from '../score/language/code-units'
import { MAX_URL_LENGTH } from './limits'

export interface Fingerprint {
  /** A hash of each distinct block of text, without its numbers, dates and echoes of its addresses. */
  blocks: Int32Array
  /** The position of each of `blocks` among all the blocks. */
  positions: Int32Array
  /** The start of the text, for the few pages that need a closer look, and the length of each block in it. */
  text: string
  lengths: Int32Array
  /** A hash of the address of each picture, film or frame that it shows. */
  pictures: Int32Array
  /** A hash of all `blocks`. Pages with one shape differ only in numbers and pictures. */
  shape: number
  /** A hash of the text as it stands, and of the pictures. */
  exact: number
}

/** A footer, where clocks and counters stand, is always read word by word. */
const LAST_BLOCKS = 50
const MAX_ECHOED_HOSTS = 50
const MAX_TEXT = 32_000
/** Parameters that only defeat a cache or carry a session: by their name, or as a time or a random fraction. */
const VOLATILE =
  /[?&;](?:(?:_|t|ts|r|rnd|rand\w*|cb|\w*cache\w*|time\w*|sid|\w*sess\w*)=|[\w-]*=?(?=1[5-9]\d{8}(?:\d{3})?\b|0\.\d{6}))[^&]*/gi
const LOCALES = ['en', 'ro', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'pl', 'ru']
const FNV_OFFSET = 0x811c9dc5 | 0
const FNV_PRIME = 0x01000193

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

/** The blocks met on the page in hand, each mixed with a number of that page. One that is forgotten only counts twice. */
const met = new Int32Array(1 << 16)
let pages = 0

export interface Content {
  title: string
  blocks: readonly string[]
  /** The blocks, joined by line breaks. */
  body: string
  /** The addresses that the page refers to, and those of the pictures that it shows. */
  targets: readonly string[]
  shown: readonly string[]
}

export function fingerprint(address: string, { title, blocks, body, targets, shown }: Content): Fingerprint {
  const text = `${title}\n${body}`
  const words = new WordHasher(codeUnits(text), echoesOf(address, targets))
  const page = Math.imul(++pages, 0x9e3779b1)
  const [hashes, positions, lengths]: [number[], number[], number[]] = [[], [], []]
  let shape = FNV_OFFSET
  for (let i = 0; i <= blocks.length; i++) {
    const { length } = i ? blocks[i - 1]! : title
    let block: number
    if (words.at < MAX_TEXT) lengths.push(length)
    if (words.at < MAX_TEXT || i >= blocks.length - LAST_BLOCKS) {
      block = words.nextBlock(length)
    } else {
      // The middle of a very long page is taken as one block, as it stands, which is far quicker.
      i = blocks.length - LAST_BLOCKS
      block = words.upTo(blocks.slice(i).reduce((start, last) => start - last.length - 1, text.length))
    }
    if (block === FNV_OFFSET || met[block >>> 16] === (block ^ page)) continue
    met[block >>> 16] = block ^ page
    shape = mix(shape, block)
    // Two bits less make it a small integer, which an array holds without allocating.
    hashes.push(block >> 2)
    positions.push(i)
  }
  const pictures = new Int32Array(
    shown.map((url) => hashWord(url.length > MAX_URL_LENGTH ? url : url.replace(VOLATILE, ''))),
  )
  return {
    blocks: new Int32Array(hashes),
    positions: new Int32Array(positions),
    text: text.slice(0, MAX_TEXT),
    lengths: new Int32Array(lengths),
    pictures,
    shape,
    exact: pictures.reduce(mix, words.exact[0]!),
  }
}

/** The blocks of a fingerprint's text, the title first. */
export function blocksOf({ text, lengths }: Fingerprint): string[] {
  let at = 0
  return Array.from(lengths, (length) => text.slice(at, (at += length + 1) - 1))
}

/** Goes through a page's text, a block at a time. */
class WordHasher {
  /** In an array, so that no step of the hash is boxed. */
  readonly exact = Int32Array.of(FNV_OFFSET)
  at = 0

  constructor(
    private readonly units: Uint16Array,
    private readonly echoes: Set<number> | undefined,
  ) {}

  upTo(end: number): number {
    const block = crc32(this.units.subarray(this.at, end)) | 0
    this.exact[0] = mix(this.exact[0]!, block)
    this.at = end + 1
    return block
  }

  nextBlock(length: number): number {
    const { units, echoes, exact } = this
    const end = this.at + length
    let block = FNV_OFFSET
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
      if (!(kinds & DIGIT || (MAY_BE_DATE[word >>> 16] && DATE_WORDS.has(word)))) block = mix(block, word)
    }
    this.at = end + 1
    return block
  }
}

/** A page that repeats its own filter or session id, or the names of its site's hosts, has not said anything new. */
function echoesOf(address: string, targets: readonly string[]): Set<number> | undefined {
  const query = address.indexOf('?')
  const echoes = query < 0 ? [] : [...new URLSearchParams(address.slice(query)).values()]
  const site = `.${siteOf(address)}`
  const hosts = new Set(targets.slice(0, MAX_ECHOED_HOSTS).map(hostOf)).add(hostOf(address))
  const subdomains = [...hosts].filter((host) => host.endsWith(site)).map((host) => host.slice(0, -site.length))
  if (subdomains.length > 1) echoes.push(...subdomains)
  return echoes.length
    ? new Set(
        echoes
          .join(' ')
          .match(/[\p{L}\d]*\p{L}[\p{L}\d]*/gu)
          ?.map(hashWord),
      )
    : undefined
}
