// Decides which nodes are to be requested. Distances only ever shrink as replies come in, and each improvement is
// passed on, so the outcome does not depend on the order of the replies.
import type { Settings } from '../../shared/settings'
import { isClick, KIND, kindOf, nodeOf, redirectAmong, withRoom } from '../graph/links'
import { HIDDEN, type Verdict } from '../store/records'
import type { CrawlWriter } from '../store/writer'
import { admission, CHECKABLE, type Admission } from './admission'
import { isExcluded } from './exclusions'
import { skipped } from '../fetch/http/failures'
import { FLAG, PLANNED_FLAGS, QUEUED, type Nodes } from './nodes'
import { Scope } from './scope'

const FAR = 0x3fffffff
const ROOT = FLAG.reached | FLAG.followed | FLAG.trusted

export interface PlanHooks {
  enqueue(id: number): void
  /** A reason, beyond the settings, to leave a node alone. */
  veto(id: number): Verdict | null
}

export class Plan {
  /** Seeds have moved out of the scope, so earlier decisions need `rebuild`. */
  stale = false
  scope!: Scope
  clicks = new Int32Array()
  private outside = new Int32Array()
  private settings!: Settings
  private admit!: Admission
  private exclusions: readonly string[] = []
  private rebuilding = false

  constructor(
    private readonly nodes: Nodes,
    private readonly writer: CrawlWriter,
    private readonly hooks: PlanHooks,
  ) {}

  /** Works everything out afresh from the file. The frontier must be empty. */
  rebuild(settings: Settings): void {
    const { nodes } = this
    this.settings = settings
    this.admit = admission(settings)
    this.exclusions = this.writer.meta('exclusions') ?? []
    this.scope = new Scope(settings.scope)
    this.stale = false
    for (let id = 0; id < nodes.size; id++) nodes.flags[id]! &= ~PLANNED_FLAGS
    nodes.parent.fill(-1)

    const roots = this.writer.seeds().map((seed) => seed.node)
    for (const seed of roots) this.adoptSeed(seed)
    for (let id = 0; id < nodes.size; id++) {
      if (nodes.has(id, FLAG.inSitemap) && !isExcluded(nodes.url(id), this.exclusions)) roots.push(id)
    }
    for (const id of this.writer.meta('requested') ?? []) if (id < nodes.size) nodes.set(id, FLAG.requested)
    this.rebuilding = true
    for (const root of roots) this.root(root)
    this.spread(roots)
    this.rebuilding = false

    const behind = this.behindExclusions()
    for (let id = 0; id < nodes.size; id++) {
      if (nodes.has(id, FLAG.reached)) this.settle(id)
      else nodes.hide(id, behind.has(id) || nodes.causes[id] === 'replaced' ? HIDDEN.dropped : HIDDEN.no)
    }
  }

  addSitemapEntry(url: string): void {
    if (!this.scope.contains(url) || isExcluded(url, this.exclusions)) return
    const id = this.nodes.intern(url)
    this.nodes.markInSitemap(id)
    this.root(id)
    this.settle(id)
    this.spread([id])
  }

  /** Takes in the edges of a node that has just answered. */
  follow(source: number, edges: readonly number[]): void {
    if (this.nodes.hidden[source]) this.stale = true
    const moved = this.nodes.has(source, FLAG.seed) ? redirectAmong(edges) : -1
    if (moved >= 0) {
      this.stale ||= this.settings.scope === 'path' || !this.scope.contains(this.nodes.url(moved))
      // The rebuild takes up these edges; acting on the old scope before it could request too much.
      if (this.stale) return
      this.adoptSeed(moved)
    }
    const improved: number[] = []
    this.relax(source, edges, improved)
    this.spread(improved)
  }

  /** Gives an open node the state that the rules call for, and queues it if that is a request. */
  settle(id: number): void {
    const { nodes } = this
    nodes.hide(id, isExcluded(nodes.url(id), this.exclusions) ? HIDDEN.excluded : HIDDEN.no)
    if (!nodes.has(id, FLAG.open) || nodes.has(id, FLAG.busy) || nodes.hidden[id]) return
    const refusal = this.refusal(id)
    const check = refusal && this.settings.checkLinks && !nodes.response[id] && CHECKABLE.has(refusal.cause ?? '')
    const verdict = refusal && !check ? refusal : QUEUED
    if (nodes.causes[id] !== verdict.cause) nodes.decide(id, verdict)
    nodes.set(id, FLAG.checkOnly, Boolean(check))
    if (verdict !== QUEUED || nodes.has(id, FLAG.inFrontier)) return
    nodes.set(id, FLAG.inFrontier)
    this.hooks.enqueue(id)
  }

  refusal(id: number): Verdict | null {
    const { nodes } = this
    if (nodes.has(id, FLAG.requested) && nodes.causes[id] !== 'url-length') return null
    return (
      this.admit({
        url: nodes.url(id),
        isSeed: nodes.has(id, FLAG.seed),
        followed: nodes.has(id, FLAG.followed),
        embedded: nodes.has(id, FLAG.embedded),
        clicks: this.clicks[id]!,
        outside: this.outside[id]!,
      }) ?? this.hooks.veto(id)
    )
  }

  /** A bare name whose `https://` did not answer goes on as `http://`. */
  replaceSeed(id: number, url: string): void {
    this.writer.replaceSeed(id, this.nodes.intern(url))
    this.nodes.decide(id, skipped('replaced', 'It did not answer, so http:// was taken'))
    this.stale = true
  }

  /** A seed takes the scope along to wherever it redirects. */
  private adoptSeed(seed: number): void {
    const { nodes } = this
    for (let id = seed; id >= 0 && !nodes.has(id, FLAG.seed);) {
      nodes.set(id, FLAG.seed)
      const next = redirectAmong(this.edgesOf(id))
      // /docs looks like a file in /, until it turns out to be a folder.
      if (next < 0 || nodes.url(next) !== `${nodes.url(id)}/`) this.scope.add(nodes.url(id))
      id = next
    }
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
    this.nodes.set(id, FLAG.inScope, this.scope.contains(this.nodes.url(id)))
  }

  private edgesOf(id: number): number[] {
    const response = this.nodes.response[id]
    return response ? this.writer.targets(response) : []
  }

  private spread(sources: number[]): void {
    for (const source of sources) {
      if (!isExcluded(this.nodes.url(source), this.exclusions)) this.relax(source, this.edgesOf(source), sources)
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

  /** The nodes that are reached only through excluded ones. */
  private behindExclusions(): Set<number> {
    const { nodes } = this
    const behind = new Set<number>()
    if (!this.exclusions.length) return behind
    for (let id = 0; id < nodes.size; id++) if (isExcluded(nodes.url(id), this.exclusions)) behind.add(id)
    for (const id of behind) {
      for (const edge of this.edgesOf(id)) if (!nodes.has(nodeOf(edge), FLAG.reached)) behind.add(nodeOf(edge))
    }
    return behind
  }
}
