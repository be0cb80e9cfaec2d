// The one graph of sites, for the window, the reports and the exports.
import { KIND, kindOf, nodeOf, withRoom } from '../graph/links'
import { inDegrees, type Network } from '../graph/network'
import type { CrawlGraph } from './crawl-graph'
import type { Measures } from './measures'

export interface SiteEdge {
  source: number
  target: number
  /** The links that it stands for. */
  count: number
}

/**
 * Site A cites site B when a link on a page of A ends, after redirects, in B. Sites go by their place in
 * `graph.siteNames`. One that is `out` has no edges.
 */
export class SiteGraph implements Network {
  readonly size: number
  readonly offsets: Int32Array
  readonly targets: Int32Array
  /** The links that each edge stands for, by its position in `targets`. */
  readonly counts: Int32Array
  readonly pages: Int32Array
  /** The number of sites that cite it. */
  readonly visibility: Int32Array
  readonly isOut: Uint8Array
  /** 1 for a site of the graph: one that is not `out`, and has a page, is cited or is `in`. */
  readonly has: Uint8Array
  /** Those sites, by name. */
  readonly ids: number[]
  private readonly members: number[][]

  /** With `citing`, only the links of the pages that it marks count. */
  constructor(
    private readonly graph: CrawlGraph,
    private readonly measures: Measures,
    citing?: Uint8Array,
  ) {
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
    let targets = new Int32Array()
    let counts = new Int32Array()
    let edges = 0
    const edgeTo = new Int32Array(size).fill(-1)
    for (let site = 0; site < size; site++) {
      const first = edges
      this.citations(site, (page, _, end) => {
        if (citing && !citing[page]) return
        const target = graph.site[end]!
        if (edgeTo[target]! < first) {
          targets = withRoom(targets, edges + 1)
          counts = withRoom(counts, edges + 1)
          targets[(edgeTo[target] = edges++)] = target
        }
        counts[edgeTo[target]!]!++
      })
      this.offsets[site + 1] = edges
    }
    this.targets = targets.subarray(0, edges)
    this.counts = counts.subarray(0, edges)
    this.visibility = inDegrees(this)
    this.has = this.isOut.map((isOut, site) =>
      Number(!isOut && Boolean(this.pages[site] || this.visibility[site] || statuses[site] === 'in')),
    )
    this.ids = [...names.keys()].filter((site) => this.has[site]).sort((a, b) => (names[a]! < names[b]! ? -1 : 1))
  }

  /** Pages and other nodes, in rising order. */
  nodesOf(site: number): readonly number[] {
    return this.members[site] ?? []
  }

  /** Visits each link by which this site cites another: its page, its position among that page's edges, and its end. */
  citations(site: number, visit: (page: number, position: number, end: number) => void): void {
    if (this.isOut[site]) return
    const { graph, measures } = this
    const { links, destination } = measures
    for (const page of this.nodesOf(site)) {
      if (!graph.isPage[page]) continue
      for (let first = links.offsets[page]!, i = first; i < links.offsets[page + 1]!; i++) {
        const end = kindOf(links.edges[i]!) === KIND.link ? destination[nodeOf(links.edges[i]!)]! : -1
        if (end < 0 || graph.site[end] === site || this.isOut[graph.site[end]!] || !graph.has(end)) continue
        visit(page, i - first, end)
      }
    }
  }

  /** The edges among the sites that `among` marks. */
  *edges(among = this.has): Generator<SiteEdge> {
    for (const source of this.ids) {
      for (let i = this.offsets[source]!; among[source] && i < this.offsets[source + 1]!; i++) {
        if (among[this.targets[i]!]) yield { source, target: this.targets[i]!, count: this.counts[i]! }
      }
    }
  }
}
