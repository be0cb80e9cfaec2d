// Finds the web addresses in a piece of what people type.
import { unescape } from 'node:querystring'
import { parse as parseHost } from 'tldts'
import { addressesWithoutLogins } from '../../../shared/secrets'
import type { Seed } from '../../../shared/seeds'
import { MAX_URL_LENGTH } from '../../readers/limits'
import { addressOf } from '../../graph/url'

export interface Found {
  seeds: Seed[]
  /** What is wrong with the first thing that was meant as an address and is none. */
  problem: string | null
}

const BREAKS = /[\s<>"“”„«»`\\、。，；]+|\]\(|[,;|](?=['(]?(?:https?:\/\/|www\.))/i
const CLOSERS: Record<string, string> = { ')': '(', ']': '[', '}': '{', '）': '（' }
const BARE = /^(?:[^\s:@/]+:[^\s@/]+@)?(\[[\da-f:]+\]|[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]*)(:\d{1,5})?([/?#].*)?$/iu
const UNLISTED_SUFFIX = /(?:^|\.)localhost$|\.(?:test|example|local|internal|lan|home|corp|onion)$/
/** Real top-level domains that, in a sentence, are far more often the ending of a file name. */
const FILE_ENDING = /^[^.]+\.(?:md|py|sh|zip|mov)$/

export function findAddresses(text: string): Found {
  // Some systems save an accent apart from its letter.
  const cleaned = text
    .normalize('NFC')
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .trim()
  // An address on its own whose file name has spaces in it.
  const spaced = /^https?:\/\/[^\s/]+\/(?:[^\s/]+\/)*[^\s.:/?]+(?: [^\s.:]+)* [^\s:]+\.(?:html?|php|aspx?|pdf|txt)$/i
  const words = cleaned.length < 500 && spaced.test(cleaned) ? [cleaned] : cleaned.split(BREAKS).filter(Boolean)
  const found: Found = { seeds: [], problem: null }
  for (const word of words) {
    const result =
      word.length > MAX_URL_LENGTH ? `is longer than ${MAX_URL_LENGTH} characters` : read(word, words.length)
    if (typeof result === 'string') found.problem ??= result
    else found.seeds.push(...result)
  }
  return found
}

function read(word: string, wordCount: number): Seed[] | string {
  const start = word.search(/https?:\/+/i)
  // Not the address inside another, as in archive.example/2020/http://a.example/.
  if (start >= 0 && !/\.\p{L}+(?::\d+)?\//u.test(word.slice(0, start))) {
    const seed = toSeed(trimEnd(word.slice(start), word.slice(0, start)), false)
    return seed ? [seed] : 'is not a valid address'
  }
  if (/^\W*(?:[a-z][\w+]*:\/\/|https?\/\/|(?:mailto|javascript):)/i.test(word)) return 'is not an http or https address'
  const names = /[/?@]/.test(word) ? [word] : word.split(/[,;|]/)
  return names.flatMap((name) => readBare(name, wordCount === 1) ?? [])
}

function readBare(word: string, alone: boolean): Seed | null {
  const opening = /^(?:[^\p{L}\p{N}[]|\[(?![\da-f]*:))*/iu.exec(word)![0]
  const text = trimEnd(word.slice(opening.length), opening)
  const [, name, port] = BARE.exec(text) ?? []
  if (!name || opening.endsWith('@')) return null
  const host = name.toLowerCase()
  const isIp = /^(?:\d{1,3}\.){3}\d{1,3}$|^\[/.test(host)
  const { isIcann, domain } = parseHost(host, { validateHostname: false })
  const listed = isIcann && domain !== null && !FILE_ENDING.test(text)
  const hasPort = port !== undefined && /\p{L}/u.test(host) && (alone || host.includes('.'))
  if (!isIp && !hasPort && !listed && !UNLISTED_SUFFIX.test(host) && !/^www\..+\./.test(host)) return null
  return isIp || port ? toSeed(`http://${text}`, false) : toSeed(`https://${text}`, true)
}

/** Drops the punctuation of the sentence round an address, but not a bracket that the address opened itself. */
function trimEnd(text: string, opening: string): string {
  const occurrences = (character: string): number => text.split(character).length
  for (;;) {
    const last = text.at(-1) ?? ''
    const opener = CLOSERS[last]
    const foreign = opener
      ? occurrences(opener) < occurrences(last)
      : /[.,;:!?'’‘…|]/.test(last) || (/[*_]/.test(last) && opening.includes(last))
    if (!foreign) return text
    text = text.slice(0, -1)
  }
}

function toSeed(text: string, bare: boolean): Seed | null {
  const parsed = URL.parse(text)
  const login = parsed?.username ? `${unescape(parsed.username)}:${unescape(parsed.password)}` : undefined
  const url = parsed && /^[\w-]+(?:\.[\w-]+)*\.?$|^\[/.test(parsed.hostname) && addressOf(parsed)
  return url && url.length <= MAX_URL_LENGTH ? { url, bare, ...(login && { login }) } : null
}

/** A rejected line as it may be shown: short, and without a password. */
export function quotable(text: string): string {
  const safe = addressesWithoutLogins(text.slice(0, MAX_URL_LENGTH))
  return safe.length > 80 ? `${safe.slice(0, 79)}…` : safe
}
