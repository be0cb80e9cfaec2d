// The framing of WARC (ISO 28500) and of its forerunner ARC, and of the HTTP messages inside.
import { InputError } from '../../../shared/errors'
import type { Headers } from '../../readers'
import { BrokenArchive, ByteReader, cutOff } from './bytes'

const MAX_HEAD = 256 * 1024
const VERSION = /^WARC\/\d+\.\d+\s*$/
/** Address, IP address, date, media type, the further fields of version 2, and length. An address may hold spaces. */
const ARC_LINE = /^(\w+:.{0,8192}?) [\da-f.:-]* (\d{14})\d{0,3} (?:.{0,9000} )?(\d{1,15})\s*$/i

/** By the first line of a file. */
export function formatOf(line: string): 'warc' | 'arc' | null {
  return VERSION.test(line) ? 'warc' : line.startsWith('filedesc:') ? 'arc' : null
}

/** Can be read only until the next record is asked for. */
export class WarcRecord {
  private readonly end: number

  constructor(
    readonly fields: Headers,
    private readonly bytes: ByteReader,
  ) {
    this.end = bytes.position + Number(fields['content-length'])
  }

  get type(): string {
    return this.fields['warc-type']?.toLowerCase() ?? ''
  }

  /** The bytes of its block that are not read yet. */
  get left(): number {
    return this.end - this.bytes.position
  }

  async line(): Promise<string> {
    return (await this.bytes.line(Math.min(this.left, MAX_HEAD))).toString('latin1')
  }

  /** Null if the block is no HTTP response. */
  async response(): Promise<{ status: number; headers: Headers } | null> {
    for (;;) {
      const status = Number(/^HTTP\/[\d.]+ +(\d{3})\b/i.exec(await this.line())?.[1])
      // As in a live crawl, header values are bytes, one to a character.
      const headers = status ? await readFields(() => this.line()) : null
      if (!headers) return null
      if (status >= 200) return { status, headers }
    }
  }

  rest(): Promise<Buffer> {
    return this.bytes.read(this.left)
  }

  /** Throws if the record is not all there. */
  finish(): Promise<void> {
    return this.bytes.pass(this.left)
  }
}

/** Throws BrokenArchive where reading cannot go on. `onStray` is told of bytes that belong to no record. */
export async function* recordsIn(
  name: string,
  content: AsyncGenerator<Buffer>,
  onStray: () => void,
): AsyncGenerator<WarcRecord> {
  const bytes = new ByteReader(content)
  try {
    let format: ReturnType<typeof formatOf> = null
    for (let line; (line = (await bytes.line(MAX_HEAD)).toString('latin1'));) {
      if (/^[\s\0]*$/.test(line)) continue
      format ??= formatOf(line)
      if (!format) throw notAnArchive(name, line)
      const fields = format === 'warc' ? await warcFields(line, bytes) : arcFields(line)
      if (!fields || !/^\d{1,15}$/.test(fields['content-length'] ?? '')) {
        onStray()
        continue
      }
      const record = new WarcRecord(fields, bytes)
      yield record
      await record.finish()
    }
    if (!format) throw new BrokenArchive('is empty')
  } finally {
    await content.return(undefined)
  }
}

/** The head of the record that begins with this line. Null if none does. */
async function warcFields(firstLine: string, bytes: ByteReader): Promise<Headers | null> {
  if ('WARC/1.'.startsWith(firstLine)) throw cutOff()
  if (!VERSION.test(firstLine)) return null
  const fields = await readFields(async () => {
    const line = await bytes.line(MAX_HEAD)
    if (line.at(-1) !== 10 && line.length < MAX_HEAD) throw cutOff()
    return line.toString()
  })
  if (!fields) throw new BrokenArchive('is damaged')
  return fields
}

/** The head of an ARC record is one line. It is given the names that WARC has for the same things. */
function arcFields(line: string): Headers | null {
  if (!line.endsWith('\n') && line.length < MAX_HEAD) throw cutOff()
  const [, url, date, length] = ARC_LINE.exec(Buffer.from(line, 'latin1').toString()) ?? []
  if (!url) return null
  return {
    'warc-type': url.startsWith('filedesc:') ? 'warcinfo' : 'response',
    'warc-target-uri': url,
    'warc-date': date!.replace(/(....)(..)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:$6Z'),
    'content-length': length!,
  }
}

/** Reads `Name: value` lines up to an empty one. Null if they go on past the limit. */
async function readFields(nextLine: () => Promise<string>): Promise<Headers | null> {
  const fields = new Map<string, string>()
  let name = ''
  for (let size = 0; size < MAX_HEAD;) {
    const line = await nextLine()
    if (/^\r?\n?$/.test(line)) return Object.fromEntries(fields)
    size += line.length
    const colon = line.indexOf(':')
    if (name && /^[ \t]/.test(line)) {
      fields.set(name, `${fields.get(name)} ${trim(line)}`)
    } else if (colon > 0) {
      name = trim(line.slice(0, colon)).toLowerCase()
      const value = trim(line.slice(colon + 1))
      fields.set(name, fields.has(name) ? `${fields.get(name)}\n${value}` : value)
    }
  }
  return null
}

/** Unlike `String.trim`, this keeps the byte 0xA0, which may end a UTF-8 letter. */
function trim(text: string): string {
  let [start, end] = [0, text.length]
  while (start < end && text.charCodeAt(start) <= 32) start++
  while (end > start && text.charCodeAt(end - 1) <= 32) end--
  return text.slice(start, end)
}

function notAnArchive(name: string, start: string): InputError {
  const isZstandard = /^(?:\x28\xb5\x2f\xfd|\x5d\x2a\x4d\x18)/.test(start)
  const advice = isZstandard ? ' It is packed with Zstandard: unpack it first.' : ''
  return new InputError(
    `${name} is not a WARC file, nor a WACZ, ARC or crawl file, a network (GEXF, GraphML, node-link JSON, or a table with the columns Source and Target) or a corpus table.${advice}`,
  )
}
