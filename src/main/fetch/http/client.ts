// One request and its reply. Redirects, retries and manners are the caller's.
import { CookieJar } from 'tough-cookie'
import type { Dispatcher } from 'undici'
import type { Settings } from '../../../shared/settings'
import { GENERATOR } from '../../../shared/version'
import type { Headers } from '../../readers'
import { hostOf, originOf } from '../../graph/url'
import type { ResponseRecord, Verdict } from '../../store/records'
import { knownAddress } from './addresses'
import { Connections, type ConnectionOptions } from './connections'
import { ACCEPT_ENCODING, decompress, tooLarge } from './decompress'
import { failed, RequestFailure, verdictOfError } from './failures'

export interface Request {
  url: string
  method?: 'GET' | 'HEAD'
  headers?: Headers
  /** Whether to read the body of a 2xx reply. Other bodies are never read. */
  wants(headers: Headers): boolean
  maxBytes: number
  /** Keep the start of a body that is too long, instead of refusing it. */
  truncate?: boolean
}

export interface Reply {
  /** Null when not even the headers came. */
  response: ResponseRecord | null
  body: Buffer | null
  failure: Verdict | null
}

export interface ClientOptions extends ConnectionOptions {
  settings(): Pick<Settings, 'timeout' | 'contact'>
  /** `user:password` for each origin. */
  logins?: ReadonlyMap<string, string>
  now(): number
}

const ACCEPT = 'text/html,application/xhtml+xml,text/plain;q=0.9,*/*;q=0.5'
/** An unwanted body up to this size is drained, which is cheaper for the server than a new connection. */
const DRAIN = { bytes: 64 * 1024, ms: 250 }

export class HttpClient {
  private readonly connections: Connections
  private readonly jar = new CookieJar(undefined, { looseMode: true })
  private hasCookies = false
  private readonly inFlight = new Set<AbortController>()

  constructor(private readonly options: ClientOptions) {
    this.connections = new Connections(options)
  }

  /** Never rejects: whatever goes wrong is the reply's `failure`. */
  async send(request: Request): Promise<Reply> {
    const { url, method = 'GET' } = request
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
      const { signal } = controller
      const options = { origin, path: url.slice(origin.length), method, headers: this.headersFor(request), signal }
      const reply = await unlessAborted(this.connections.dispatcherFor(origin, host).request(options), signal)
      const headers = joinHeaders(reply.headers)
      response = { method, startedAt, elapsed: this.options.now() - startedAt, status: reply.statusCode, headers }
      this.keepCookies(url, headers['set-cookie'])
      if (method === 'HEAD' || reply.statusCode >= 300 || !request.wants(headers)) {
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
    return this.hasCookies ? this.jar.getCookieStringSync(url) : ''
  }

  async close(): Promise<void> {
    for (const controller of this.inFlight) controller.abort()
    await this.connections.close()
  }

  private headersFor({ url, headers }: Request): Headers {
    const contact = this.options.settings().contact.trim().toWellFormed()
    const login = this.options.logins?.get(originOf(url))
    const cookie = this.cookiesFor(url)
    return {
      'user-agent': contact ? `${GENERATOR} (+${contact.replace(/[^ -~]+/g, encodeURI)})` : GENERATOR,
      accept: ACCEPT,
      'accept-encoding': ACCEPT_ENCODING,
      ...(login && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }),
      ...(cookie && { cookie }),
      ...headers,
    }
  }

  private keepCookies(url: string, lines: string | undefined): void {
    for (const line of lines?.split('\n') ?? []) {
      if (line.length <= 4096 && this.jar.setCookieSync(line, url, { ignoreError: true })) this.hasCookies = true
    }
  }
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
