import { Detours } from './detours'
import { Distances, reversed } from './distance'
import { type Factors, indexBound, type ReadingGraph } from './model'
import type { PageTable } from './pages'
import { LinkList, packLink, type Ranking, rankLinks, structuralLabels } from './ranking'

const UNKNOWN = 0
const INSIDE = 1
const RIM = 2
const AHEAD = 6

/**
 * The part of one page's neighbourhood that the search has met. Pages get small numbers, slots, as they are met, so
 * that all else works in arrays that stay in the cache. The start has slot 0 and its links the slots after that.
 */
export class Neighbourhood {
  readonly graph: ReadingGraph
  readonly factors: Factors
  readonly labels: Int32Array
  readonly detours: Detours
  /** The ranking in use. */
  ranking: Ranking
  /** The table of the ranking that bounds are taken from; it also holds the slots. */
  readonly table: PageTable
  /** By slot: the page, and its TEXTINFO. */
  readonly pages: Int32Array
  readonly text: Float64Array
  /** The start's useful links, the most promising first. */
  readonly first: LinkList
  /** By slot, for the start's links: their factor, and a bound on the index of what lies behind them. */
  readonly directFactor: Float64Array
  readonly directBehind: Float64Array
  /** The start's links have the slots below this. */
  directEnd = 0

  private readonly usual: Ranking
  private readonly near: Ranking
  private readonly place: Uint8Array
  private readonly distances: Distances | undefined
  private readonly ahead = new Int32Array(2 * AHEAD)
  private count = 0

  constructor(graph: ReadingGraph, textinfo: Float64Array, factors: Factors) {
    const reverse = factors.k > 2 ? reversed(graph) : undefined
    this.graph = graph
    this.factors = factors
    this.labels = structuralLabels(graph, textinfo)
    this.first = new LinkList(this.labels)
    this.near = rankLinks(graph, textinfo, factors, this.first)
    this.ranking = this.usual = reverse ? rankLinks(graph, textinfo, factors, this.first, reverse) : this.near
    this.table = this.usual.table
    this.distances = reverse && new Distances(graph, reverse)
    this.detours = new Detours(graph.size)
    this.pages = new Int32Array(graph.size)
    this.place = new Uint8Array(graph.size)
    this.text = new Float64Array(graph.size)
    this.directFactor = new Float64Array(graph.size)
    this.directBehind = new Float64Array(graph.size)
  }

  load(start: number): void {
    const { offsets, targets } = this.graph
    const { fIn, fOut, k } = this.factors
    const { pages, table, text, directFactor, directBehind } = this
    const home = table.site(start)
    const last = offsets[start + 1]!
    pages[0] = start
    table.setSlot(start, 0)
    directFactor[0] = 1
    let end = 1
    // No branch here depends on the table, so the waits for memory overlap.
    for (let link = offsets[start]!; link < last; link++, end++) {
      const page = targets[link]!
      pages[end] = page
      text[end] = table.text(page)
      directBehind[end] = k > 1 ? table.behind(page) : 0
      table.setSlot(page, end)
    }
    for (let slot = 1; slot < end; slot++) directFactor[slot] = table.site(pages[slot]!) === home ? fIn : fOut
    this.count = this.directEnd = end
    if (k === 2 && fIn !== fOut) this.detours.load(this)
    this.distances?.reset(start)
    this.rankFirst()
    this.fetchAhead()
  }

  /** For k > 2: judges links by their targets alone, or as usual again. Keys are no bounds meanwhile. */
  lookNear(near: boolean): void {
    this.ranking = near ? this.near : this.usual
    for (let slot = 1; slot < this.directEnd; slot++)
      this.directBehind[slot] = this.ranking.table.behind(this.pages[slot]!)
    this.rankFirst()
  }

  slotOf(page: number): number {
    const known = this.table.slot(page)
    if (known < this.count && this.pages[known] === page) return known
    const slot = this.count++
    this.table.setSlot(page, slot)
    this.pages[slot] = page
    this.text[slot] = this.table.text(page)
    this.place[slot] = UNKNOWN
    return slot
  }

  /** Whether the links of a page count, given a path of `clicks` to it: there may be a shorter one. */
  leadsOn(slot: number, clicks: number): boolean {
    const { k } = this.factors
    if (clicks < k || (k > 1 && slot < this.directEnd)) return true
    if (!this.distances) return false
    if (this.place[slot] === UNKNOWN) this.place[slot] = this.distances.within(this.pages[slot]!, k - 1) ? INSIDE : RIM
    return this.place[slot] === INSIDE
  }

  /** Whether a link adds nothing, as the start offers its target from the outset and a larger factor never hurts. */
  isRedundant(slot: number, factor: number): boolean {
    return slot < this.directEnd && this.directFactor[slot]! >= factor
  }

  /** Reads what the search will soon want. Asked for together, these wait for memory once instead of one by one. */
  private fetchAhead(): void {
    const { first, table, ahead } = this
    const { links } = this.usual
    const count = Math.min(AHEAD, first.length)
    for (let i = 0; i < count; i++) {
      const at = table.firstLink(first.links[i]! >> 1)
      ahead[2 * i] = links[at]!
      ahead[2 * i + 1] = links[at + 1] ?? 0
    }
    for (let i = 0; i < 2 * count; i++) ahead[i] = table.site(Math.max(0, ahead[i]!) >> 1)
  }

  private rankFirst(): void {
    const { first, pages, text, directFactor, directBehind, directEnd } = this
    const { fIn } = this.factors
    first.length = 0
    for (let slot = 1; slot < directEnd; slot++) {
      const factor = directFactor[slot]!
      first.add(packLink(pages[slot]!, factor === fIn), indexBound(factor, text[slot]!, directBehind[slot]!))
    }
    first.sort()
  }
}
