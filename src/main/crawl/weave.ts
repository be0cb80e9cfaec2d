// The graph side of a crawl: takes in what each request gave, and keeps the frontier filled. It does no networking.
import { plural } from '../../shared/format'
import { BLACK_HOLE_NAMES } from '../../shared/model'
import { nodeOf, redirectAmong } from '../graph/links'
import { PAGE, type ResponseRecord, type Verdict } from '../store/records'
import { BlackHoles } from './black-holes'
import { Budget } from './budget'
import type { CrawlContext } from './context'
import type { Digest } from './digest'
import { Frontier } from './frontier'
import { skipped } from '../fetch/http/failures'
import { isSuccess } from '../fetch/http/replies'
import { FLAG, Nodes, QUEUED } from './nodes'
import { Order } from './order'
import { Plan } from './plan'
import { internLinks, recordOther, recordPage } from './record'

/** Priorities below any that an order gives. */
const URGENT = -(2 ** 50)
/** The pages for which a host is taken one at a time after a suspicious one. */
const PROBING = 3

/** What the network side has learnt. */
export interface KnownOnline {
  hasCookies(url: string): boolean
  /** By a robots.txt that has been read already. */
  barred(url: string): Verdict | null
}

export class Weave {
  readonly nodes: Nodes
  readonly frontier: Frontier
  readonly budget: Budget
  readonly holes: BlackHoles
  readonly plan: Plan
  private readonly order: Order
  private bareSeeds = new Set<number>()
  private readonly triedWithCookies = new Set<number>()
  private urgency = 0
  private hasShed = false

  constructor(
    private readonly context: CrawlContext,
    private readonly known: KnownOnline,
  ) {
    const { writer, settings } = context
    const nodes = (this.nodes = new Nodes(writer, context.now))
    this.frontier = new Frontier(settings)
    this.budget = new Budget(settings, () => nodes.counts.fetched)
    this.order = new Order(nodes)
    this.holes = new BlackHoles(writer, nodes, ({ kind, pattern, entry }) =>
      context.log('warning', `${BLACK_HOLE_NAMES[kind]} cut off: ${pattern}`, entry),
    )
    this.plan = new Plan(nodes, writer, {
      enqueue: (id) => this.enqueue(id),
      veto: (id) => this.holes.standing(id) ?? known.barred(nodes.url(id)) ?? this.overBudget(id),
    })
  }

  /** Decides every open node anew. Call when settings, seeds or exclusions have changed. */
  replan(recall = true): void {
    const { nodes, frontier, context } = this
    frontier.clear()
    this.hasShed = false
    this.bareSeeds = new Set(context.writer.seeds().flatMap((seed) => (seed.bare ? seed.node : [])))
    const pages = nodes.urls.values().filter((_, id) => nodes.state(id) === 'fetched' && !nodes.hidden[id])
    this.budget.recount(pages.map((url) => frontier.hostFor(url).site))
    if (recall && context.settings().order === 'best') this.order.recall(context.writer, context.query())
    this.plan.rebuild(context.settings())
  }

  /** Once the page limit is reached, the crawl must not wait for turns that it cannot use. */
  shed(): void {
    if (this.hasShed) return
    this.hasShed = true
    const { nodes } = this
    this.frontier.clear()
    for (let id = 0; id < nodes.size; id++) {
      if (!nodes.has(id, FLAG.inFrontier)) continue
      if (nodes.has(id, FLAG.checkOnly | FLAG.requested)) this.enqueue(id)
      else nodes.set(id, FLAG.inFrontier, false)
    }
  }

  overBudget(id: number): Verdict | null {
    const { maxPagesPerSite } = this.context.settings()
    if (!maxPagesPerSite || this.budget.forSite(this.frontier.hostFor(this.nodes.url(id)).site) !== 'spent') return null
    return skipped('site-budget', `Its site has had its ${plural(maxPagesPerSite, 'page')}`)
  }

  /** Puts a node back that was taken from the frontier and has no verdict yet. */
  requeue(id: number): void {
    this.nodes.set(id, FLAG.busy, false)
    if (this.nodes.has(id, FLAG.reached)) this.plan.settle(id)
  }

  takePage(id: number, response: ResponseRecord, page: Digest): void {
    const { nodes, holes } = this
    const known = nodes.size
    const edges = internLinks(nodes, page)
    const redirects = redirectAmong(edges) >= 0
    const isBarren = holes.novelty.isBarren(nodes.url(id), page, nodes.urls.slice(known))
    if (isBarren && !redirects) page.flags |= PAGE.barren
    recordPage(this.context.writer, nodes, id, response, page, edges)

    const promising = page.promises ? this.order.learn(id, edges, page.promises) : []
    for (const target of promising) if (nodes.has(target, FLAG.inFrontier)) this.enqueue(target)
    this.plan.follow(id, edges)
    if (redirects) return this.takeRedirect(id, edges)
    const named = edges.map(nodeOf).filter((target) => target >= known && nodes.has(target, FLAG.inFrontier))
    const probes = holes.runs.notePage(id, page.fingerprint, named)
    const host = this.frontier.hostFor(nodes.url(id))
    host.probing = probes.length && !nodes.has(id, FLAG.trusted) ? PROBING : Math.max(0, host.probing - 1)
    // The last one hurried goes first: a link that may clear the page, then the next step of the run.
    for (const probe of probes) this.hurry(probe)
  }

  /** `verdict` overrules the one that the response implies. */
  takeOther(id: number, response: ResponseRecord, verdict?: Verdict): void {
    const { nodes } = this
    const edges = recordOther(this.context.writer, nodes, id, response, verdict)
    if (nodes.state(id) !== 'redirect') return
    this.order.learn(id, edges, Float32Array.of(this.order.promiseOf(id)))
    this.plan.follow(id, edges)
    this.takeRedirect(id, edges)
  }

  /** A link that was only tested keeps the reason for which it is not crawled, and gains a status. */
  takeCheck(id: number, response: ResponseRecord): void {
    if (!isSuccess(response.status)) return this.takeOther(id, response)
    this.takeOther(id, response, this.plan.refusal(id) ?? QUEUED)
    this.requeue(id)
  }

  /** For a node that got no response. */
  refuse(id: number, verdict: Verdict): void {
    const noHttps = verdict.state !== 'skipped' && verdict.cause !== 'robots'
    if (this.bareSeeds.has(id) && noHttps) this.plan.replaceSeed(id, this.nodes.url(id).replace('https:', 'http:'))
    else this.nodes.decide(id, verdict, 0)
  }

  /** Moves a queued node to the front of its host's queue. */
  private hurry(id: number): void {
    if (this.nodes.has(id, FLAG.inFrontier)) this.frontier.push(this.nodes.url(id), id, URGENT - this.urgency++)
  }

  private enqueue(id: number): void {
    const priority = this.order.priority(this.context.settings().order, id, this.plan.clicks[id]!)
    this.frontier.push(this.nodes.url(id), id, priority)
  }

  private takeRedirect(id: number, edges: readonly number[]): void {
    const { nodes } = this
    const { redirects } = this.holes
    const target = redirectAmong(edges, id)
    const circle = redirects.circle(id, target)
    if (!circle.length) return redirects.noteHop(id, target)
    // A gate that sets a cookie and sends the visitor back lets them in the second time.
    const mayBeGate = nodes.state(target) === 'redirect' && this.known.hasCookies(nodes.url(target))
    if (!mayBeGate || circle.some((member) => this.triedWithCookies.has(member))) return redirects.reportCircle(circle)
    this.triedWithCookies.add(target)
    nodes.decide(target, QUEUED, 0)
    this.requeue(target)
  }
}
