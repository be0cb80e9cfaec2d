// A body as the `bodies` table has it: one Zstandard frame, with its checksum.
import { constants, zstdDecompressSync } from 'node:zlib'
import { ZstdCompress, ZstdDecompress } from 'minizlib'
import { safeBody } from './gate'

/** A hash table that stays in the processor's nearest cache is a fifth quicker, for 1% more bytes. */
const params = {
  [constants.ZSTD_c_compressionLevel]: 1,
  [constants.ZSTD_c_hashLog]: 12,
  [constants.ZSTD_c_checksumFlag]: 1,
}
const OPTIONS = { flush: constants.ZSTD_e_end, chunkSize: 128 * 1024, params }

/** One compressor ends a frame with each write. Setting up a new one for each page costs more than the compressing. */
let compressor: ZstdCompress | undefined

export function compressBody(body: Uint8Array): Uint8Array {
  compressor ??= new ZstdCompress({ ...OPTIONS })
  compressor.write(safeBody(body))
  // The copy drops the rest of zlib's buffer, which would otherwise travel along.
  return new Uint8Array(compressor.read()!)
}

const UNPACKING = { flush: constants.ZSTD_e_continue, chunkSize: OPTIONS.chunkSize }
let decompressor: ZstdDecompress | undefined

/** Throws if it is damaged. The shared decompressor is twice as quick, but only a known `size` shows that it got all. */
export function decompressBody(data: Uint8Array, size?: number | null): Buffer {
  if (!size) return zstdDecompressSync(data)
  decompressor ??= new ZstdDecompress({ ...UNPACKING }).on('error', () => {})
  decompressor.write(Buffer.from(data.buffer, data.byteOffset, data.length))
  const body = decompressor.read()
  if (body?.length === size) return body
  decompressor = undefined
  return zstdDecompressSync(data)
}
