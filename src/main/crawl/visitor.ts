// Single requests after a crawl, with that crawl's manners: its pace, robots.txt, exclusions and address guard.
import { setTimeout as sleep } from 'node:timers/promises'
import { compilePattern } from '../../shared/patterns'
import type { Seed } from '../../shared/seeds'
import type { Settings } from '../../shared/settings'
import { hostOf, originOf } from '../graph/url'
import { serveSample, type SampleServer } from '../sample'
import type { CrawlReader } from '../store/reader'
import { EXCLUDED_REASON, type Verdict } from '../store/records'
import { isExcluded } from './exclusions'
import { Host } from './host'
import { AddressGuard } from '../fetch/http/addresses'
import { HttpClient, type Reply, type Request } from '../fetch/http/client'
import { failed, isUnreachable, skipped } from '../fetch/http/failures'
import { retryAfter } from '../fetch/http/replies'
import { backOff } from '../fetch/http/retry'
import { LONG_REST_MS } from './requests'
import { Origins } from '../fetch/robots/origins'
import { refusalOf } from '../fetch/robots/policy'

/** Addresses in a row that get no answer, after which their host is given up. */
const MOST_OUTAGES = 3

const refused = (failure: Verdict): Reply => ({ response: null, body: null, failure })

/** Asks for one address at a time. */
export class Visitor {
  private readonly settings: Settings
  private readonly exclusions: string[]
  private readonly patterns: ((url: string) => boolean)[]
  private readonly rests: Record<string, number>
  private readonly hosts = new Map<string, Host>()
  private readonly ports = new Map<string, number>()
  private readonly client: HttpClient
  private readonly origins = new Origins(
    (request) => this.send(request),
    Date.now,
    (origin, { rules }) => (this.hostFor(`${origin}/`).crawlDelay = rules?.delay ?? 0),
  )
  private readonly isSample: boolean
  private sample: SampleServer | undefined
  private readonly lastRequest: number

  constructor(
    reader: CrawlReader,
    private readonly signal: AbortSignal,
    logins: readonly Seed[] = [],
  ) {
    this.settings = reader.settings()
    this.exclusions = reader.meta('exclusions') ?? []
    this.patterns = this.settings.exclude.map(compilePattern)
    this.rests = reader.meta('rests') ?? {}
    this.isSample = reader.meta('sample') ?? false
    this.lastRequest = Math.min(Date.now(), reader.period()?.to ?? 0)
    this.client = new HttpClient({
      guard: new AddressGuard(reader.meta('ranges')),
      settings: () => this.settings,
      logins: new Map(logins.flatMap(({ url, login }) => (login ? [[originOf(url), login] as const] : []))),
      ports: this.ports,
      now: Date.now,
    })
    signal.addEventListener('abort', () => void this.client.close())
  }

  /** A request that may not be made gives a `failure` too. Throws only when cancelled. */
  async request(request: Request): Promise<Reply> {
    const { url } = request
    if (isExcluded(url, this.exclusions) || this.patterns.some((matches) => matches(url))) {
      return refused(skipped('pattern', EXCLUDED_REASON))
    }
    if (this.isSample) this.sample ??= await serveSample(this.ports)
    const refusal = refusalOf(await this.origins.load(url), url)
    return refusal ? refused(refusal) : this.send(request)
  }

  async close(): Promise<void> {
    await this.client.close()
    await this.sample?.close()
  }

  private async send(request: Request): Promise<Reply> {
    const { settings, signal } = this
    const host = this.hostFor(request.url)
    for (let attempt = 0; ; attempt++) {
      const wait = host.readyAt(settings) - Date.now()
      if (host.outages >= MOST_OUTAGES) return refused(failed('connect', `${host.name} cannot be reached`))
      if (wait > Math.max(LONG_REST_MS, settings.delay)) {
        return refused(failed('status', `${host.name} asked for a long rest`))
      }
      if (wait >= 0) await sleep(wait + 1, undefined, { signal })
      host.start(Date.now())
      const reply = await this.client.send(request)
      signal.throwIfAborted()
      const { response, failure } = reply
      host.observe(response?.status ?? 0, response?.elapsed ?? 0, settings)
      if (response) host.rest(Date.now() + retryAfter(response, Date.now()))
      const pause = backOff(request.url, reply, attempt, settings.retries)
      if (pause === null) {
        host.outages = failure && (isUnreachable(failure) || failure.cause === 'timeout') ? host.outages + 1 : 0
        return reply
      }
      host.rest(Date.now() + pause)
    }
  }

  private hostFor(url: string): Host {
    const name = hostOf(url)
    let host = this.hosts.get(name)
    if (!host) {
      this.hosts.set(name, (host = new Host(name, name)))
      // The crawl may have ended a moment ago.
      host.start(this.lastRequest)
      host.rest(Number(this.rests[name]) || 0)
    }
    return host
  }
}
