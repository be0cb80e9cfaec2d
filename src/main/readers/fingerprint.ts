// What a page says, reduced to numbers that tell whether it brings anything new.
import { hostOf, siteOf } from '../graph/url'
import { codeUnits } from '../score/text/code-units'

export interface Fingerprint {
  /** A hash of each distinct block of text, without its numbers, dates and echoes of its addresses. */
  blocks: Int32Array
  /** The blocks as they stand, up to a limit, for the few pages that need a closer look. */
  text: string
  /** Where each of `blocks` begins in that text. */
  starts: Int32Array
  /** A hash of the address of each picture, film or frame that it shows. */
  pictures: Int32Array
  /** A hash of all `blocks`. Pages with one shape differ only in numbers and pictures. */
  shape: number
  /** A hash of the text as it stands, and of the pictures. */
  exact: number
}

export const BLOCK_END = '\0'
const MAX_ECHOED_HOSTS = 50
const MAX_TEXT = 32_000
/** Parameters that only defeat a cache or carry a session: by their name, or as a time or a random fraction. */
const VOLATILE =
  /[?&;](?:(?:_|t|ts|r|rnd|rand\w*|cb|\w*cache\w*|time\w*|sid|\w*sess\w*)=|[\w-]*=?(?=1\d{9}|0\.\d{6}))[^&]*/gi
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

/** `targets` are the addresses that the page refers to, and `shown` those of its pictures. */
export function fingerprint(
  address: string,
  texts: readonly string[],
  targets: readonly string[],
  shown: readonly string[],
): Fingerprint {
  const text = texts.join(BLOCK_END)
  const words = new WordHasher(codeUnits(text), echoesOf(address, targets))
  const blocks = new Set<number>()
  const starts: number[] = []
  let shape = FNV_OFFSET
  for (const { length } of texts) {
    const start = words.at
    const block = words.nextBlock(length)
    // Two bits less make it a small integer, which a set holds without allocating.
    if (block === FNV_OFFSET || blocks.size === blocks.add(block >> 2).size) continue
    shape = mix(shape, block)
    starts.push(start)
  }
  const pictures = Int32Array.from(shown, (url) => hashWord(url.replace(VOLATILE, '')))
  return {
    blocks: new Int32Array(blocks),
    text: text.slice(0, MAX_TEXT),
    starts: new Int32Array(starts),
    pictures,
    shape,
    exact: pictures.reduce(mix, words.exact[0]!),
  }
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
