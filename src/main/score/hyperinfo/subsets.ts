import type { Factors, ReadingGraph } from './model'
import type { Neighbourhood } from './neighbourhood'
import type { BestSequence } from './sequence'

/** The largest neighbourhood whose subsets are all tried. */
const SMALL = 17

/**
 * Exact search of a small neighbourhood. What can still be gained depends only on the set of pages opened,
 * so each set is solved once. Sets are bit masks over `pages`; the start's links come last, at SMALL.
 */
export class SubsetSearch {
  /** The number of pages loaded. */
  count = 0
  private readonly graph: ReadingGraph
  private readonly textinfo: Float64Array
  private readonly factors: Factors
  private readonly pages = new Int32Array(SMALL)
  private readonly innerLinks = new Int32Array(SMALL + 1)
  private readonly outerLinks = new Int32Array(SMALL + 1)
  private readonly totals = new Float64Array(1 << SMALL)
  private readonly choices = new Int8Array(1 << SMALL)
  private gainful = 0

  constructor(graph: ReadingGraph, textinfo: Float64Array, factors: Factors) {
    this.graph = graph
    this.textinfo = textinfo
    this.factors = factors
  }

  /** Collects the neighbourhood of `start`, or gives up with false as soon as it is not small. */
  load(start: number): boolean {
    if (this.graph.offsets[start + 1]! - this.graph.offsets[start]! > SMALL) return false
    this.count = this.gainful = 0
    this.innerLinks.fill(0)
    this.outerLinks.fill(0)
    if (!this.addLinks(start, start, SMALL)) return false
    for (let clicks = 1, i = 0; clicks < this.factors.k; clicks++) {
      for (const end = this.count; i < end; i++) if (!this.addLinks(start, this.pages[i]!, i)) return false
    }
    return true
  }

  /** Offers the best order of the loaded neighbourhood to `sequence`. */
  solve(around: Neighbourhood, sequence: BestSequence): void {
    const { fIn, fOut } = this.factors
    this.totals.fill(-1, 0, 1 << this.count)
    this.best(0, this.innerLinks[SMALL]!, this.outerLinks[SMALL]!)
    const sources = [SMALL]
    for (let opened = 0; this.totals[opened]! > 0; opened |= 1 << this.choices[opened]!) {
      const i = this.choices[opened]!
      const inner = sources.find((source) => this.innerLinks[source]! & (1 << i))
      const outer = sources.find((source) => this.outerLinks[source]! & (1 << i))
      const isInner = inner !== undefined && (outer === undefined || fIn >= fOut)
      const from = isInner ? inner : outer!
      sequence.open(
        around.slotOf(this.pages[i]!),
        from === SMALL ? 0 : around.slotOf(this.pages[from]!),
        isInner ? fIn : fOut,
      )
      sources.push(i)
    }
    sequence.finish()
  }

  private addLinks(start: number, page: number, slot: number): boolean {
    const { offsets, targets, site } = this.graph
    for (let link = offsets[page]!; link < offsets[page + 1]!; link++) {
      const target = targets[link]!
      if (target === start) continue
      let i = 0
      while (i < this.count && this.pages[i] !== target) i++
      if (i === SMALL) return false
      if (i === this.count) this.pages[this.count++] = target
      if (this.textinfo[target]! > 0) this.gainful |= 1 << i
      if (site[target] === site[page]) this.innerLinks[slot]! |= 1 << i
      else this.outerLinks[slot]! |= 1 << i
    }
    return true
  }

  private best(opened: number, inner: number, outer: number): number {
    if (this.totals[opened]! >= 0) return this.totals[opened]!
    const { fIn, fOut } = this.factors
    let best = 0
    for (let left = this.gainful & ~opened ? (inner | outer) & ~opened : 0; left !== 0; left &= left - 1) {
      const bit = left & -left
      const i = 31 - Math.clz32(bit)
      const factor = Math.max(inner & bit ? fIn : 0, outer & bit ? fOut : 0)
      const nextInner = inner | this.innerLinks[i]!
      const nextOuter = outer | this.outerLinks[i]!
      // A worthless page that brings no new link only costs weight.
      if (factor === 0 || (!(this.gainful & bit) && nextInner === inner && nextOuter === outer)) continue
      const total = factor * (this.textinfo[this.pages[i]!]! + this.best(opened | bit, nextInner, nextOuter))
      if (total > best) {
        best = total
        this.choices[opened] = i
      }
    }
    return (this.totals[opened] = best)
  }
}
