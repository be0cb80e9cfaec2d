// Decides which nodes are to be requested. Distances only ever shrink as replies come in, and each improvement is
// passed on, so the outcome does not depend on the order of the replies.
import type { Settings } from '../../shared/settings'
import { isOffline } from '../../shared/status'
import type { Corpus } from '../corpus/corpus'
import { readCorpus } from '../corpus/read'
import { skipped } from '../fetch/http/failures'
import { isClick, KIND, kindOf, nodeOf, redirectAmong, withRoom } from '../graph/links'
import { isShortLink, unwrap } from '../graph/wrappers'
import { HIDDEN, type Verdict } from '../store/records'
import type { CrawlWriter } from '../store/writer'
import { behindExclusions, leftoversOf } from './leftovers'
import { FLAG, PLANNED_FLAGS, QUEUED, type Nodes } from './nodes'
import { recordRedirect } from './record'
import { admission, CHECKABLE, type Admission } from './rules/admission'
import { isExcluded } from './rules/exclusions'
import { outOfCorpus } from './rules/off-limits'
import { Scope } from './rules/scope'

const FAR = 0x3fffffff
const UNREACHED = skipped('depth', 'No seed leads to it')
const NOT_HELD = skipped('scope', 'Not in the archive')
/** Refusals after which `--short-links` still asks a shortener. */
const NOT_CRAWLED = new Set(['scope', 'nofollow', 'depth', 'site-budget'])
const MAX_HOPS = 20
const ROOT = FLAG.reached | FLAG.followed | FLAG.trusted

export interface PlanHooks {
  enqueue(id: number): void
  /** A reason, beyond the settings, to leave a node alone. */
  veto(id: number): Verdict | null
}

export class Plan {
  /** Seeds have moved out of the scope, so earlier decisions need `rebuild`. */
  stale = false
  /** The study was imported, so nothing is crawled. */
  isOffline = false
  scope!: Scope
  corpus!: Corpus
  clicks = new Int32Array()
  private outside = new Int32Array()
  private settings!: Settings
  private admit!: Admission
  private isExcluded!: (url: string) => boolean
  private rebuilding = false

  constructor(
    private readonly nodes: Nodes,
    private readonly writer: CrawlWriter,
    private readonly hooks: PlanHooks,
  ) {}

  /** Works everything out afresh from the file. The frontier must be empty. */
  rebuild(settings: Settings, corpus = readCorpus(this.writer)): void {
    const { nodes } = this
    this.corpus = corpus
    this.settings = settings
    this.admit = admission(settings)
    const exclusions = this.writer.meta('exclusions') ?? []
    this.isExcluded = (url) => isExcluded(url, exclusions, corpus.sites)
    this.scope = new Scope(settings.scope, corpus)
    this.stale = false
    const origin = this.writer.origin()
    this.isOffline = isOffline(origin)
    for (let id = 0; id < nodes.size; id++) nodes.flags[id]! &= ~PLANNED_FLAGS
    nodes.parent.fill(-1)

    const roots = this.writer.seeds().map((seed) => seed.node)
    for (const seed of roots) this.adoptSeed(seed)
    for (const { url } of origin === 'network' ? [] : corpus.starts()) {
      this.scope.add(url)
      roots.push(nodes.intern(url))
    }
    for (let id = 0; id < nodes.size; id++) {
      if (nodes.has(id, FLAG.inSitemap) && !this.isExcluded(nodes.url(id))) roots.push(id)
    }
    for (const id of this.writer.meta('requested') ?? []) if (id < nodes.size) nodes.set(id, FLAG.requested)
    this.rebuilding = true
    for (const root of roots) this.root(root)
    this.spread(roots)
    this.rebuilding = false

    const behind = exclusions.length ? behindExclusions(nodes, this.writer, this.isExcluded) : new Set()
    // A node is hidden in every period at once, so only a study of one may lose any.
    const leftovers =
      origin === 'live' && !this.writer.meta('robotPeriod') ? leftoversOf(nodes, this.writer) : new Set()
    for (let id = 0; id < nodes.size; id++) {
      if (nodes.has(id, FLAG.reached)) this.settle(id)
      else this.abandon(id, behind.has(id) || leftovers.has(id))
    }
  }

  /** For a node that no seed leads to. What was fetched stays, unless it is to be dropped. */
  private abandon(id: number, isDropped: boolean): void {
    const { nodes } = this
    if (nodes.has(id, FLAG.again)) nodes.setAgain(id, false)
    if (!isDropped && nodes.state(id) === 'queued' && !nodes.has(id, FLAG.busy))
      nodes.decide(id, this.veto(id) ?? UNREACHED)
    nodes.hide(id, isDropped || nodes.causes[id] === 'replaced' ? HIDDEN.dropped : HIDDEN.no)
  }

  addSitemapEntry(url: string): void {
    if (!this.scope.contains(url) || this.isExcluded(url)) return
    const id = this.nodes.intern(url)
    this.nodes.markInSitemap(id)
    this.root(id)
    this.settle(id)
    this.spread([id])
  }

  /** Takes in the edges of a node that has just answered. */
  follow(source: number, edges: readonly number[]): void {
    if (this.nodes.hidden[source]) this.stale = true
    if (this.nodes.has(source, FLAG.seed) && this.movesScope(source, edges)) {
      // The rebuild takes up these edges; acting on the old scope before it could request too much.
      this.stale = true
      return
    }
    const improved: number[] = []
    this.relax(source, edges, improved)
    this.spread(improved)
  }

  /** Gives an open node the state that the rules call for, and queues it if that is a request. */
  settle(id: number): void {
    const { nodes } = this
    nodes.hide(id, this.isExcluded(nodes.url(id)) ? HIDDEN.excluded : HIDDEN.no)
    if (nodes.has(id, FLAG.busy)) return
    if (nodes.has(id, FLAG.again)) {
      if (nodes.hidden[id] || outOfCorpus(this.corpus, nodes.url(id))) nodes.setAgain(id, false)
      else if (!nodes.has(id, FLAG.open)) return this.settleAgain(id)
    }
    if (!nodes.has(id, FLAG.open) || nodes.hidden[id]) return
    const refusal = this.refusal(id)
    const check = !nodes.response[id] && this.isChecked(id, refusal)
    const verdict = refusal && !check ? refusal : QUEUED
    if (nodes.causes[id] !== verdict.cause) nodes.decide(id, verdict)
    nodes.set(id, FLAG.checkOnly, check)
    if (verdict === QUEUED && nodes.enqueue(id)) this.hooks.enqueue(id)
  }

  refusal(id: number): Verdict | null {
    const { nodes } = this
    const out = outOfCorpus(this.corpus, nodes.url(id))
    if (out || (nodes.has(id, FLAG.requested) && !this.isOffline && nodes.causes[id] !== 'url-length')) return out
    return (
      this.admit({
        url: nodes.url(id),
        isSeed: nodes.has(id, FLAG.seed),
        followed: nodes.has(id, FLAG.followed),
        embedded: nodes.has(id, FLAG.embedded),
        clicks: this.clicks[id]!,
        outside: this.outside[id]!,
      }) ?? this.veto(id)
    )
  }

  private veto(id: number): Verdict | null {
    return this.isOffline ? NOT_HELD : this.hooks.veto(id)
  }

  /** Whether an address that is not crawled is still asked where it leads. */
  private isChecked(id: number, refusal: Verdict | null): boolean {
    const { checkLinks, shortLinks } = this.settings
    if (!refusal?.cause) return false
    if (checkLinks && !this.isOffline && CHECKABLE.has(refusal.cause)) return true
    return shortLinks && NOT_CRAWLED.has(refusal.cause) && isShortLink(this.nodes.url(id))
  }

  /** Clicks from a seed. An address that no followed link leads to is where its first referrer is. */
  depthOf(id: number): number {
    const known = [id, ...this.nodes.ancestors(id, 20)].find((node) => this.clicks[node]! < FAR)
    return this.clicks[known ?? -1] ?? 0
  }

  /** A bare name whose `https://` did not answer goes on as `http://`. */
  replaceSeed(id: number, url: string): void {
    this.writer.replaceSeed(id, this.nodes.intern(url))
    this.nodes.decide(id, skipped('replaced', 'It did not answer, so http:// was taken'))
    this.stale = true
  }

  /** A redirect that was only tested is only tested again. */
  private settleAgain(id: number): void {
    const { nodes } = this
    nodes.set(id, FLAG.checkOnly, nodes.state(id) !== 'fetched' && this.refusal(id) !== null)
    if (nodes.enqueue(id)) this.hooks.enqueue(id)
  }

  /** A seed takes the scope along to where its redirects end, but not to the hosts on the way. */
  private adoptSeed(seed: number): void {
    const chain = this.markRedirects(seed)
    const [first, second] = chain.map((id) => this.nodes.url(id))
    // /docs looks like a file in /, until it turns out to be a folder.
    if (second !== `${first}/` && !unwrap(first!)) this.scope.add(first!)
    const end = this.endOf(chain)
    if (end) this.scope.add(end)
  }

  /** Whether the answer of a seed, or of a step on its way, changes the scope. */
  private movesScope(source: number, edges: readonly number[]): boolean {
    const end = this.endOf(this.markRedirects(source))
    if (this.settings.scope === 'path') return redirectAmong(edges) >= 0 || this.nodes.parent[source]! >= 0
    return end !== null && !this.scope.contains(end)
  }

  /** The nodes from a seed along its redirects, each of which is requested as the seed is. */
  private markRedirects(seed: number): number[] {
    const chain = new Set<number>()
    for (let id = seed; id >= 0 && !chain.has(id); id = redirectAmong(this.edgesOf(id))) {
      chain.add(id)
      this.nodes.set(id, FLAG.seed | FLAG.inScope)
      this.resolveWrapper(id)
    }
    return [...chain]
  }

  /** Null while the last node may yet redirect, for a circle, and for a sign-in or a stand-in, which is not the site. */
  private endOf(chain: readonly number[]): string | null {
    const { nodes } = this
    const last = chain.at(-1)!
    const isGate = nodes.has(last, FLAG.needsLogin) || nodes.causes[last] === 'stand-in'
    if (isGate && chain.slice(0, -1).some((id) => !nodes.has(id, FLAG.wrapper))) return null
    return nodes.has(last, FLAG.open) || nodes.state(last) === 'redirect' ? null : nodes.url(last)
  }

  private resolveWrapper(id: number): void {
    const { nodes } = this
    const target = nodes.has(id, FLAG.open) && unwrap(nodes.url(id))
    if (target && !this.redirectsTo(nodes.find(target), id)) recordRedirect(this.writer, nodes, id, target)
  }

  private redirectsTo(start: number | undefined, end: number): boolean {
    let id = start ?? -1
    for (let hops = 0; id >= 0 && id !== end && hops < MAX_HOPS; hops++) id = redirectAmong(this.edgesOf(id))
    return id === end
  }

  private root(id: number): void {
    this.meet(id)
    this.nodes.set(id, ROOT)
    this.clicks[id] = this.outside[id] = 0
  }

  private meet(id: number): void {
    if (this.nodes.has(id, FLAG.reached)) return
    this.clicks = withRoom(this.clicks, id + 1)
    this.outside = withRoom(this.outside, id + 1)
    this.clicks[id] = this.outside[id] = FAR
    if (this.scope.contains(this.nodes.url(id))) this.nodes.set(id, FLAG.inScope)
    this.resolveWrapper(id)
  }

  private edgesOf(id: number): number[] {
    const response = this.nodes.response[id]
    return response ? this.writer.targets(response) : []
  }

  private spread(sources: number[]): void {
    for (const source of sources) {
      if (!this.isExcluded(this.nodes.url(source))) this.relax(source, this.edgesOf(source), sources)
    }
  }

  /** Offers the source's distances to its targets. Those that gain and have edges of their own go into `improved`. */
  private relax(source: number, edges: readonly number[], improved: number[]): void {
    const { nodes } = this
    const inherited = nodes.flags[source]! & (FLAG.followed | FLAG.embedded)
    const trust = nodes.has(source, FLAG.barren) ? 0 : nodes.flags[source]! & FLAG.trusted
    const fresh = nodes.state(source) === 'fetched' && !nodes.has(source, FLAG.barren) ? FLAG.trusted : trust
    for (const edge of edges) {
      const id = nodeOf(edge)
      const kind = kindOf(edge)
      const before = nodes.flags[id]!
      if (!(before & FLAG.reached)) {
        this.meet(id)
        nodes.parent[id] = source
      }
      let gained = FLAG.reached | fresh
      if (kind === KIND.redirect) gained |= inherited | (nodes.flags[source]! & FLAG.requested)
      else if (kind === KIND.embed) gained |= FLAG.embedded
      else if (kind === KIND.frame || !nodes.has(source, FLAG.nofollow)) gained |= inherited & FLAG.followed
      nodes.flags[id]! |= gained

      let matters = (gained & ~before & (FLAG.reached | FLAG.followed)) !== 0
      if (gained & FLAG.followed) {
        const click = Number(isClick(kind))
        const clicks = this.clicks[source]! + click
        const outside = nodes.has(id, FLAG.inScope) ? 0 : Math.max(1, this.outside[source]! + click)
        matters ||= outside < this.outside[id]! || (clicks < this.clicks[id]! && this.settings.depth !== null)
        this.clicks[id] = Math.min(clicks, this.clicks[id]!)
        this.outside[id] = Math.min(outside, this.outside[id]!)
      }
      if (matters && nodes.response[id]) improved.push(id)
      if ((matters || (gained & ~before) !== 0) && !this.rebuilding) this.settle(id)
    }
  }
}
