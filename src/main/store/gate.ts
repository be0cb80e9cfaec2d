// The one gate for secrets. A crawl file is passed around, so nothing that opens a door may enter it, and what an
// earlier release let in is not read out again.
import type { Codes, SiteRecord } from '../../shared/corpus'
import { addressesWithoutLogins, isSecretName, isTokenName, withoutLogins } from '../../shared/secrets'
import type { Headers } from '../readers'

/** Also under the prefix that an archive gives them. */
const SECRET_HEADER =
  /cookie\d?$|authorization$|authentication-info$|(?:^|-)(?:token|api-?key|session(?:-?id)?|jwt|secret)$/

export function safeHeaders(headers: Headers): Headers {
  const kept: Headers = {}
  for (const name in headers) if (!isSecretHeader(name)) kept[name] = withoutLogins(headers[name]!)
  return kept
}

const secretHeaders = new Map<string, boolean>()

/** Every response has much the same names. */
function isSecretHeader(name: string): boolean {
  if (secretHeaders.size > 1000) secretHeaders.clear()
  if (!secretHeaders.has(name)) secretHeaders.set(name, SECRET_HEADER.test(name.toLowerCase()) || isTokenName(name))
  return secretHeaders.get(name)!
}

export function safeCodes(codes: Codes): Codes {
  const kept = Object.entries(codes).filter(([name]) => !isSecretName(name))
  return Object.fromEntries(kept.map(([name, value]) => [name, withoutLogins(value)]))
}

export function safeSite(site: SiteRecord): SiteRecord {
  const [prefixes, start] = [site.prefixes.map(addressesWithoutLogins), site.start.map(addressesWithoutLogins)]
  return { ...site, prefixes, start, codes: safeCodes(site.codes) }
}

/** For `JSON.stringify` and `JSON.parse` of a study's record, whose entries quote codes and addresses. */
export function safeEntry(this: unknown, key: string, value: unknown): unknown {
  if (typeof value === 'string') return withoutLogins(value)
  if (!value || typeof value !== 'object') return value
  const { name } = this as { name?: unknown }
  if (key === 'values' && typeof name === 'string' && isSecretName(name)) return []
  if (!Array.isArray(value)) return key === 'codes' ? safeCodes(value as Codes) : value
  const list = value as unknown[]
  if (key === 'codes') return list.filter((code) => !isSecretName(String([code].flat()[0])))
  if (key === 'pages') return list.filter((code) => !Array.isArray(code) || !isSecretName(String(code[1])))
  if (!/^(?:start|prefixes|seeds)$/.test(key)) return list
  return list.map((item) => (typeof item === 'string' ? addressesWithoutLogins(item) : item))
}

const MARKUP = /^(?:\xef\xbb\xbf)?\s*</
const FIELD = /<(?:input|meta)\s[^<>]{1,2000}>/gi
const NAME = /\sname\s*=\s*["']?([^\s"'>]+)/i
const VALUE = /\s(?:value|content)\s*=\s*(?:"([^"]+)|'([^']+)|([^\s"'>]+))/i
/** What stands before the `@`. */
const LINKED_LOGIN = /\s(?:href|src|action)\s*=\s*["']?(?:https?:|ftp:)?\/\/[^\s/?#@:"'<>]*:([^\s/?#"'<>]+)$/i
const LOGIN_LENGTH = 300

/** A page in which x's stand for the tokens of its forms and the passwords of its links. Any other body is as it was. */
export function safeBody(body: Uint8Array): Buffer {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length)
  if (!MARKUP.test(bytes.toString('latin1', 0, 200))) return bytes
  const text = bytes.toString('latin1')
  let safe: Buffer | undefined
  const mask = (end: number, { length }: string): void =>
    void (safe ??= Buffer.from(bytes)).fill('x', end - length, end)
  for (const { 0: tag, index } of text.matchAll(FIELD)) {
    const isSecret = isTokenName(NAME.exec(tag)?.[1] ?? '') || /\stype\s*=\s*["']?password/i.test(tag)
    const value = isSecret && VALUE.exec(tag)
    if (value) mask(index + value.index + value[0].length, value[1] ?? value[2] ?? value[3]!)
  }
  for (let from = 0, at; (at = text.indexOf('@', from)) >= 0; from = at + 1) {
    const login = LINKED_LOGIN.exec(text.slice(Math.max(from, at - LOGIN_LENGTH), at))
    if (!login) continue
    // A password may hold an @ itself.
    const rest = /^[^\s/?#"'<>]*(?=@)/.exec(text.slice(at, at + LOGIN_LENGTH))![0]
    mask(at + rest.length, login[1]! + rest)
  }
  return safe ?? bytes
}
