// A running crawl: gives each host's turn to its next node, and knows when nothing is left to do.
import { messageOf } from '../../shared/errors'
import { isOffline } from '../../shared/status'
import type { Renderer } from '../fetch/browser/renderer'
import type { Send } from '../fetch/fetcher'
import { openFetcher } from '../fetch/fetchers'
import { skipped } from '../fetch/http/failures'
import { refusalOf, type RobotsPolicy } from '../fetch/robots/policy'
import { hostOf, originOf } from '../graph/url'
import type { Verdict } from '../store/records'
import type { CrawlContext } from './context'
import { Downloader, refused, type NodeSource } from './downloader'
import type { Host } from './host'
import { FLAG } from './nodes'
import { endingOf, type Ending } from './notices'
import { Pipeline } from './pipeline'
import { Recorder, UNLIMITED } from './recorder'
import { offLimits } from './rules/off-limits'
import { signingOut } from './rules/sign-out'
import { SessionWatch } from './session-watch'
import { SitemapSeeder } from './sitemap-seeder'

const LONG_DELAY_MS = 5000
const BY_SCRIPT = skipped('script', 'Refused by the script')

export interface SchedulerEvents {
  onEnd(ending: Ending): void
  onFault(error: unknown): void
}

export class Scheduler implements NodeSource {
  readonly recorder: Recorder
  readonly downloader: Downloader
  isRunning = false
  private readonly pipeline: Pipeline
  private readonly sessions: SessionWatch
  private readonly sitemaps: SitemapSeeder
  private renderer: Promise<Renderer> | undefined
  private offLimits!: (url: string) => Verdict | null
  /** Hosts whose next node must wait, with that node. */
  private readonly held = new Map<Host, number>()
  private isClosed = false
  private nextReplanAt = 0

  constructor(
    private readonly context: CrawlContext,
    private readonly events: SchedulerEvents,
  ) {
    const { writer } = context
    const downloader = (this.downloader = new Downloader({
      ...context,
      connect: (resolve) => openFetcher({ ...context, resolve }),
      rests: writer.meta('rests') ?? {},
      warn: (text) => context.log('warning', text),
      onWake: () => this.onWake(),
      onLocalLimit: (reason) => this.halt(`${reason.replace(/\.$/, '')}. The crawl is paused, and no address is lost.`),
      onRest: ({ name, restUntil }) => writer.setMeta('rests', { ...writer.meta('rests'), [name]: restUntil }),
      onRobots: (origin, policy) => this.onRobots(origin, policy),
    }))
    const recorder = (this.recorder = new Recorder(context, downloader.frontier, (url) => {
      const policy = downloader.origins.policyFor(url)
      return policy?.rules ? refusalOf(policy, url) : null
    }))
    this.pipeline = new Pipeline(context, recorder, downloader, {
      send: this.sendForPage,
      renderer: async () =>
        context.workers() ?? (this.renderer ??= import('../fetch/browser').then(({ Browser }) => new Browser())),
      onNoBrowser: (reason) => this.halt(reason),
    })
    this.sessions = new SessionWatch(context, recorder, downloader)
    this.sitemaps = new SitemapSeeder(context, recorder, downloader)
    if (downloader.gateway) context.guard.addSeed(hostOf(downloader.gateway.url))
    const { urls, response } = recorder.nodes
    urls.forEach((url, id) => response[id] && downloader.outages.answered.add(originOf(url)))
  }

  replan(): void {
    const { writer, settings, session } = this.context
    const { recorder } = this
    const seeds = writer.seeds()
    for (const { node, url } of seeds) if (!recorder.nodes.response[node]) this.context.guard.addSeed(hostOf(url))
    recorder.replan()
    this.offLimits = offLimits(settings(), writer.meta('exclusions') ?? [], recorder.plan.corpus, session)
    if (settings().sitemaps && !isOffline(writer.origin()))
      for (const { url } of seeds) this.spawn(this.sitemaps.read(originOf(url)))
    this.downloader.wake()
  }

  /** Whether resuming would make a request. */
  get hasWork(): boolean {
    const { nodes, budget } = this.recorder
    const hasSideRequests = this.downloader.frontier.hosts.values().some((host) => host.sideRequests.length)
    if (!this.isQuiet || hasSideRequests || nodes.again.size) return true
    if (budget.overall() !== 'spent') return nodes.counts.queued > 0
    return nodes.queued().some((id) => nodes.has(id, UNLIMITED))
  }

  private get isQuiet(): boolean {
    return this.downloader.isQuiet && !this.pipeline.isReading && !this.sitemaps.isParsing
  }

  start(): void {
    // An archive's own error says nothing about the address, so each run asks anew.
    const { nodes } = this.recorder
    for (const id of nodes.where((node) => nodes.causes[node] === 'archive-error')) {
      nodes.reopen(id)
      this.recorder.requeue(id)
    }
    this.downloader.forgetOutages()
    this.forgetSignOuts()
    this.isRunning = true
    this.repace()
  }

  forgetSignOuts(): void {
    for (const host of this.downloader.frontier.hosts.values()) host.signedOutAt = null
  }

  /** No more requests start. Those in flight are still taken in. */
  pause(): void {
    this.isRunning = false
  }

  repace(): void {
    this.downloader.frontier.reschedule()
    this.downloader.wake()
  }

  /** Drops the requests in flight. With `keep`, pages that have arrived are still stored. */
  async close(keep: boolean): Promise<void> {
    this.pause()
    this.isClosed = true
    this.sitemaps.close()
    await Promise.all([this.pipeline.close(keep), this.downloader.close(), this.renderer?.then((it) => it.close())])
  }

  hasRoom(): boolean {
    return this.pipeline.hasRoom && this.recorder.budget.overall() !== 'wait'
  }

  /** Uses a host's turn for its first node that needs a request. */
  serve(host: Host): void {
    const { nodes, budget } = this.recorder
    const { origins, frontier } = this.downloader
    for (let id; !host.sideRequests.length && (id = host.queue.peek()) !== undefined;) {
      const url = nodes.url(id)
      const isLimited = !nodes.has(id, UNLIMITED)
      const isWanted = nodes.has(id, FLAG.inFrontier) && !(isLimited && budget.overall() === 'spent')
      if (isWanted && this.mustWait(host, id)) return this.hold(host, id)
      if (isWanted && !nodes.has(id, FLAG.vetted) && this.context.script()?.shouldFetch) {
        return this.spawn(this.askScript(host, id))
      }
      host.queue.pop()
      if (!nodes.take(id) || !isWanted) continue
      const policy = origins.policyFor(url)
      const refusal = policy && (refusalOf(policy, url) ?? this.lastRefusal(id, isLimited))
      if (refusal) {
        this.recorder.refuse(id, refusal)
        continue
      }
      nodes.begin(id)
      if (!policy) {
        this.spawn(origins.load(url).then(() => this.isClosed || this.recorder.requeue(id)))
        continue
      }
      frontier.begin(host, this.context.now())
      return this.spawn(this.request(host, id))
    }
  }

  /** The rules that apply just before a request, when the most is known. */
  private lastRefusal(id: number, isLimited: boolean): Verdict | null {
    const { nodes, budget, holes } = this.recorder
    return (
      signingOut(this.context.session, nodes.url(id)) ?? (isLimited ? (budget.refusal(id) ?? holes.check(id)) : null)
    )
  }

  private async request(host: Host, id: number): Promise<void> {
    const { nodes } = this.recorder
    if (nodes.has(id, FLAG.checkOnly)) return this.pipeline.check(host, id)
    const askedAt = performance.now()
    await this.pipeline.fetch(host, id)
    if (!this.isClosed && this.sessions.watches(host, nodes.url(id))) await this.sessions.note(host, id, askedAt)
  }

  private readonly sendForPage: Send = async (request, signal) => {
    const refusal = this.offLimits(request.url)
    return refusal ? refused(refusal) : this.downloader.request({ ...request, forPage: true }, signal)
  }

  private mustWait(host: Host, id: number): boolean {
    const { nodes, budget, holes } = this.recorder
    // Its site's requests in flight may use up the site's budget.
    if (!nodes.has(id, UNLIMITED) && budget.forSiteOf(id) === 'wait') return true
    // A region that was put back must not run ahead while a page is read whose links go before it.
    return (host.leading > 0 && holes.share.isPutBack(id)) || !this.pipeline.hasRoomFor(host)
  }

  private hold(host: Host, id: number): void {
    host.holds++
    this.held.set(host, id)
  }

  /** The node keeps its place meanwhile, so a script does not change the order. */
  private async askScript(host: Host, id: number): Promise<void> {
    const { nodes, plan } = this.recorder
    const url = nodes.url(id)
    host.holds++
    const passes = await this.context.script()!.shouldFetch!({ url, depth: plan.depthOf(id) }).catch(
      (error: unknown) => {
        this.context.log('warning', `The script failed on ${url}: ${messageOf(error)}`, id)
        return true
      },
    )
    host.holds--
    if (this.isClosed) return
    if (passes) nodes.set(id, FLAG.vetted)
    else if (nodes.take(id)) this.recorder.refuse(id, BY_SCRIPT)
    this.downloader.frontier.offer(host)
  }

  private spawn(task: Promise<unknown>): void {
    task.then(
      () => this.downloader.wake(),
      (error: unknown) => this.isClosed || this.events.onFault(error),
    )
  }

  private onWake(): void {
    try {
      if (this.isRunning && !this.context.isPauseDue()) this.advance()
    } catch (error) {
      this.events.onFault(error)
    }
  }

  private advance(): void {
    const { recorder, downloader, context } = this
    const { budget, plan } = recorder
    const { frontier } = downloader
    if (plan.stale && (context.now() >= this.nextReplanAt || this.isQuiet)) {
      const start = context.now()
      recorder.replan(false)
      // Thousands of seeds may redirect, and planning must not crowd out the crawl.
      this.nextReplanAt = context.now() + 5 * (context.now() - start)
    }
    for (const [host, id] of this.held) {
      if (this.mustWait(host, id)) continue
      this.held.delete(host)
      host.holds--
      frontier.offer(host)
    }
    if (budget.overall() === 'spent') recorder.trimFrontier()
    downloader.dispatch(this)
    if (!this.isQuiet) return
    if (plan.stale) return downloader.wake()
    if (frontier.hosts.values().some((host) => host.holds || (host.hasWork && !host.away && !host.signedOutAt))) return
    this.pause()
    this.events.onEnd(endingOf(recorder, downloader, context.settings()))
  }

  /** Pauses for a fault of this machine. Nothing is stored of the requests that met it. */
  private halt(text: string): void {
    if (!this.isRunning) return
    this.pause()
    this.events.onEnd({ phase: 'paused', notice: { text, isFault: true } })
  }

  private onRobots(origin: string, { rules }: RobotsPolicy): void {
    if (rules?.delay) {
      const isLong = rules.delay >= LONG_DELAY_MS
      const text = `${hostOf(`${origin}/`)} asks for ${rules.delay / 1000} s between requests`
      this.context.log(isLong ? 'warning' : 'info', text)
      // Its barred addresses must not each wait for a turn that they will not use.
      this.recorder.plan.stale ||= isLong
    }
    if (rules && this.context.settings().sitemaps) this.spawn(this.sitemaps.read(origin))
  }
}
