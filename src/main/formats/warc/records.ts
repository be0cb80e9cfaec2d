// The framing of WARC 1.0 and 1.1 (ISO 28500), and of the HTTP messages inside.
import { InputError } from '../../../shared/errors'
import type { Headers } from '../../readers'
import { BrokenArchive, ByteReader, cutOff, fileBytes } from './bytes'

const MAX_HEAD = 256 * 1024
const VERSION = /^WARC\/\d+\.\d+\s*$/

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
export async function* warcRecords(
  path: string,
  onRead: (size: number) => void,
  onStray: () => void,
): AsyncGenerator<WarcRecord> {
  const source = fileBytes(path, onRead)
  const bytes = new ByteReader(source)
  const nextLine = async (): Promise<string> => {
    const line = await bytes.line(MAX_HEAD)
    if (line.at(-1) !== 10 && line.length < MAX_HEAD) throw cutOff()
    return line.toString()
  }
  try {
    let isFirst = true
    for (let line; (line = (await bytes.line(MAX_HEAD)).toString('latin1'));) {
      if (/^[\s\0]*$/.test(line)) continue
      if (!VERSION.test(line)) {
        if (isFirst) throw notAnArchive(path, line)
        if ('WARC/1.'.startsWith(line)) throw cutOff()
        onStray()
        continue
      }
      isFirst = false
      const fields = await readFields(nextLine)
      if (!fields) throw new BrokenArchive('is damaged')
      if (!/^\d{1,15}$/.test(fields['content-length'] ?? '')) {
        onStray()
        continue
      }
      const record = new WarcRecord(fields, bytes)
      yield record
      await record.finish()
    }
    if (isFirst) throw new BrokenArchive('is empty')
  } finally {
    await source.return(undefined)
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

function notAnArchive(path: string, start: string): InputError {
  let advice = ''
  if (start.startsWith('PK\x03\x04')) advice = ' It is a ZIP or WACZ file: unpack it, and import the WARC files in it.'
  if (start.startsWith('filedesc:')) advice = ' It has the older ARC format: convert it to WARC first.'
  if (/^(?:\x28\xb5\x2f\xfd|\x5d\x2a\x4d\x18)/.test(start)) advice = ' It is packed with Zstandard: unpack it first.'
  return new InputError(`${path} is not a WARC file.${advice}`)
}
