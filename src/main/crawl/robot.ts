// The network side of a crawl: hands out turns at the hosts, and knows when nothing is left to do.
import type { Notice } from '../../shared/status'
import { hostOf, originOf } from '../graph/url'
import type { CrawlContext } from './context'
import type { Host } from './host'
import { AddressGuard } from '../fetch/http/addresses'
import { HttpClient, type Reply, type Request } from '../fetch/http/client'
import { idleNotice } from './idle-notice'
import { FLAG } from './nodes'
import { LONG_REST_MS, Requests } from './requests'
import { Origins } from '../fetch/robots/origins'
import { refusalOf, type RobotsPolicy } from '../fetch/robots/policy'
import { readSitemaps } from './sitemaps'
import { Visits } from './visits'
import { Weave } from './weave'

const LONGEST_SLEEP_MS = 1000
const LONG_DELAY_MS = 5000

export interface RobotEvents {
  /** Nothing is left that can be done now. `blocked` is true if addresses wait for a host. */
  onIdle(notice: Notice | null, blocked: boolean): void
  onFault(error: unknown): void
}

export class Robot {
  readonly weave: Weave
  readonly requests: Requests
  private readonly client: HttpClient
  private readonly guard: AddressGuard
  private readonly origins: Origins
  private readonly visits: Visits
  private readonly sitemapsBegun: Set<string>
  private sitemapsInParser = 0
  private running = false
  private closed = false
  private timer: NodeJS.Timeout | undefined
  private wakeQueued = false
  private nextReplanAt = 0

  constructor(
    private readonly context: CrawlContext,
    private readonly events: RobotEvents,
  ) {
    const { writer, settings, now, resolve } = context
    this.guard = new AddressGuard(writer.meta('ranges'), (ranges) => writer.setMeta('ranges', ranges))
    this.client = new HttpClient({ ...context, guard: this.guard })
    this.weave = new Weave(context, {
      hasCookies: (url) => this.client.cookiesFor(url) !== '',
      barred: (url) => {
        const policy = this.origins.policyFor(url)
        return policy?.rules ? refusalOf(policy, url) : null
      },
    })
    const { nodes, frontier } = this.weave
    this.requests = new Requests(this.client, frontier, {
      settings,
      now,
      resolve,
      wake: () => this.wake(),
      rested: ({ name, restUntil }) => writer.setMeta('rests', { ...writer.meta('rests'), [name]: restUntil }),
      warn: (text) => context.log('warning', text),
    })
    this.visits = new Visits(context, this.weave, this.requests, {
      errand: this.errand,
      spawn: (task) => this.spawn(task),
    })
    this.origins = new Origins(this.errand, now, (origin, policy) => this.welcome(origin, policy))
    this.sitemapsBegun = new Set(writer.meta('sitemapsRead'))
    nodes.urls.forEach((url, id) => nodes.response[id] && this.requests.answered.add(originOf(url)))
    for (const [name, until] of Object.entries(writer.meta('rests') ?? {}))
      frontier.hostFor(`http://${name}/`).rest(until)
  }

  replan(): void {
    const seeds = this.context.writer.seeds()
    for (const { node, url } of seeds) if (!this.weave.nodes.response[node]) this.guard.addSeed(hostOf(url))
    this.weave.replan()
    if (this.context.settings().sitemaps) for (const { url } of seeds) this.beginSitemaps(originOf(url))
    this.wake()
  }

  start(): void {
    const now = this.context.now()
    for (const host of this.weave.frontier.hosts.values()) {
      if (host.outages) host.outages = host.restUntil = 0
      host.away = host.restUntil - now > LONG_REST_MS
    }
    this.running = true
    this.repace()
  }

  /** No more requests start. Those in flight are still taken in. */
  pause(): void {
    this.running = false
    clearTimeout(this.timer)
  }

  repace(): void {
    this.weave.frontier.reschedule()
    this.wake()
  }

  forgetRobots(): void {
    this.origins.forget()
  }

  /** Drops the requests in flight. With `keep`, pages that have arrived are still stored. */
  async close(keep: boolean): Promise<void> {
    this.pause()
    this.closed = true
    await this.visits.close(keep)
    await this.client.close()
  }

  private readonly errand = async (request: Request): Promise<Reply> => {
    const reply = await this.requests.errand(request)
    // What a closing client reports is not about the host, so nothing may act on it.
    return this.closed ? new Promise(() => {}) : reply
  }

  private spawn(task: Promise<unknown>): void {
    task.then(
      () => this.wake(),
      (error: unknown) => this.closed || this.events.onFault(error),
    )
  }

  /** Runs `pump` once the promises that are settling now have had their say. */
  private wake(): void {
    if (this.wakeQueued) return
    this.wakeQueued = true
    setImmediate(() => {
      this.wakeQueued = false
      try {
        if (this.running && !this.context.isPauseDue()) this.pump()
      } catch (error) {
        this.events.onFault(error)
      }
    })
  }

  private pump(): void {
    const { frontier, budget, plan } = this.weave
    const { now, settings } = this.context
    if (plan.stale && now() >= this.nextReplanAt) {
      const start = now()
      this.weave.replan(false)
      // Thousands of seeds may redirect, and planning must not crowd out the crawl.
      this.nextReplanAt = now() + 5 * (now() - start)
    }
    const hasRoom = (): boolean =>
      frontier.active < settings().concurrency && this.visits.hasRoom && budget.overall() !== 'wait'

    if (budget.overall() === 'spent') this.weave.shed()
    for (let host; hasRoom() && (host = frontier.next(now())); frontier.offer(host)) this.serve(host)

    const wakeAt = Math.min(hasRoom() ? frontier.wakeAt() : Infinity, plan.stale ? this.nextReplanAt : Infinity)
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.wake(), Math.min(LONGEST_SLEEP_MS, Math.ceil(wakeAt - now())))
    if (frontier.active || plan.stale || this.visits.deferred || this.sitemapsInParser || this.requests.retrying) return
    if (!frontier.hosts.values().some((host) => host.hasWork && !host.away)) this.endIfQuiet()
  }

  private endIfQuiet(): void {
    if (this.weave.frontier.active || this.visits.isParsing) return
    this.pause()
    this.events.onIdle(...idleNotice(this.weave, this.context.settings(), this.requests.online))
  }

  /** Uses a host's turn for its first errand or node that needs a request. */
  private serve(host: Host): void {
    const { nodes, frontier, budget, holes } = this.weave
    while (!host.errands.length && host.queue.length) {
      if (budget.forSite(host.site) === 'wait') return budget.hold(host)
      const id = host.queue.pop()!
      if (!nodes.has(id, FLAG.inFrontier)) continue
      nodes.set(id, FLAG.inFrontier, false)
      const isCheck = nodes.has(id, FLAG.checkOnly)
      const isExempt = isCheck || nodes.has(id, FLAG.requested)
      if (nodes.state(id) !== 'queued' || (!isExempt && budget.overall() === 'spent')) continue
      const url = nodes.url(id)
      const policy = this.origins.policyFor(url)
      if (!policy) {
        nodes.set(id, FLAG.busy)
        this.spawn(this.origins.load(url).then(() => this.weave.requeue(id)))
        continue
      }
      const refusal = refusalOf(policy, url) ?? (isExempt ? null : (this.weave.overBudget(id) ?? holes.check(id)))
      if (refusal) {
        this.weave.refuse(id, refusal)
        continue
      }
      nodes.set(id, FLAG.busy)
      frontier.begin(host, this.context.now())
      return this.spawn(isCheck ? this.visits.check(host, id) : this.visits.visit(host, id))
    }
    const errand = host.errands.shift()
    if (!errand) return
    frontier.begin(host, this.context.now())
    errand()
  }

  private welcome(origin: string, { rules }: RobotsPolicy): void {
    const host = this.weave.frontier.hostFor(`${origin}/`)
    if (rules && rules.delay > host.crawlDelay) {
      host.crawlDelay = rules.delay
      const isLong = rules.delay >= LONG_DELAY_MS
      this.context.log(isLong ? 'warning' : 'info', `${host.name} asks for ${rules.delay / 1000} s between requests`)
      // Its barred addresses must not each wait for a turn that they will not use.
      this.weave.plan.stale ||= isLong
    }
    if (rules && this.context.settings().sitemaps) this.beginSitemaps(origin)
  }

  private beginSitemaps(origin: string): void {
    const { context, weave } = this
    if (this.sitemapsBegun.has(origin) || !weave.plan.scope.coversHostOf(`${origin}/`)) return
    this.sitemapsBegun.add(origin)
    const reading = readSitemaps(origin, {
      origins: this.origins,
      send: this.errand,
      isWanted: () => weave.budget.overall() !== 'spent',
      parse: (bytes) => this.keepAwake(context.parsers.sitemap(bytes)),
      mayRequest: (url) => weave.plan.scope.coversHostOf(url),
      found: (pages) => this.closed || pages.forEach((url) => weave.plan.addSitemapEntry(url)),
      log: context.log,
    })
    const done = (): void =>
      context.writer.setMeta('sitemapsRead', [...(context.writer.meta('sitemapsRead') ?? []), origin])
    this.spawn(reading.then((whole) => this.closed || (whole ? done() : this.sitemapsBegun.delete(origin))))
  }

  private keepAwake<Value>(work: Promise<Value>): Promise<Value> {
    this.sitemapsInParser++
    return work.finally(() => this.sitemapsInParser--)
  }
}
