// Every request passes here: it takes a turn at its host, obeys robots.txt, and is tried again where that may help.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Settings } from '../../shared/settings'
import { SleepWatch } from '../fetch/clock'
import type { Fetcher, FetchRequest, Gateway, Reply, Send } from '../fetch/fetcher'
import { systemResolver, type Resolver } from '../fetch/http/dialer'
import { CANCELLED, failed, isUnreachable } from '../fetch/http/failures'
import { retryAfter } from '../fetch/http/replies'
import { mayRetry, waitAfter } from '../fetch/retry'
import { Origins } from '../fetch/robots/origins'
import { fetchRobots, refusalOf, type Examine, type RobotsPolicy } from '../fetch/robots/policy'
import { hostOf } from '../graph/url'
import type { Verdict } from '../store/records'
import { Frontier } from './frontier'
import type { Host } from './host'
import { Outages, type OutageOptions } from './outages'

/** A shorter rest is waited out. After a longer one the crawl can be resumed. */
const LONG_REST_MS = 10 * 60_000
const LONGEST_SLEEP_MS = 1000
/** After so many time-outs in a row, what pages ask of a host fails at once for so long. */
const SILENCE = { timeouts: 3, ms: 60_000 }

export interface DownloaderOptions extends OutageOptions {
  /** The fetcher must look names up with `resolve`, which shows the hosts that share a server. */
  connect(resolve: Resolver): Fetcher
  settings(): Settings
  /** Until when each host asked to be left alone. */
  rests: Record<string, number>
  /** Runs when a turn may have come, and must call `dispatch`. */
  onWake(): void
  /** This machine has reached a limit, so nothing more should start. */
  onLocalLimit(reason: string): void
  onRest?(host: Host): void
  onRobots?(origin: string, policy: RobotsPolicy): void
}

/** The queues of nodes, which get the turns that no side request needs. */
export interface NodeSource {
  hasRoom(): boolean
  serve(host: Host): void
}

/** No answer yet: ask again once `wait` is over. */
export interface Retry {
  wait: Promise<void>
}

export const refused = (failure: Verdict): Reply => ({ response: null, body: null, failure })

export class Downloader {
  readonly frontier: Frontier
  readonly origins: Origins
  readonly outages: Outages
  requests = 0
  /** Requests that wait to be tried again, or whose reply is being examined. */
  private pending = 0
  private readonly fetcher: Fetcher
  private readonly sleepWatch: SleepWatch
  private readonly attempts = new Map<string, number>()
  private readonly brokenBySleep = new Set<string>()
  private timer: NodeJS.Timeout | undefined
  private isWakeDue = false
  private isClosed = false

  constructor(private readonly options: DownloaderOptions) {
    const resolve = options.machine?.resolve ?? systemResolver
    this.fetcher = options.connect((name, done) =>
      resolve(name, (error, found) => {
        const addresses = error ? [] : found.map(({ address }) => address)
        if (addresses.length) this.frontier.locate(name, addresses)
        done(error, found)
      }),
    )
    const { gateway } = this.fetcher
    const frontier = (this.frontier = new Frontier(options.settings, gateway && hostOf(gateway.url)))
    if (gateway) frontier.hostFor(gateway.url).crawlDelay = gateway.leastDelay
    this.outages = new Outages(options, gateway !== undefined)
    this.sleepWatch = new SleepWatch(options.now)
    this.origins = new Origins(
      gateway ? null : (origin) => fetchRobots(origin, this.send, this.examine),
      options.now,
      (origin, policy) => {
        const host = frontier.hostFor(`${origin}/`)
        host.crawlDelay = Math.max(host.crawlDelay, policy.rules?.delay ?? 0)
        options.onRobots?.(origin, policy)
      },
    )
    for (const [name, until] of Object.entries(options.rests)) {
      const host = frontier.hostFor(`http://${name}/`)
      if (host.name === name) host.rest(Number(until) || 0)
    }
    this.forgetOutages()
  }

  get gateway(): Gateway | undefined {
    return this.fetcher.gateway
  }

  get isQuiet(): boolean {
    return !this.frontier.active && !this.pending
  }

  forgetOutages(): void {
    for (const host of this.frontier.hosts.values()) {
      if (host.outage) host.restUntil = 0
      host.outage = null
      host.away = host.restUntil - this.options.now() > LONG_REST_MS
    }
  }

  /** A side request that robots.txt must allow. A refusal is the reply's `failure`. */
  readonly request: Send = async (request, signal) => {
    const { url } = request
    const refusal = refusalOf(await this.origins.load(url), url)
    if (refusal) return refused(refusal)
    const host = this.frontier.hostFor(url)
    return host.crawlDelay > LONG_REST_MS ? givenUp(host) : this.send(request, signal)
  }

  /** A side request: it goes ahead of its host's queue, and fails if that host is away. */
  readonly send: Send = async (request, signal) => {
    const host = this.frontier.hostFor(request.url)
    const isWanted = (): boolean => !signal?.aborted && !(request.forPage && this.isSilent(host))
    while (await this.turnAt(host, isWanted)) {
      const result = await this.attempt(host, request)
      if (!('wait' in result)) return result
      await result.wait
    }
    if (signal?.aborted) return refused(CANCELLED)
    return isWanted() ? givenUp(host) : refused(failed('timeout', `${host.name} does not answer`))
  }

  /** Makes one try, in a turn that has begun. A reply that `isFinal` accepts is not tried again. */
  async attempt(
    host: Host,
    request: FetchRequest,
    isFinal?: (reply: Reply) => boolean | Promise<boolean>,
  ): Promise<Reply | Retry> {
    const startedAt = this.options.now()
    this.requests++
    const reply = await this.fetcher.fetch(request)
    // What a closing fetcher reports is not about the host, so nothing may act on it.
    if (this.isClosed) return new Promise(() => {})
    const { gateway } = this
    // A gateway may say that it has no capture, which shows that it is there.
    if (gateway && !(reply.failure && isUnreachable(reply.failure))) this.outages.noteAnswer(host, gateway.url)
    const isExcused = reply.failure !== null && (await this.isExcused(host, request.url, reply.failure, startedAt))
    if (!isExcused) this.learn(host, request.url, reply)
    if (host.away) for (const { tell } of host.sideRequests.splice(0)) tell(false)
    this.frontier.end(host)
    this.wake()
    if (reply.askAgainAfter !== undefined) return this.retry(0)
    if (isExcused && request.method !== 'POST') return this.retry(0)
    // A gateway's fetcher says itself when another try may help.
    return (await isFinal?.(reply)) || gateway ? reply : this.judge(request, reply)
  }

  /** What a reply's body tells that its status does not. Few crawls need the readers on this thread. */
  readonly examine: Examine = async (url, { response, body }) => {
    if (!body && (response!.status === 404 || response!.status === 410)) return null
    this.pending++
    try {
      return (await import('./obstacle')).verdictOfErrorPage(url, response!, body)
    } finally {
      this.pending--
    }
  }

  /** Runs `onWake` once the promises that are settling now have had their say. */
  wake(): void {
    if (this.isWakeDue) return
    this.isWakeDue = true
    setImmediate(() => {
      this.isWakeDue = false
      if (!this.isClosed) this.options.onWake()
    })
  }

  /** Hands out the turns that have come, and wakes for the next. */
  dispatch(nodes?: NodeSource): void {
    const { frontier } = this
    const { now, settings } = this.options
    const hasRoom = (): boolean => frontier.active < settings().concurrency
    for (let host; hasRoom() && (host = frontier.next(now(), !nodes?.hasRoom())); frontier.offer(host)) {
      if (!host.sideRequests.length && nodes?.hasRoom()) nodes.serve(host)
      else this.startSideRequest(host)
    }
    const wait = hasRoom() ? Math.ceil(frontier.wakeAt() - now()) : Infinity
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.wake(), Math.min(LONGEST_SLEEP_MS, wait))
  }

  /** Drops the requests in flight, whose promises then never settle. */
  async close(): Promise<void> {
    this.isClosed = true
    clearTimeout(this.timer)
    this.sleepWatch.close()
    await this.fetcher.close()
  }

  private startSideRequest(host: Host): void {
    const next = host.sideRequests.shift()
    const hasTurn = next?.isWanted() ?? false
    if (hasTurn) this.frontier.begin(host, this.options.now())
    next?.tell(hasTurn)
  }

  /** Pages must not each wait out the time-outs of a server that has stopped answering. */
  private isSilent(host: Host): boolean {
    const { now, settings } = this.options
    return host.silences >= SILENCE.timeouts && now() < host.lastStart + settings().timeout * 1000 + SILENCE.ms
  }

  private async turnAt(host: Host, isWanted: () => boolean): Promise<boolean> {
    if (!isWanted() || (host.away && host.restUntil > this.options.now())) return false
    return new Promise((tell) => {
      host.sideRequests.push({ tell, isWanted })
      this.frontier.promote(host)
      this.wake()
    })
  }

  /** Whether a failure says nothing about the address: it came from this machine, from sleep or from an outage. */
  private async isExcused(host: Host, url: string, failure: Verdict, startedAt: number): Promise<boolean> {
    if (failure.cause === 'local') {
      this.options.onLocalLimit(failure.reason!)
      return true
    }
    const wokeAt = this.sleepWatch.wokeAt()
    // A thread that stalls again and again looks asleep, and must not keep one address for ever.
    if (wokeAt > startedAt && !this.brokenBySleep.has(url)) {
      this.brokenBySleep.add(url)
      return true
    }
    return isUnreachable(failure) && this.outages.isOutage(host, url, failure, wokeAt)
  }

  /** What comes back sets the host's pace. */
  private learn(host: Host, url: string, { response, failure, askAgainAfter = 0 }: Reply): void {
    const { now, settings, warn, onRest } = this.options
    const isStrain = failure?.cause === 'timeout' || failure?.cause === 'reset'
    // Connecting holds the first request up, so the server saw it later than it was started.
    if (host.requests === 1) host.noteStart(now())
    host.silences = failure?.cause === 'timeout' ? host.silences + 1 : 0
    // An archived 503 is no strain on the archive.
    const isCapture = this.gateway && response && response.status >= 400 && !askAgainAfter
    if ((response && !isCapture) || isStrain)
      host.server.observe(isStrain ? 0 : response!.status, response?.elapsed ?? 0, settings())
    if (response) {
      // A worker starts a request later than its turn. A capture's date is long past, and changes nothing.
      host.noteStart(Math.min(now(), response.startedAt))
      this.outages.noteAnswer(host, url)
    }
    // What an archived reply asked for was asked of another robot, years ago.
    const rest = Math.max(askAgainAfter, response && !this.gateway ? retryAfter(response, now()) : 0)
    if (rest) {
      host.rest(now() + rest)
      onRest?.(host)
      warn(`${host.name} asked for a rest of ${Math.ceil(rest / 1000)} s`)
    }
    if (response || rest) host.away = host.restUntil - now() > LONG_REST_MS
  }

  private judge(request: FetchRequest, reply: Reply): Reply | Retry {
    const attempt = this.attempts.get(request.url) ?? 0
    if (attempt < this.options.settings().retries && mayRetry(request, reply)) {
      this.attempts.set(request.url, attempt + 1)
      return this.retry(waitAfter(attempt))
    }
    if (attempt) this.attempts.delete(request.url)
    return reply
  }

  private retry(ms: number): Retry {
    this.pending++
    return { wait: sleep(ms, undefined, { ref: false }).then(() => void this.pending--) }
  }
}

/** The cause keeps it from being stored as a fact about the address. */
function givenUp({ name, outage }: Host): Reply {
  return refused(failed('local', outage ? `${name} cannot be reached` : `${name} asked for a long rest`))
}
