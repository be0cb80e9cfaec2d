// Requests with manners: each takes a turn at its host, and what comes back adjusts that host's pace.
import { networkInterfaces } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Settings } from '../../shared/settings'
import { originOf } from '../graph/url'
import type { Frontier } from './frontier'
import type { Host } from './host'
import { isLocalHost, knownAddress } from '../fetch/http/addresses'
import type { HttpClient, Reply, Request } from '../fetch/http/client'
import { systemResolver, type Resolver } from '../fetch/http/connections'
import { isUnreachable } from '../fetch/http/failures'
import { retryAfter } from '../fetch/http/replies'
import { backOff, waitAfter } from '../fetch/http/retry'

const AWAY_MS = 60_000
/** The crawl waits out a shorter rest. After a longer one it can be resumed. */
export const LONG_REST_MS = 10 * 60_000

export interface RequestHooks {
  settings(): Settings
  now(): number
  /** A turn is wanted or a slot is free. */
  wake(): void
  rested(host: Host): void
  warn(text: string): void
  resolve?: Resolver
}

export class Requests {
  count = 0
  /** Errands that wait to try again. */
  retrying = 0
  /** Something has answered since the last host stopped doing so. */
  online = true
  /** Origins that have answered, now or in an earlier run. */
  readonly answered = new Set<string>()
  private witness: string | null = null

  constructor(
    private readonly client: HttpClient,
    private readonly frontier: Frontier,
    private readonly hooks: RequestHooks,
  ) {}

  /** Sends a request whose turn has begun. Null means that the network or the host is out: ask again later. */
  async sendNow(host: Host, request: Request): Promise<Reply | null> {
    const { hooks } = this
    this.count++
    try {
      const reply = await this.client.send(request)
      const { response, failure } = reply
      if (failure && isUnreachable(failure)) {
        if (!this.answered.has(originOf(request.url)) && !(await this.isOffline(host))) return reply
        this.noteOutage(host)
        return null
      }
      if (response) this.noteAnswer(host, request.url, retryAfter(response, hooks.now()))
      const isStrain = failure?.cause === 'timeout' || failure?.cause === 'reset'
      if (response || isStrain) host.observe(isStrain ? 0 : response!.status, response?.elapsed ?? 0, hooks.settings())
      return reply
    } finally {
      this.frontier.end(host)
      hooks.wake()
    }
  }

  /** Sends a request that is not a node's own, ahead of the host's queue and with retries. */
  async errand(request: Request): Promise<Reply> {
    const host = this.frontier.hostFor(request.url)
    for (let attempt = 0; ;) {
      await new Promise<void>((start) => {
        host.errands.push(start)
        this.frontier.offer(host)
        this.hooks.wake()
      })
      const reply = await this.sendNow(host, request)
      const wait = reply && backOff(request.url, reply, attempt++, this.hooks.settings().retries)
      if (reply && wait === null) return reply
      this.retrying++
      await sleep(wait ?? 0, undefined, { ref: false })
      this.retrying--
    }
  }

  private noteAnswer(host: Host, url: string, rest: number): void {
    this.answered.add(originOf(url))
    this.online = true
    if (!knownAddress(host.name)) this.witness = host.name
    host.outages = 0
    if (rest) {
      host.rest(this.hooks.now() + rest)
      this.hooks.rested(host)
      this.hooks.warn(`${host.name} asked for a rest of ${Math.ceil(rest / 1000)} s`)
    }
    host.away = host.restUntil - this.hooks.now() > LONG_REST_MS
  }

  private noteOutage(host: Host): void {
    const now = this.hooks.now()
    // Requests that were in flight together fail together, and count once.
    if (host.restUntil > now) return
    const isAway = ++host.outages > this.hooks.settings().retries + 1
    if (isAway && !host.away) this.hooks.warn(`${host.name} cannot be reached; its addresses stay queued`)
    host.away = isAway
    host.rest(now + (isAway ? AWAY_MS : waitAfter(host.outages - 1)))
    this.online = false
  }

  /** A new host that cannot be reached is to blame itself, unless a name that worked before now fails too. */
  private async isOffline({ name }: Host): Promise<boolean> {
    if (isLocalHost(name) || name.endsWith('.invalid')) return false
    const { witness } = this
    const { resolve } = this.hooks
    if (witness) return new Promise((done) => (resolve ?? systemResolver)(witness, (error) => done(error !== null)))
    return !resolve && Object.values(networkInterfaces()).every((list) => list?.every(({ internal }) => internal))
  }
}
