// A study's captures as WARC 1.1. Dates and record ids follow from them, so the same study gives the same bytes.
import { createHash } from 'node:crypto'
import { STATUS_CODES } from 'node:http'
import { ALL_TIME, spanOf, type Span } from '../../../shared/period'
import { GENERATOR } from '../../../shared/version'
import { isSuccess } from '../../fetch/http/replies'
import { redirectAmong } from '../../graph/links'
import { Captures, verdictOfCapture } from '../../store/captures'
import type { CrawlReader } from '../../store/reader'
import { NOT_REQUESTED, PAGE, UNANSWERED, type ResponseRecord } from '../../store/records'
import { OWN_FIELD, ownUri } from './own-records'

interface Entry {
  type: 'warcinfo' | 'metadata' | 'response'
  at: number
  fields: Record<string, string>
  block: Buffer
}

export interface Selection {
  /** JSON */
  provenance: string
  span: Span
  has(node: number): boolean
  onProgress?(done: number, total: number): void
}

/** They describe the body as it travelled, and it is stored unpacked. */
const TRANSPORT = new Set(['content-length', 'content-encoding', 'transfer-encoding'])
const JSON_TYPE = 'application/json'

export function warcRecords(reader: CrawlReader, selection: Selection): IteratorObject<Buffer> {
  return entries(reader, selection).map(serialise)
}

function* entries(reader: CrawlReader, selection: Selection): Generator<Entry> {
  const { span } = selection
  const at = reader.period()?.to ?? reader.meta('createdAt') ?? 0
  const info = `software: ${GENERATOR}\r\nformat: WARC File Format 1.1\r\n`
  yield { type: 'warcinfo', at, fields: { 'Content-Type': 'application/warc-fields' }, block: Buffer.from(info) }
  const about = { 'WARC-Target-URI': 'urn:orbweaver:provenance', [OWN_FIELD]: 'provenance', 'Content-Type': JSON_TYPE }
  yield { type: 'metadata', at, fields: about, block: Buffer.from(selection.provenance) }

  const captures = new Captures(reader)
  const urls: string[] = []
  const responses: number[] = []
  const unanswered: number[] = []
  for (const { id, url, state, response } of reader.facts()) {
    urls.push(url)
    if (!selection.has(id)) continue
    for (const one of captures.of(id))
      if (captures.time[one]! >= span.from && captures.time[one]! < span.to) responses.push(one)
    if (!response && state !== 'queued' && state !== 'skipped') unanswered.push(id)
  }
  for (const [done, response] of Int32Array.from(responses).sort().entries()) {
    selection.onProgress?.(done, responses.length)
    yield* captureEntries(reader, response, urls)
  }
  // These have no time of their own, and belong to the period that the robot crawled last.
  const crawled = spanOf(reader.meta('robotPeriod') ?? ALL_TIME)!
  const then = Math.max(crawled.from, Math.min(at, crawled.to - 1))
  if (then < span.from || then >= span.to) return
  for (const id of unanswered) yield ownEntry('outcome', urls[id]!, then, { verdict: reader.verdict(id) })
}

function* captureEntries(reader: CrawlReader, id: number, urls: readonly string[]): Generator<Entry> {
  const response = reader.response(id)!
  // A wrapper address was never requested, and an import unwraps it anew.
  if (response.method === NOT_REQUESTED) return
  const [url, body, verdict] = [reader.addressOf(id), reader.body(id), verdictOfCapture(reader, id)]
  const isAnswer = response.method !== UNANSWERED
  // A response record without its body would be replayed as an empty file, or hide what stood in the way.
  if (!body && (!isAnswer || isSuccess(response.status) || verdict.cause === 'stand-in' || verdict.cause === 'login')) {
    const location = urls[redirectAmong(reader.targets(id))]
    const outcome = { verdict, response: isAnswer ? response : undefined, location }
    if (verdict.state !== 'queued') yield ownEntry('outcome', url, response.startedAt, outcome)
    return
  }
  // A route shares its response with the page that it is a route of.
  if (!url.includes('#')) yield responseEntry(url, response, body, verdict.cause === 'size')
  const rendered = (reader.page(id)?.flags ?? 0) & PAGE.rendered && reader.document(id, 'rendered')
  if (!rendered) return
  yield ownEntry('rendered', url, response.startedAt, {
    response,
    served: body!.toString('base64'),
    html: String(rendered),
  })
}

function ownEntry(kind: string, url: string, at: number, content: object): Entry {
  const fields = { 'WARC-Target-URI': ownUri(kind, url), [OWN_FIELD]: kind, 'Content-Type': JSON_TYPE }
  return { type: 'metadata', at, fields, block: Buffer.from(JSON.stringify(content)) }
}

function responseEntry(
  url: string,
  { status, headers, startedAt }: ResponseRecord,
  body: Buffer | undefined,
  isPartial: boolean,
): Entry {
  const payload = body ?? Buffer.alloc(0)
  const lines = [`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`]
  for (const [name, values] of Object.entries(headers)) {
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || (name === 'content-length' && values === String(payload.length)))
      continue
    const written = TRANSPORT.has(name) ? `x-archive-orig-${name}` : name
    for (const value of values.split('\n')) lines.push(`${written}: ${value.replaceAll('\r', ' ')}`)
  }
  lines.push(`content-length: ${payload.length}`, '', '')
  const fields = {
    'WARC-Target-URI': url,
    'WARC-Payload-Digest': digestOf(payload),
    // The bodies of redirects and errors are not kept.
    ...((body ? isPartial : headers['content-length'] !== '0') && { 'WARC-Truncated': 'unspecified' }),
    'Content-Type': 'application/http; msgtype=response',
  }
  const block = Buffer.concat([Buffer.from(lines.join('\r\n'), 'latin1'), payload])
  return { type: 'response', at: startedAt, fields, block }
}

function serialise({ type, at, fields, block }: Entry): Buffer {
  const described = {
    'WARC-Type': type,
    'WARC-Date': new Date(at).toISOString(),
    ...fields,
    'WARC-Block-Digest': digestOf(block),
    'Content-Length': block.length,
  }
  const head = Object.entries(described)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('')
  const start = `WARC/1.1\r\nWARC-Record-ID: <urn:uuid:${uuidOf(head)}>\r\n${head}\r\n`
  return Buffer.concat([Buffer.from(start), block, Buffer.from('\r\n\r\n')])
}

/** A version 8 UUID (RFC 9562) made from a hash. */
function uuidOf(text: string): string {
  const hex = createHash('sha256').update(text).digest('hex')
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')
}

/** SHA-1 in base 32, by which archives recognise each other's duplicates. */
function digestOf(bytes: Buffer): string {
  const digits = BigInt(`0x${createHash('sha1').update(bytes).digest('hex')}`).toString(32)
  return `sha1:${digits.padStart(32, '0').replace(/./g, (digit) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'[parseInt(digit, 32)]!)}`
}
