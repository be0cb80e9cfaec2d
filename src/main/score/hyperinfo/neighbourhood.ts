import { Distances, reversed } from './distance'
import { type Factors, indexBound, type ReadingGraph } from './model'
import { LinkList, packLink, type Ranking, rankLinks } from './ranking'

const HUB_LINKS = 256
const UNKNOWN = 0
const INSIDE = 1
const RIM = 2

/**
 * The part of one page's neighbourhood that the search has met. Pages get small numbers, slots, as they are met, so
 * that all else works in arrays that stay in the cache. The start has slot 0 and its links the slots after that.
 */
export class Neighbourhood {
  readonly graph: ReadingGraph
  readonly factors: Factors
  readonly ranking: Ranking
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
  /**
   * With k = 2, a page that the start offers at the smaller factor may be opened at the larger one from a sibling,
   * and its links still count. This bounds the index of such detours; it is 0 when none leads any further.
   */
  detourBound = 0

  private readonly textinfo: Float64Array
  private readonly slots: Int32Array
  private readonly place: Uint8Array
  private readonly distances: Distances | undefined
  private readonly hubLinks = new Map<number, Set<number>>()
  private count = 0

  constructor(graph: ReadingGraph, textinfo: Float64Array, factors: Factors) {
    const reverse = factors.k > 2 ? reversed(graph) : undefined
    this.graph = graph
    this.textinfo = textinfo
    this.factors = factors
    this.ranking = rankLinks(graph, textinfo, factors, reverse)
    this.distances = reverse && new Distances(graph, reverse)
    this.first = new LinkList(this.ranking.labels)
    this.pages = new Int32Array(graph.size)
    this.slots = new Int32Array(graph.size)
    this.place = new Uint8Array(graph.size)
    this.text = new Float64Array(graph.size)
    this.directFactor = new Float64Array(graph.size)
    this.directBehind = new Float64Array(graph.size)
  }

  load(start: number): void {
    const { offsets, targets, site } = this.graph
    const { fIn, fOut, k } = this.factors
    const { pages, slots, text, textinfo, directFactor, directBehind, first } = this
    const behind = this.ranking.behind
    const home = site[start]!
    pages[0] = start
    slots[start] = 0
    directFactor[0] = 1
    let end = 1
    for (let link = offsets[start]!; link < offsets[start + 1]!; link++, end++) {
      const page = targets[link]!
      pages[end] = page
      slots[page] = end
      text[end] = textinfo[page]!
      directFactor[end] = site[page] === home ? fIn : fOut
      directBehind[end] = k > 1 ? behind[page]! : 0
    }
    this.count = this.directEnd = end
    this.detourBound = k === 2 ? this.boundDetours() : 0
    this.distances?.reset(start)
    first.length = 0
    for (let slot = 1; slot < end; slot++) {
      const inner = site[pages[slot]!] === home
      if (!inner && this.detourBound > directBehind[slot]!) directBehind[slot] = this.detourBound
      first.add(packLink(pages[slot]!, inner), indexBound(directFactor[slot]!, text[slot]!, directBehind[slot]!))
    }
    first.sort()
  }

  slotOf(page: number): number {
    const known = this.slots[page]!
    if (known < this.count && this.pages[known] === page) return known
    const slot = this.count++
    this.slots[page] = slot
    this.pages[slot] = page
    this.text[slot] = this.textinfo[page]!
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

  /** Fills `list` with the detours that the page in `slot` offers. */
  findDetours(slot: number, list: LinkList): void {
    const { offsets, targets, site } = this.graph
    const { pages, slots, directEnd } = this
    const page = pages[slot]!
    list.length = 0
    // A page of the start's own site has the same factor to every target as the start has.
    if (site[page] === site[pages[0]!]) return
    if (offsets[page + 1]! - offsets[page]! > HUB_LINKS + directEnd) {
      const links = this.linkSet(page)
      for (let other = 1; other < directEnd; other++) if (links.has(pages[other]!)) this.addDetour(page, other, list)
    } else {
      for (let link = offsets[page]!; link < offsets[page + 1]!; link++) {
        const other = slots[targets[link]!]!
        if (other < directEnd && pages[other] === targets[link]) this.addDetour(page, other, list)
      }
    }
    list.sort()
  }

  private addDetour(from: number, slot: number, list: LinkList): void {
    const page = this.pages[slot]!
    const inner = this.graph.site[from] === this.graph.site[page]
    const factor = inner ? this.factors.fIn : this.factors.fOut
    if (this.isRedundant(slot, factor)) return
    list.add(packLink(page, inner), indexBound(factor, this.text[slot]!, this.directBehind[slot]!))
  }

  /** Detours in a row need no more: a click put before a run never lifts its index above both of theirs. */
  private boundDetours(): number {
    const larger = Math.max(this.factors.fIn, this.factors.fOut)
    let bound = 0
    let leadsFurther = false
    for (let slot = 1; slot < this.directEnd; slot++) {
      if (this.directFactor[slot] === larger) continue
      bound = Math.max(bound, indexBound(larger, this.text[slot]!, this.directBehind[slot]!))
      if (this.directBehind[slot]! > 0) leadsFurther = true
    }
    return leadsFurther ? bound : 0
  }

  private linkSet(page: number): Set<number> {
    const { offsets, targets } = this.graph
    let links = this.hubLinks.get(page)
    if (!links) this.hubLinks.set(page, (links = new Set(targets.subarray(offsets[page], offsets[page + 1]))))
    return links
  }
}
