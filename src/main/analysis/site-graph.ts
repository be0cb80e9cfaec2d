// The one graph of sites, for the window, the reports and the exports.
import { COUNTABLE_LINKS, type CountableLink, type Lens } from '../../shared/lens'
import { KIND, kindOf, nodeOf, withRoom } from '../graph/links'
import { inDegrees, targetsOf, type Network } from '../graph/network'
import type { CrawlReader } from '../store/reader'
import { citedEnds, NOBODY, SHORT_LINK } from './cited-ends'
import type { CrawlGraph } from './crawl-graph'
import { inheritedIn, type Inherited } from './inherited'
import type { Measures } from './measures'

export interface SiteEdge {
  source: number
  target: number
  /** The citations that it stands for. */
  count: number
  /** Its position in `targets`. */
  at: number
}

/** A link of `page`, at `position` among its edges. `kind` is a place in COUNTABLE_LINKS. */
type LinkVisitor = (page: number, position: number, end: number, kind: number) => void

const KINDS = COUNTABLE_LINKS.length
const EMBED = COUNTABLE_LINKS.indexOf('embed')
/** The tallies of a pair of sites: links by kind, then citing pages by kind, then pages with any citation. */
const TALLIES = 2 * KINDS + 1
const CITING_PAGES = 2 * KINDS

/**
 * Site A cites site B when a link that the lens counts, on a page of A, ends in B. Sites go by their place in
 * `graph.siteNames`. One that is `out` has no edges.
 */
export class SiteGraph implements Network {
  readonly size: number
  readonly lens: Lens
  /** Set where the edges are those of an imported network, and so have no links behind them. */
  readonly inherited: Inherited | null
  readonly offsets: Int32Array
  targets = new Int32Array()
  /** The citations that each edge stands for, by its position in `targets`. */
  counts = new Float64Array()
  /** The same, if the measures are weighted. */
  readonly weights: Float64Array | undefined
  readonly pages: Int32Array
  /** The number of sites that cite it. */
  readonly visibility: Int32Array
  readonly isOut: Uint8Array
  /** 1 for a site of the graph: one that is not `out`, and has a page, is cited or is `in`. */
  readonly has: Uint8Array
  /** Those sites, by name. */
  readonly ids: number[]
  /** The links from one site to another, counted or not. */
  readonly linksByKind = Object.fromEntries(COUNTABLE_LINKS.map((kind) => [kind, 0])) as Record<CountableLink, number>
  /** The short links that would be citations, and cite nobody because their end is not known. */
  readonly shortLinks = new Set<number>()
  /** The pairs of sites that have citations, but fewer than the lens asks for. */
  thinEdges = 0
  private tallies = new Int32Array()
  private readonly members: number[][]
  private readonly isCounted: boolean[]
  private readonly graph: CrawlGraph
  private readonly measures: Measures

  /** With `citing`, only the links of the pages that it marks count. */
  constructor(
    { reader, graph, measures, lens }: { reader: CrawlReader; graph: CrawlGraph; measures: Measures; lens: Lens },
    private readonly citing?: Uint8Array,
  ) {
    this.inherited = inheritedIn(reader, graph, lens.at)
    this.graph = graph
    this.measures = measures
    this.lens = lens
    this.isCounted = COUNTABLE_LINKS.map((kind) => lens.links.includes(kind))
    const names = graph.siteNames
    const statuses = names.map((name) => graph.corpus.status(name))
    const size = (this.size = names.length)
    this.isOut = Uint8Array.from(statuses, (status) => Number(status === 'out'))
    this.pages = new Int32Array(size)
    this.members = names.map(() => [])
    for (let id = 0; id < graph.size; id++) {
      if (graph.has(id)) this.members[graph.site[id]!]!.push(id)
      if (!citing || citing[id]) this.pages[graph.site[id]!]! += graph.isPage[id]!
    }

    this.offsets = new Int32Array(size + 1)
    const given = this.inheritedEdges()
    for (let site = 0; site < size; site++) {
      this.offsets[site + 1] = this.offsets[site]!
      if (this.pages[site]) this.addEdgesOf(site)
      for (const [target, count] of given[site] ?? []) this.addEdge(site, target, count)
    }
    this.targets = this.targets.subarray(0, this.offsets[size])
    this.counts = this.counts.subarray(0, this.offsets[size])
    this.weights = lens.weighted ? this.counts : undefined
    this.visibility = inDegrees(this)
    this.has = this.isOut.map((isOut, site) =>
      Number(
        !isOut &&
          Boolean(
            this.pages[site] || this.visibility[site] || statuses[site] === 'in' || this.inherited?.sites.has(site),
          ),
      ),
    )
    this.ids = [...names.keys()].filter((site) => this.has[site]).sort((a, b) => (names[a]! < names[b]! ? -1 : 1))
  }

  /** The sites of the graph in an order that neither a new name nor the order of the crawl changes. */
  get stableOrder(): number[] {
    const { siteNames, corpus } = this.graph
    const keyOf = (site: number): string => {
      const node = this.inherited?.nodes[this.inherited.sites.get(site) ?? -1]
      return node?.[0] ?? corpus.sites.named(siteNames[site]!).prefixes[0] ?? siteNames[site]!
    }
    const keyed = this.ids.map((site) => ({ site, key: keyOf(site) }))
    return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ site }) => site)
  }

  /** Pages and other nodes, in rising order. */
  nodesOf(site: number): readonly number[] {
    return this.members[site] ?? []
  }

  /** Visits each link that an edge from this site stands for. */
  citations(site: number, visit: LinkVisitor): void {
    const cited = new Set(targetsOf(this, site))
    this.outerLinks(site, (page, position, end, kind) => {
      if (this.isCounted[kind] && cited.has(this.graph.site[end]!)) visit(page, position, end, kind)
    })
  }

  /** The edges among the sites that `among` marks. */
  *edges(among = this.has): Generator<SiteEdge> {
    for (const source of this.ids) {
      for (let at = this.offsets[source]!; among[source] && at < this.offsets[source + 1]!; at++) {
        if (among[this.targets[at]!]) yield { source, target: this.targets[at]!, count: this.counts[at]!, at }
      }
    }
  }

  /** The links of one kind along an edge, whether that kind counts or not. */
  linksOf(edge: number, kind: CountableLink): number | null {
    return this.tallies[edge * TALLIES + COUNTABLE_LINKS.indexOf(kind)] ?? null
  }

  /** The pages that have a link of this kind along an edge, or without a kind those that have a citation. */
  citingPagesOf(edge: number, kind?: CountableLink): number | null {
    return this.tallies[edge * TALLIES + (kind ? KINDS + COUNTABLE_LINKS.indexOf(kind) : CITING_PAGES)] ?? null
  }

  private addEdgesOf(site: number): void {
    const pairs = new Map<number, { tally: number[]; lastPage: number[]; count: number }>()
    this.outerLinks(site, (page, _, end, kind) => {
      const target = this.graph.site[end]!
      let pair = pairs.get(target)
      if (!pair) pairs.set(target, (pair = { tally: Array<number>(TALLIES).fill(0), lastPage: [], count: 0 }))
      this.linksByKind[COUNTABLE_LINKS[kind]!]++
      pair.tally[kind]!++
      if (pair.lastPage[kind] !== page) pair.tally[KINDS + kind]!++
      pair.lastPage[kind] = page
      if (!this.isCounted[kind]) return
      pair.count++
      if (pair.lastPage[KINDS] !== page) pair.tally[CITING_PAGES]!++
      pair.lastPage[KINDS] = page
    })
    for (const [target, { tally, count }] of pairs) if (count) this.addEdge(site, target, count, tally)
  }

  /** By source, then by target: the weight. Sites that were merged share their edges. */
  private inheritedEdges(): (Map<number, number> | undefined)[] {
    const { edges = [], siteOf = [] } = this.inherited ?? {}
    const rows: (Map<number, number> | undefined)[] = []
    for (let i = 0; i < edges.length; i += 3) {
      const [source, target] = [siteOf[edges[i]!]!, siteOf[edges[i + 1]!]!]
      if (source === target || this.isOut[source] !== 0 || this.isOut[target] !== 0) continue
      const row = (rows[source] ??= new Map<number, number>())
      row.set(target, (row.get(target) ?? 0) + edges[i + 2]!)
    }
    return rows
  }

  private addEdge(source: number, target: number, count: number, tally?: number[]): void {
    // An imported weight may be a fraction, and still makes an edge.
    if (this.lens.minLinks > 1 && count < this.lens.minLinks) return void this.thinEdges++
    const at = this.offsets[source + 1]!++
    this.targets = withRoom(this.targets, at + 1)
    this.counts = withRoom(this.counts, at + 1)
    this.targets[at] = target
    this.counts[at] = count
    if (!tally) return
    this.tallies = withRoom(this.tallies, (at + 1) * TALLIES)
    this.tallies.set(tally, at * TALLIES)
  }

  /** Visits the links and embeds of every kind that lead from this site to another. */
  private outerLinks(site: number, visit: LinkVisitor): void {
    if (this.isOut[site]) return
    const { graph, measures, citing } = this
    const { offsets, edges } = measures.links
    const { destination, contexts } = measures
    const endOf = citedEnds(graph, measures)
    for (const page of this.nodesOf(site)) {
      if (!graph.isPage[page] || (citing && !citing[page])) continue
      for (let first = offsets[page]!, i = first; i < offsets[page + 1]!; i++) {
        const [target, how] = [nodeOf(edges[i]!), kindOf(edges[i]!)]
        if (how !== KIND.link && how !== KIND.embed) continue
        if (graph.site[target] === site && destination[target] === target) continue
        const kind = how === KIND.embed ? EMBED : contexts[i]!
        const end = endOf(target)
        if (end === SHORT_LINK && this.isCounted[kind]) this.shortLinks.add(destination[target]!)
        if (end <= NOBODY || graph.site[end] === site || this.isOut[graph.site[end]!]) continue
        visit(page, i - first, end, kind)
      }
    }
  }
}
