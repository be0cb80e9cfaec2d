// The fetcher that speaks HTTP from this machine.
import type { Settings } from '../../../shared/settings'
import { GENERATOR } from '../../../shared/version'
import { hostOf, normaliseUrl, originOf } from '../../graph/url'
import type { Headers } from '../../readers'
import type { ResponseRecord } from '../../store/records'
import type { Fetcher, FetchRequest, Reply } from '../fetcher'
import { Session } from '../session'
import { knownAddress } from './addresses'
import { Connections } from './connections'
import { ACCEPT_ENCODING } from './decompress'
import type { DialerOptions } from './dialer'
import { exchange } from './exchange'
import { CANCELLED, failed, RequestFailure, verdictOfError } from './failures'
import { locationOf } from './replies'

export interface ClientOptions extends DialerOptions {
  settings(): Pick<Settings, 'timeout' | 'contact'>
  session?: Session
  now(): number
}

type Credentials = Pick<Session, 'headersFor' | 'keep'>

const ACCEPT = 'text/html,application/xhtml+xml,text/plain;q=0.9,*/*;q=0.5'
const CERTIFICATE = { maxBytes: 64 * 1024, redirects: 3 }

export class HttpClient implements Fetcher {
  private readonly connections: Connections
  private readonly session: Session
  private readonly inFlight = new Set<() => void>()

  constructor(private readonly options: ClientOptions) {
    this.connections = new Connections(options, (url) => this.downloadCertificate(url))
    this.session = options.session ?? new Session()
  }

  async fetch(request: FetchRequest, signal?: AbortSignal, session: Credentials = this.session): Promise<Reply> {
    const { now, guard, settings } = this.options
    const { method = 'GET', body } = request
    const { timeout } = settings()
    const url = request.url.split('#', 1)[0]!
    const origin = originOf(url)
    const controller = new AbortController()
    const late = (): void => controller.abort(new RequestFailure(failed('timeout', `Timed out after ${timeout} s`)))
    const cancel = (): void => controller.abort(new RequestFailure(CANCELLED))
    const timer = setTimeout(late, timeout * 1000)
    this.inFlight.add(cancel)
    signal?.addEventListener('abort', cancel)
    if (signal?.aborted) cancel()
    const startedAt = now()
    let response = null as ResponseRecord | null
    const onHead = (status: number, { 'set-cookie': cookies, ...headers }: Headers): void => {
      if (!request.anonymous) session.keep(url, cookies)
      response = { method, startedAt, elapsed: now() - startedAt, status, headers }
    }
    try {
      const address = knownAddress(hostOf(url))
      if (address) guard.check(hostOf(url), [address])
      const connection = await this.connections.take(origin)
      try {
        const message = {
          method,
          path: url.slice(origin.length),
          headers: this.headersFor(url, request, session),
          body,
        }
        const content = await exchange(connection, message, request, controller.signal, onHead)
        if (content) response!.elapsed = now() - startedAt
        this.connections.release(connection)
        return { response, body: content, failure: null }
      } catch (error) {
        connection.close()
        throw error
      }
    } catch (error) {
      return { response, body: null, failure: verdictOfError(controller.signal.reason ?? error) }
    } finally {
      clearTimeout(timer)
      this.inFlight.delete(cancel)
      signal?.removeEventListener('abort', cancel)
    }
  }

  async close(): Promise<void> {
    for (const cancel of this.inFlight) cancel()
    this.connections.close()
  }

  private headersFor(url: string, { headers, anonymous }: FetchRequest, session: Credentials): Headers {
    return {
      'user-agent': userAgent(this.options.settings().contact),
      accept: ACCEPT,
      'accept-encoding': ACCEPT_ENCODING,
      ...(!anonymous && session.headersFor(url)),
      ...headers,
    }
  }

  /** Only over plain HTTP, as browsers do, since HTTPS could need the very certificate that is missing. */
  private async downloadCertificate(address: string): Promise<Buffer | null> {
    let url = normaliseUrl(address)
    for (let hop = 0; hop <= CERTIFICATE.redirects && url?.startsWith('http:'); hop++) {
      const request = { url, headers: { accept: '*/*' }, anonymous: true, maxBytes: CERTIFICATE.maxBytes }
      const { response, body } = await this.fetch(request)
      if (body) return body
      url = response && locationOf(url, response)
    }
    return null
  }
}

function userAgent(contact: string): string {
  const address = contact.trim().toWellFormed()
  return address ? `${GENERATOR} (+${address.replace(/[^ -~]+/g, encodeURI)})` : GENERATOR
}
