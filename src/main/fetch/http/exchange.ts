// One request on one connection, up to the last byte of its reply.
import type { Dispatcher } from 'undici'
import { mediaTypeOf } from '../../files/decode'
import type { Headers } from '../../readers'
import type { FetchRequest } from '../fetcher'
import type { Connection, Message } from './connections'
import { codingsOf, decompress, tooLarge } from './decompress'
import { RequestFailure } from './failures'
import { proxyRefusal } from './proxies'

/** An unwanted body up to this size is drained, which is cheaper for the server than a new connection. */
const DRAIN = { bytes: 64 * 1024, ms: 250 }
/** So much of an error page shows whether it is a bot check or a sign-in. */
const ERROR_PAGE = { bytes: 256 * 1024, ms: 1000 }
/** How deflate data ends when its server flushed it and never finished it. */
const FLUSHED = Buffer.of(0, 0, 0xff, 0xff)

interface Received {
  headers: Headers
  /** Null when the body is not wanted. */
  chunks: Buffer[] | null
  isError?: boolean
  /** Whether the reply came to its end, or was left early on purpose. */
  ending: 'whole' | 'left' | Error
}

/** Gives the unpacked body, or null if it is not wanted. The connection is closed unless the reply came whole. */
export async function exchange(
  connection: Connection,
  message: Message,
  request: FetchRequest,
  signal: AbortSignal,
  onHead: (status: number, headers: Headers) => void,
): Promise<Buffer | null> {
  const { headers, chunks, isError, ending } = await receive(connection, message, request, signal, onHead)
  if (ending !== 'whole') connection.close()
  if (!chunks) return null
  const bytes = chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks)
  const encoding = headers['content-encoding']
  if (isError) return decompress(bytes, encoding, 8 * ERROR_PAGE.bytes, true).catch(() => null)
  if (typeof ending === 'string') {
    const partial = ending === 'left' || bytes.subarray(-FLUSHED.length).equals(FLUSHED)
    return encoding ? decompress(bytes, encoding, request.maxBytes, partial) : bytes
  }
  // Compressed data marks its own end, so it can be whole where the stated length was wrong.
  if (!bytes.length || !codingsOf(encoding).length) throw ending
  return decompress(bytes, encoding, request.maxBytes, false).catch((error: RequestFailure) => {
    throw error.verdict.cause === 'size' ? error : ending
  })
}

function receive(...[connection, message, request, signal, onHead]: Parameters<typeof exchange>): Promise<Received> {
  const { maxBytes, truncate } = request
  let head: Omit<Received, 'ending'> | undefined
  let size = 0
  let drainTimer: NodeJS.Timeout | undefined
  return new Promise((resolve, reject) => {
    const end = (ending: Received['ending']): void => {
      clearTimeout(drainTimer)
      signal.removeEventListener('abort', cancel)
      if (head) resolve({ ...head, ending })
      else reject(ending)
    }
    const cancel = (): void => end(signal.reason)
    signal.addEventListener('abort', cancel)
    if (signal.aborted) return cancel()
    connection.send(message, {
      onRequestStart() {},
      onResponseStart(_, status, raw) {
        if (status === 407 && connection.forwarder) return end(proxyRefusal(status))
        const headers = joinHeaders(raw)
        const length = Number(headers['content-length'])
        onHead(status, headers)
        if (message.method !== 'HEAD' && status < 300 && isWanted(request, headers)) {
          if (length > maxBytes && !truncate) return end(tooLarge(maxBytes))
          head = { headers, chunks: [] }
        } else if (request.errorPage && message.method !== 'HEAD' && mayHideSomething(status, headers)) {
          head = { headers, chunks: [], isError: true }
          drainTimer = setTimeout(end, ERROR_PAGE.ms, 'left')
        } else {
          head = { headers, chunks: null }
          if (message.method !== 'HEAD' && status < 300 && !(length <= DRAIN.bytes)) end('left')
          else drainTimer = setTimeout(end, DRAIN.ms, 'left')
        }
      },
      onResponseData(_, chunk) {
        head?.chunks?.push(chunk)
        if ((size += chunk.length) <= (head?.isError ? ERROR_PAGE.bytes : head?.chunks ? maxBytes : DRAIN.bytes)) return
        if (truncate || !head?.chunks || head.isError) return end('left')
        head = undefined
        end(tooLarge(maxBytes))
      },
      onResponseEnd: () => end('whole'),
      onResponseError: (_, error) => end(error),
    } satisfies Dispatcher.DispatchHandler)
  })
}

function isWanted({ types }: FetchRequest, headers: Headers): boolean {
  if (!types) return true
  const type = mediaTypeOf(headers['content-type'])
  return types.includes(type) || types.includes(type.replace(/\/.*/, '/*'))
}

function mayHideSomething(status: number, headers: Headers): boolean {
  return status >= 400 && status !== 404 && status !== 410 && /html|^$/.test(mediaTypeOf(headers['content-type']))
}

function joinHeaders(raw: Dispatcher.ResponseData['headers']): Headers {
  const headers: Headers = {}
  for (const name of Object.keys(raw)) {
    const value = raw[name] ?? ''
    headers[name] = typeof value === 'string' ? value : value.join('\n')
  }
  return headers
}
