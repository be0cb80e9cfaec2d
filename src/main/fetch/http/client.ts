// The fetcher that speaks HTTP from this machine.
import type { Dispatcher } from 'undici'
import type { Settings } from '../../../shared/settings'
import { GENERATOR } from '../../../shared/version'
import type { Headers } from '../../readers'
import { hostOf, originOf } from '../../graph/url'
import { mediaTypeOf } from '../../files/decode'
import type { ResponseRecord } from '../../store/records'
import type { Fetcher, FetchRequest, Reply } from '../fetcher'
import { Session } from '../session'
import { knownAddress } from './addresses'
import { Connections, type ConnectionOptions } from './connections'
import { ACCEPT_ENCODING, decompress, tooLarge } from './decompress'
import { failed, RequestFailure, verdictOfError } from './failures'

export type { Reply }
export type Request = FetchRequest & { wants?(headers: Headers): boolean }

export interface ClientOptions extends ConnectionOptions {
  settings(): Pick<Settings, 'timeout' | 'contact'>
  session?: Session
  logins?: ReadonlyMap<string, string>
  now(): number
}

const ACCEPT = 'text/html,application/xhtml+xml,text/plain;q=0.9,*/*;q=0.5'
/** An unwanted body up to this size is drained, which is cheaper for the server than a new connection. */
const DRAIN = { bytes: 64 * 1024, ms: 250 }

export class HttpClient implements Fetcher {
  private readonly connections: Connections
  private readonly session: Session
  private readonly inFlight = new Set<AbortController>()

  constructor(private readonly options: ClientOptions) {
    this.connections = new Connections(options)
    this.session = options.session ?? new Session(options.logins)
  }

  send(request: Request): Promise<Reply> {
    return this.fetch(request)
  }

  async fetch(request: Request, cancel?: AbortSignal): Promise<Reply> {
    const { method = 'GET' } = request
    const url = request.url.split('#', 1)[0]!
    const { timeout } = this.options.settings()
    const origin = originOf(url)
    const host = hostOf(url)
    const controller = new AbortController()
    const late = (): void => controller.abort(new RequestFailure(failed('timeout', `Timed out after ${timeout} s`)))
    const timer = setTimeout(late, timeout * 1000)
    this.inFlight.add(controller)
    const startedAt = this.options.now()
    let response: ResponseRecord | null = null
    try {
      const address = knownAddress(host)
      if (address) this.options.guard.check(host, [address])
      const signal = cancel ? AbortSignal.any([controller.signal, cancel]) : controller.signal
      signal.throwIfAborted()
      const options = {
        origin,
        path: url.slice(origin.length),
        method,
        body: request.body,
        headers: this.headersFor(request),
        signal,
      }
      const reply = await unlessAborted(this.connections.dispatcherFor(origin, host).request(options), signal)
      const headers = joinHeaders(reply.headers)
      response = { method, startedAt, elapsed: this.options.now() - startedAt, status: reply.statusCode, headers }
      this.session.keep(url, headers['set-cookie'])
      if (method === 'HEAD' || reply.statusCode >= 300 || !(request.wants?.(headers) ?? isWanted(request, headers))) {
        await discard(reply, headers)
        return { response, body: null, failure: null }
      }
      const body = await readBody(reply, headers, request)
      response.elapsed = this.options.now() - startedAt
      return { response, body, failure: null }
    } catch (error) {
      return { response, body: null, failure: verdictOfError(controller.signal.reason ?? error, host) }
    } finally {
      clearTimeout(timer)
      this.inFlight.delete(controller)
    }
  }

  cookiesFor(url: string): string {
    return this.session.cookiesFor(url)
  }

  async close(): Promise<void> {
    for (const controller of this.inFlight) controller.abort()
    await this.connections.close()
  }

  private headersFor({ url, headers }: Request): Headers {
    const contact = this.options.settings().contact.trim().toWellFormed()
    return {
      'user-agent': contact ? `${GENERATOR} (+${contact.replace(/[^ -~]+/g, encodeURI)})` : GENERATOR,
      accept: ACCEPT,
      'accept-encoding': ACCEPT_ENCODING,
      ...this.session.headersFor(url),
      ...headers,
    }
  }
}

function isWanted({ types }: FetchRequest, headers: Headers): boolean {
  if (!types) return true
  const type = mediaTypeOf(headers['content-type'])
  return types.includes(type) || types.includes(type.replace(/\/.*/, '/*'))
}

/** undici notices an abort only once it has a connection. */
function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason))
    promise.then(resolve, reject)
  })
}

function joinHeaders(raw: Dispatcher.ResponseData['headers']): Headers {
  const headers: Headers = {}
  for (const name of Object.keys(raw)) {
    const value = raw[name] ?? ''
    headers[name] = typeof value === 'string' ? value : value.join('\n')
  }
  return headers
}

async function discard({ body, statusCode }: Dispatcher.ResponseData, headers: Headers): Promise<void> {
  body.on('error', () => {})
  if (statusCode < 300 && !(Number(headers['content-length']) <= DRAIN.bytes)) return void body.destroy()
  await body.dump({ limit: DRAIN.bytes, signal: AbortSignal.timeout(DRAIN.ms) }).catch(() => {})
}

async function readBody({ body }: Dispatcher.ResponseData, headers: Headers, request: Request): Promise<Buffer> {
  const { maxBytes, truncate } = request
  const chunks: Buffer[] = []
  let size = 0
  await new Promise<void>((resolve, reject) => {
    const overflow = (): void => {
      if (truncate) resolve()
      else reject(tooLarge(maxBytes))
      body.destroy()
    }
    body.on('error', reject).on('end', resolve)
    if (!truncate && Number(headers['content-length']) > maxBytes) return overflow()
    body.on('data', (chunk: Buffer) => {
      chunks.push(chunk)
      if ((size += chunk.length) > maxBytes) overflow()
    })
  })
  const bytes = chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks, size)
  return headers['content-encoding'] ? decompress(bytes, headers['content-encoding'], maxBytes) : bytes
}
