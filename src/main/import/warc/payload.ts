// From an HTTP body as it was archived to the bytes of the page.
import { decompress, tooLarge } from '../../fetch/http/decompress'
import { RequestFailure } from '../../fetch/http/failures'
import type { Headers } from '../../readers'
import { pageTypeOf } from '../../files/decode'

/** Some archivers undo an encoding and keep its header, so the bytes have the last word. Throws RequestFailure. */
export async function decodePayload(raw: Buffer, headers: Headers, limit: number): Promise<Buffer> {
  const transfer = headers['transfer-encoding'] ?? ''
  const whole = /chunked/i.test(transfer) ? dechunk(raw) : raw
  const body = await decompress(whole, `${headers['content-encoding'] ?? ''},${transfer}`, limit).catch(
    (error: unknown) => {
      const isPlain = error instanceof RequestFailure && error.verdict.cause === 'compression' && isText(whole)
      if (isPlain) return whole
      throw error
    },
  )
  if (body.length > limit) throw tooLarge(limit)
  return body
}

const isText = (bytes: Buffer): boolean => pageTypeOf(undefined, bytes) !== null || bytes.includes('<html')

/** Gives what there is of a body that stops early, and a body that is not in chunks as it is. */
export function dechunk(raw: Buffer): Buffer {
  const body = Buffer.allocUnsafe(raw.length)
  let size = 0
  for (let at = 0; at < raw.length;) {
    const start = raw.indexOf(10, at) + 1
    const header = /^([\da-f]{1,16})[ \t]*(?:;.*)?\r?\n$/i.exec(raw.toString('latin1', at, Math.min(start, at + 1024)))
    const end = start + parseInt(header?.[1] ?? '', 16)
    const isClosed = end >= raw.length || raw[end] === 13 || raw[end] === 10
    if (!header || (!isClosed && end > start)) return at ? body.subarray(0, size) : raw
    if (end === start) break
    size += raw.copy(body, size, start, Math.min(end, raw.length))
    at = end + (raw[end] === 13 ? 2 : 1)
  }
  return body.subarray(0, size)
}
