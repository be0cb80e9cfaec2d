import { promisify } from 'node:util'
import zlib from 'node:zlib'
import { codeOf } from '../../../shared/errors'
import { count } from '../../../shared/format'
import { failed, RequestFailure, skipped } from './failures'

type Decoder = (bytes: Buffer, maxOutputLength: number) => Promise<Buffer>

// Browsers take a stream that lacks its trailer, and so do these.
const finishFlush = zlib.constants.Z_SYNC_FLUSH

const gunzip: Decoder = (bytes, maxOutputLength) => promisify(zlib.gunzip)(bytes, { maxOutputLength, finishFlush })

const inflate: Decoder = (bytes, maxOutputLength) => {
  // Some servers send "deflate" without the zlib wrapper.
  const wrapped = bytes.length > 1 && (bytes[0]! & 15) === 8 && bytes.readUInt16BE() % 31 === 0
  return promisify(wrapped ? zlib.inflate : zlib.inflateRaw)(bytes, { maxOutputLength, finishFlush })
}

const DECODERS = new Map<string, Decoder>([
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  ['deflate', inflate],
  ['br', (bytes, maxOutputLength) => promisify(zlib.brotliDecompress)(bytes, { maxOutputLength })],
  ['zstd', (bytes, maxOutputLength) => promisify(zlib.zstdDecompress)(bytes, { maxOutputLength })],
])
const MAX_LAYERS = 5

export const ACCEPT_ENCODING = 'gzip, deflate, br, zstd'

export function tooLarge(limit: number): RequestFailure {
  return new RequestFailure(skipped('size', `Larger than the size limit of ${count(limit)} bytes`))
}

/** Undoes a Content-Encoding. Names that are no compression are passed over, as browsers do. */
export async function decompress(bytes: Buffer, contentEncoding: string | undefined, limit: number): Promise<Buffer> {
  const names = (contentEncoding?.toLowerCase().split(/[\s,]+/) ?? []).filter((name) => DECODERS.has(name))
  if (names.length > MAX_LAYERS) throw new RequestFailure(failed('compression', 'Compressed too many times over'))
  for (const name of bytes.length ? names.reverse() : []) {
    try {
      bytes = await DECODERS.get(name)!(bytes, limit)
    } catch (error) {
      if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(limit)
      throw new RequestFailure(failed('compression', `The body is not valid ${name} data`))
    }
  }
  return bytes
}
