import { type Factors, indexBound, type ReadingGraph } from './model'
import { type PageTable, siteBits } from './pages'
import { type LinkList, packLink } from './ranking'

const HUB_LINKS = 256
const FILTER_MASK = 4095

/** The start and its links, by slot, as `Neighbourhood` holds them. */
interface Siblings {
  graph: ReadingGraph
  factors: Factors
  table: PageTable
  pages: Int32Array
  text: Float64Array
  directFactor: Float64Array
  directBehind: Float64Array
  directEnd: number
  isRedundant(slot: number, factor: number): boolean
}

/**
 * With k = 2, a page that the start offers at the smaller factor may be opened at the larger one from a sibling, and
 * its links still count. These detours are the only paths of more than two clicks.
 */
export class Detours {
  /** Whether the page loaded last has any that matter. */
  exist = false
  private readonly targets: number[] = []
  private readonly ends: Int32Array
  private readonly hubLinks = new Map<number, Set<number>>()
  /** Holds the start at the low bits of each sibling: rules most targets out without a wait for the page table. */
  private readonly filter = new Int32Array(FILTER_MASK + 1)
  private count = 0

  constructor(size: number) {
    this.ends = new Int32Array(size)
  }

  /** Finds the detours, and raises `directBehind` of the pages that offer them. */
  load(around: Siblings): void {
    const { table, pages, text, directFactor, directBehind, directEnd, factors } = around
    const larger = Math.max(factors.fIn, factors.fOut)
    const home = table.site(pages[0]!)
    this.count = 0
    this.exist = false
    // A detour to a page with no useful link is an ordinary last click.
    let leadsFurther = false
    for (let slot = 1; slot < directEnd && !leadsFurther; slot++) {
      leadsFurther = directFactor[slot]! < larger && directBehind[slot]! > 0
    }
    if (!leadsFurther) return
    for (let slot = 1; slot < directEnd; slot++) this.filter[pages[slot]! & FILTER_MASK] = pages[0]!
    // An outer detour ends on the start's own site.
    const wanted = factors.fIn < larger ? siteBits(home) : 0
    for (let slot = 1; slot < directEnd; slot++) {
      // A page of the start's own site has the same factor to every target as the start has.
      const page = pages[slot]!
      if (table.site(page) !== home && (table.outerSites(page) & wanted) === wanted) this.find(around, page)
      this.ends[slot] = this.count
    }
    this.exist = this.count > 0
    if (!this.exist) return
    // This covers detours in a row too: a click put before a run never lifts its index above both of theirs.
    let bound = 0
    for (let i = 0; i < this.count; i++) {
      bound = Math.max(bound, indexBound(larger, text[this.targets[i]!]!, directBehind[this.targets[i]!]!))
    }
    for (let slot = 1; slot < directEnd; slot++) {
      if (this.ends[slot]! > this.ends[slot - 1]!) directBehind[slot] = Math.max(directBehind[slot]!, bound)
    }
  }

  /** Fills `list` with the detours from one of the start's links. */
  list({ pages, text, directBehind, factors: { fIn, fOut } }: Siblings, from: number, list: LinkList): void {
    list.length = 0
    for (let i = this.ends[from - 1]!; i < this.ends[from]!; i++) {
      const slot = this.targets[i]!
      list.add(packLink(pages[slot]!, fIn > fOut), indexBound(Math.max(fIn, fOut), text[slot]!, directBehind[slot]!))
    }
    list.sort()
  }

  private find(around: Siblings, page: number): void {
    const { table, pages, directEnd } = around
    const { offsets, targets } = around.graph
    if (offsets[page + 1]! - offsets[page]! > HUB_LINKS + directEnd) {
      let links = this.hubLinks.get(page)
      if (!links) this.hubLinks.set(page, (links = new Set(targets.subarray(offsets[page], offsets[page + 1]))))
      for (let slot = 1; slot < directEnd; slot++) if (links.has(pages[slot]!)) this.consider(around, page, slot)
    } else {
      for (let link = offsets[page]!; link < offsets[page + 1]!; link++) {
        if (this.filter[targets[link]! & FILTER_MASK] !== pages[0]) continue
        const slot = table.slot(targets[link]!)
        if (slot < directEnd && pages[slot] === targets[link]) this.consider(around, page, slot)
      }
    }
  }

  private consider(around: Siblings, from: number, slot: number): void {
    const { table, pages, factors } = around
    const factor = table.site(from) === table.site(pages[slot]!) ? factors.fIn : factors.fOut
    if (!around.isRedundant(slot, factor)) this.targets[this.count++] = slot
  }
}
