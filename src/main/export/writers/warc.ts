// WARC 1.1. Dates and record ids follow from the crawl, so the same crawl gives the same bytes.
import { createHash } from 'node:crypto'
import { STATUS_CODES } from 'node:http'
import { gzipSync } from 'node:zlib'
import { GENERATOR } from '../../../shared/version'
import { isSuccess } from '../../fetch/http/replies'
import { writeWhole } from '../../files/write-whole'
import { edgesOf, KIND, kindOf, nodeOf, redirectAmong } from '../../graph/links'
import { NOT_REQUESTED, PAGE, type ResponseRecord } from '../../store/records'
import type { Export } from '../export'
import { provenanceJson } from '../provenance'
import { OWN_FIELD, ownUri } from '../../import/warc/own-records'

interface Entry {
  type: 'warcinfo' | 'metadata' | 'response'
  at: number
  fields: Record<string, string>
  block: Buffer
}

/** They describe the body as it travelled, and it is stored unpacked. */
const TRANSPORT = new Set(['content-length', 'content-encoding', 'transfer-encoding'])
const JSON_TYPE = 'application/json'

export default function writeWarc(source: Export): Promise<void> {
  const { output } = source.request
  // Each record is packed alone, so that an index can point into the file.
  const pack = /\.gz$/i.test(output) ? gzipSync : (bytes: Buffer): Buffer => bytes
  const chunks = entries(source).map((entry) => pack(serialise(entry)))
  return writeWhole(output, chunks, source.job.signal)
}

function* entries(source: Export): Generator<Entry> {
  const { analysis, job } = source
  const { graph, reader } = analysis
  const at = reader.period()?.to ?? reader.meta('createdAt') ?? 0
  const info = `software: ${GENERATOR}\r\nformat: WARC File Format 1.1\r\n`
  yield { type: 'warcinfo', at, fields: { 'Content-Type': 'application/warc-fields' }, block: Buffer.from(info) }
  const about = { 'WARC-Target-URI': 'urn:orbweaver:provenance', [OWN_FIELD]: 'provenance', 'Content-Type': JSON_TYPE }
  yield { type: 'metadata', at, fields: about, block: Buffer.from(provenanceJson(source)) }

  const ids = [...withAssets(source)].filter((id) => !graph.excluded[id]).sort((a, b) => order(a) - order(b) || a - b)
  function order(id: number): number {
    return graph.response[id] || 2 ** 31
  }
  for (const [done, id] of ids.entries()) {
    job.progress(done, ids.length, 'Writing records')
    const url = graph.urls[id]!
    const response = reader.response(graph.response[id]!)
    const body = reader.body(graph.response[id]!)
    const state = graph.state(id)
    // A wrapper address was never requested, and an import unwraps it anew.
    if (response?.method === NOT_REQUESTED) continue
    const rendered = graph.flags[id]! & PAGE.rendered && reader.document(graph.response[id]!, 'rendered')
    if (response && (body || !isSuccess(response.status))) {
      // A route shares its response with the page that it is a route of.
      if (!url.includes('#')) yield responseEntry(url, response, body)
      if (rendered)
        yield ownEntry('rendered', url, response.startedAt, {
          response,
          served: body!.toString('base64'),
          html: String(rendered),
        })
    } else if (state !== 'queued' && (response || state !== 'skipped')) {
      // A response record without its body would be replayed as an empty file.
      const location = graph.urls[redirectAmong(edgesOf(analysis.measures.links, id))]
      yield ownEntry('outcome', url, response?.startedAt ?? at, { verdict: reader.verdict(id), response, location })
    }
  }
}

function ownEntry(kind: string, url: string, at: number, content: object): Entry {
  const fields = { 'WARC-Target-URI': ownUri(kind, url), [OWN_FIELD]: kind, 'Content-Type': JSON_TYPE }
  return { type: 'metadata', at, fields, block: Buffer.from(JSON.stringify(content)) }
}

/** A page that a filter lets through takes its images and styles along. */
function withAssets({ analysis: { graph, measures, reader }, ids, request }: Export): Set<number> {
  const chosen = new Set(ids)
  const embedded = new Set<number>()
  for (const id of request.filter ? ids : []) {
    for (const edge of edgesOf(measures.links, id)) if (kindOf(edge) === KIND.embed) embedded.add(nodeOf(edge))
  }
  for (const id of embedded.difference(chosen))
    if (!graph.isPage[id] && reader.body(graph.response[id]!)) chosen.add(id)
  return chosen
}

function responseEntry(url: string, { status, headers, startedAt }: ResponseRecord, body: Buffer | undefined): Entry {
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
    ...(!body && headers['content-length'] !== '0' && { 'WARC-Truncated': 'unspecified' }),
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
