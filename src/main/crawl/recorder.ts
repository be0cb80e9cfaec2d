// The graph side of a crawl: takes in what each request gave, and keeps the frontier filled. It does no networking.
import { BLACK_HOLE_NAMES } from '../../shared/model'
import { readCorpus } from '../corpus/read'
import { skipped } from '../fetch/http/failures'
import { locationOf, verdictOfResponse } from '../fetch/http/replies'
import { nodeOf, redirectAmong } from '../graph/links'
import { PAGE, type ResponseRecord, type Verdict } from '../store/records'
import { BlackHoles } from './black-holes'
import type { CrawlContext } from './context'
import type { Digest } from './digest'
import type { Frontier } from './frontier'
import { FLAG, Nodes, QUEUED } from './nodes'
import { Order } from './order'
import { Plan } from './plan'
import { internLinks, recordOther, recordPage, recordRedirect } from './record'
import { Budget } from './rules/budget'
import { isSignOutText, SIGNS_OUT } from './rules/sign-out'

/** Priorities below any that an order gives. */
const URGENT = -(2 ** 50)
/** The pages for which a host is taken one at a time after a suspicious one: more than can be on their way already. */
const PROBING = 30

/** The page limits do not hold these back. */
export const UNLIMITED = FLAG.checkOnly | FLAG.requested | FLAG.again

export class Recorder {
  readonly nodes: Nodes
  readonly budget: Budget
  readonly holes: BlackHoles
  readonly plan: Plan
  private readonly order: Order
  private bareSeeds = new Set<number>()
  private readonly triedWithCookies = new Set<number>()
  private urgency = 0
  private isTrimmed = false

  /** `barred` goes by a robots.txt that has been read already. */
  constructor(
    private readonly context: CrawlContext,
    private readonly frontier: Frontier,
    barred: (url: string) => Verdict | null,
  ) {
    const { writer, settings } = context
    const nodes = (this.nodes = new Nodes(writer, context.now))
    this.budget = new Budget(settings, nodes)
    this.order = new Order(nodes)
    this.holes = new BlackHoles(writer, nodes, ({ kind, pattern, entry }) =>
      context.log('warning', `${BLACK_HOLE_NAMES[kind]} cut off: ${pattern}`, entry),
    )
    this.plan = new Plan(nodes, writer, {
      enqueue: (id) => this.enqueue(id),
      veto: (id) => this.holes.standing(id) ?? barred(nodes.url(id)) ?? this.budget.refusal(id),
    })
  }

  /** Decides every open node anew. Call when settings, seeds or exclusions have changed. */
  replan(recall = true): void {
    const { frontier, context } = this
    frontier.clear()
    this.isTrimmed = false
    this.bareSeeds = new Set(context.writer.seeds().flatMap((seed) => (seed.bare ? seed.node : [])))
    const corpus = readCorpus(context.writer)
    this.budget.recount(corpus.sites)
    if (recall && context.settings().order === 'best') this.order.recall(context.writer, context.aim())
    this.plan.rebuild(context.settings(), corpus)
  }

  /** Once the page limit is reached, the crawl must not wait for turns that it cannot use. */
  trimFrontier(): void {
    if (this.isTrimmed) return
    this.isTrimmed = true
    const { nodes } = this
    this.frontier.clear()
    for (const id of nodes.where((node) => nodes.has(node, FLAG.inFrontier))) {
      if (nodes.has(id, UNLIMITED)) this.enqueue(id)
      else nodes.take(id)
    }
  }

  /** Puts a node back that was taken from the frontier and has no verdict yet. */
  requeue(id: number): void {
    this.nodes.release(id)
    if (this.nodes.has(id, FLAG.reached)) this.plan.settle(id)
    else this.plan.stale = true
  }

  takePage(id: number, response: ResponseRecord, page: Digest): void {
    const { nodes, holes } = this
    const known = nodes.size
    const edges = internLinks(nodes, page)
    const redirects = redirectAmong(edges) >= 0
    // A page that is fetched again would only repeat itself.
    const isBarren = !this.noteReplaced(id) && holes.novelty.isBarren(nodes.url(id), page, nodes.urls.slice(known))
    if (isBarren && !redirects) page.flags |= PAGE.barren
    recordPage(this.context.writer, nodes, id, response, page, edges)

    if (this.context.session.isSignedIn(nodes.url(id))) this.refuseSignOuts(edges, page)
    const raised = page.promises ? this.order.learn(id, edges, page.promises) : []
    for (const target of raised) if (nodes.has(target, FLAG.inFrontier)) this.enqueue(target)
    this.plan.follow(id, edges)
    if (redirects) return this.noteRedirect(id, edges)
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
    verdict ??= verdictOfResponse(nodes.url(id), response)
    if (verdict.state === 'failed' && this.keepsPage(id, verdict)) return
    this.noteReplaced(id)
    const edges = recordOther(this.context.writer, nodes, id, response, verdict)
    if (verdict.state === 'redirect') this.followRedirect(id, edges)
  }

  /** For a page whose script went to another address. */
  takeNavigation(id: number, response: ResponseRecord, location: string): void {
    this.noteReplaced(id)
    this.followRedirect(id, recordRedirect(this.context.writer, this.nodes, id, location, response))
  }

  /** A link that was only tested keeps the reason for which it is not crawled, and gains a status. */
  takeCheck(id: number, response: ResponseRecord): void {
    this.takeOther(id, response, this.plan.refusal(id) ?? QUEUED)
    this.requeue(id)
  }

  /** For an import. A short link leads to one place at any time, so today's answer is no capture of any period. */
  takeShortLink(id: number, response: ResponseRecord): void {
    const { nodes } = this
    const location = locationOf(nodes.url(id), response)
    if (location) this.followRedirect(id, recordRedirect(this.context.writer, nodes, id, location))
    else this.refuse(id, skipped('status', `The shortener named no target (HTTP ${response.status})`))
  }

  /** For a node that got no response. */
  refuse(id: number, verdict: Verdict): void {
    if (this.keepsPage(id, verdict)) return
    const noHttps = verdict.state !== 'skipped' && verdict.cause !== 'robots' && verdict.cause !== 'stand-in'
    if (this.bareSeeds.has(id) && noHttps) this.plan.replaceSeed(id, this.nodes.url(id).replace('https:', 'http:'))
    else this.nodes.decide(id, verdict, 0)
  }

  /** A page that could not be fetched again is not lost. */
  private keepsPage(id: number, { reason }: Verdict): boolean {
    const { nodes } = this
    if (nodes.state(id) !== 'fetched') return false
    nodes.release(id)
    nodes.setAgain(id, false)
    this.context.log('warning', `${nodes.url(id)} stays as it was fetched before. ${reason}`, id)
    return true
  }

  /** Whether a stored page is being replaced. Its links may be gone then, and distances only shrink between plans. */
  private noteReplaced(id: number): boolean {
    this.plan.stale ||= this.nodes.state(id) !== 'queued'
    return this.nodes.state(id) === 'fetched'
  }

  private refuseSignOuts(edges: readonly number[], page: Digest): void {
    const anchors = JSON.parse(page.anchors) as string[]
    const more = JSON.parse(page.moreAnchors ?? '{}') as Record<number, string[]>
    edges.map(nodeOf).forEach((target, i) => {
      const isUnasked = this.nodes.has(target, FLAG.open) && !this.nodes.has(target, FLAG.busy | FLAG.seed)
      if (isUnasked && [anchors[i]!, ...(more[i] ?? [])].some(isSignOutText)) this.nodes.decide(target, SIGNS_OUT)
    })
  }

  /** Moves a queued node to the front of its host's queue. */
  private hurry(id: number): void {
    if (this.nodes.has(id, FLAG.inFrontier)) this.frontier.push(this.nodes.url(id), id, URGENT - this.urgency++)
  }

  private enqueue(id: number): void {
    const priority = this.order.priority(
      this.context.settings().order,
      id,
      this.plan.clicks[id]!,
      this.holes.share.handicap(id),
    )
    this.frontier.push(this.nodes.url(id), id, priority)
  }

  private followRedirect(id: number, edges: readonly number[]): void {
    this.order.learn(id, edges, Float32Array.of(this.order.scoreOf(id)))
    this.plan.follow(id, edges)
    this.noteRedirect(id, edges)
  }

  private noteRedirect(id: number, edges: readonly number[]): void {
    const { nodes } = this
    const { redirects } = this.holes
    const target = redirectAmong(edges, id)
    const circle = redirects.circle(id, target)
    if (!circle.length) return redirects.noteHop(id, target)
    // A site that adds tracking parameters by a redirect serves the page only with them.
    const wrapper = circle.find((member) => nodes.has(member, FLAG.wrapper))
    if (wrapper !== undefined) {
      nodes.reopen(wrapper)
      return this.requeue(wrapper)
    }
    // A gate that sets a cookie and sends the visitor back lets them in the second time.
    const mayBeGate = nodes.state(target) === 'redirect' && this.context.session.cookiesFor(nodes.url(target)) !== ''
    if (!mayBeGate || circle.some((member) => this.triedWithCookies.has(member))) return redirects.reportCircle(circle)
    this.triedWithCookies.add(target)
    nodes.reopen(target)
    this.requeue(target)
  }
}
