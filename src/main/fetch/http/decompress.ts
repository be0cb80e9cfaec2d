// Undoes a Content-Encoding as a browser does: what follows the compressed data is passed over, checksums included.
import zlib from 'node:zlib'
import { codeOf } from '../../../shared/errors'
import { count } from '../../../shared/format'
import { failed, RequestFailure, skipped } from './failures'

interface Options {
  maxOutputLength: number
  /** Data that stops half way gives what there is of it. */
  partial: boolean
}

/** A frame's content, and how many bytes it took. */
type Frame = [content: Buffer, length: number]

interface Coding {
  read(bytes: Buffer, options: Options): Promise<Frame>
  /** For a coding whose frames may follow one another. */
  startsFrame?(bytes: Buffer): boolean
  /** Added after the data. */
  padding?: Buffer
}

const MAX_LAYERS = 5
const MAX_FRAMES = 20_000
const GZIP = { header: 10, trailer: 8, checksum: 2, extra: 4, name: 8, comment: 16 }
const { Z_FINISH, Z_SYNC_FLUSH } = zlib.constants

const unexpectedEnd = (): Error => Object.assign(new Error('unexpected end'), { code: 'Z_BUF_ERROR' })
const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8

type Limits = { maxOutputLength: number; finishFlush?: number }
type Decode = (bytes: Buffer, options: Limits & { info: true }, done: zlib.CompressCallback) => void

function run(decode: Decode, bytes: Buffer, options: Limits): Promise<Frame> {
  return new Promise((resolve, reject) =>
    decode(bytes, { ...options, info: true }, (error, result) => {
      if (error) return reject(error)
      const { buffer, engine } = result as unknown as { buffer: Buffer; engine: zlib.Zlib }
      resolve([buffer, engine.bytesWritten])
    }),
  )
}

function inflate(bytes: Buffer, { maxOutputLength, partial }: Options): Promise<Frame> {
  return run(zlib.inflateRaw, bytes, { maxOutputLength, finishFlush: partial ? Z_SYNC_FLUSH : Z_FINISH })
}

const gzip: Coding = {
  // zlib's own reader fails on bytes after the trailer, and cannot tell a missing trailer from missing text.
  async read(bytes, options) {
    if (!isGzip(bytes)) throw new Error('no gzip header')
    const flags = bytes[3]!
    let at = GZIP.header
    if (flags & GZIP.extra) at += 2 + bytes.readUInt16LE(at)
    for (const text of [GZIP.name, GZIP.comment]) if (flags & text) at = bytes.indexOf(0, at) + 1 || bytes.length
    if (flags & GZIP.checksum) at += 2
    const [content, length] = await inflate(bytes.subarray(at), options)
    return [content, at + length + GZIP.trailer]
  },
  startsFrame: isGzip,
}

const deflate: Coding = {
  read(bytes, options) {
    // Some servers send "deflate" without the zlib wrapper.
    const isWrapped = bytes.length > 1 && (bytes[0]! & 15) === 8 && bytes.readUInt16BE() % 31 === 0
    return inflate(bytes.subarray(isWrapped ? 2 : 0), options)
  },
}

const brotli: Coding = { read: (bytes, { maxOutputLength }) => run(zlib.brotliDecompress, bytes, { maxOutputLength }) }

const zstd: Coding = {
  async read(bytes, { maxOutputLength }) {
    const frame = await run(zlib.zstdDecompress, bytes, { maxOutputLength })
    // Node is silent about an unfinished frame, which gives itself away by taking in the padding.
    if (frame[1] === bytes.length) throw unexpectedEnd()
    return frame
  },
  startsFrame: (bytes) => /^(?:28b52ffd|5.2a4d18)$/.test(bytes.toString('hex', 0, 4)),
  padding: Buffer.of(0),
}

const CODINGS = new Map(Object.entries({ gzip, 'x-gzip': gzip, deflate, br: brotli, zstd }))

export const ACCEPT_ENCODING = 'gzip, deflate, br, zstd'

export function tooLarge(limit: number): RequestFailure {
  return new RequestFailure(skipped('size', `Larger than the size limit of ${count(limit)} bytes`))
}

/** Names that are no compression are passed over, as browsers do. */
export function codingsOf(contentEncoding: string | undefined): string[] {
  return (contentEncoding?.toLowerCase().split(/[\s,]+/) ?? []).filter((name) => CODINGS.has(name))
}

/** Throws RequestFailure. Without `partial`, data that stops half way is an error. */
export async function decompress(
  bytes: Buffer,
  contentEncoding: string | undefined,
  limit: number,
  partial = true,
): Promise<Buffer> {
  const names = codingsOf(contentEncoding)
  if (names.length > MAX_LAYERS) throw new RequestFailure(failed('compression', 'Compressed too many times over'))
  for (const name of bytes.length ? names.reverse() : []) {
    try {
      bytes = await readFrames(CODINGS.get(name)!, bytes, limit, partial)
    } catch (error) {
      if (error instanceof RequestFailure) throw error
      if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(limit)
      if (codeOf(error) === 'Z_BUF_ERROR') throw new RequestFailure(failed('reset', `The ${name} body is cut short`))
      throw new RequestFailure(failed('compression', `The body is not valid ${name} data`))
    }
  }
  return bytes
}

async function readFrames(coding: Coding, bytes: Buffer, limit: number, partial: boolean): Promise<Buffer> {
  const contents: Buffer[] = []
  let size = 0
  if (coding.padding) bytes = Buffer.concat([bytes, coding.padding])
  do {
    const [content, length] = await coding.read(bytes, { maxOutputLength: limit - size + 1, partial })
    if ((size += content.length) > limit) throw tooLarge(limit)
    if (contents.push(content) > MAX_FRAMES) {
      throw new RequestFailure(failed('compression', `Compressed in more than ${count(MAX_FRAMES)} frames`))
    }
    bytes = bytes.subarray(length)
  } while (coding.startsFrame?.(bytes))
  return contents.length === 1 ? contents[0]! : Buffer.concat(contents, size)
}
