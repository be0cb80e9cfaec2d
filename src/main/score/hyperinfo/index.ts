import type { Factors, ReadingGraph, Step } from './model'
import { SMALL, SubsetSearch } from './subsets'

export type { Factors, ReadingGraph, Step } from './model'

/** HYPERINFO as an interval: the total of a real sequence, and a proven upper bound. */
export class HyperinfoSearch {
  private readonly graph: ReadingGraph
  private readonly textinfo: Float64Array
  private readonly factors: Factors
  private readonly subsets: SubsetSearch
  private high = 0

  constructor(graph: ReadingGraph, textinfo: Float64Array, factors: Factors) {
    this.graph = graph
    this.textinfo = textinfo
    this.factors = factors
    this.subsets = new SubsetSearch(graph, textinfo, factors)
  }

  /** Fills low[i] and high[i] for from <= i < to. */
  score(from: number, to: number, low: Float64Array, high: Float64Array): void {
    for (let page = from; page < to; page++) {
      low[page] = this.explain(page).reduce((sum, step) => sum + step.gain, 0)
      high[page] = Math.max(low[page]!, this.high)
    }
  }

  /** The real sequence whose gains add up to low[page]. */
  explain(start: number): Step[] {
    const { offsets, targets, site } = this.graph
    const { fIn, fOut, k } = this.factors
    const text = this.textinfo
    const clicks = new Map([[start, 0]])
    for (const [page, distance] of clicks) {
      if (distance === k) break
      for (const target of targets.subarray(offsets[page], offsets[page + 1])) {
        if (!clicks.has(target)) clicks.set(target, distance + 1)
      }
    }
    const order = new Int32Array(SMALL)
    const planned = this.subsets.load(start) ? this.subsets.solve(order) : -1
    const offers = new Map<number, { from: number; factor: number }>()
    const opened = new Set<number>()
    const steps: Step[] = []
    for (let page = start, weight = 1; weight > 1e-13 && steps.length !== planned;) {
      opened.add(page)
      offers.delete(page)
      for (const target of clicks.get(page)! < k ? targets.subarray(offsets[page], offsets[page + 1]) : []) {
        const factor = site[page] === site[target] ? fIn : fOut
        if (!opened.has(target) && factor > (offers.get(target)?.factor ?? 0))
          offers.set(target, { from: page, factor })
      }
      if (offers.size === 0) break
      let best = -1
      for (const [target, { factor }] of offers) {
        const index = (factor * text[target]!) / (1 - factor)
        if (index > best) [best, page] = [index, target]
      }
      if (planned >= 0) page = order[steps.length]!
      const { from, factor } = offers.get(page)!
      weight *= factor
      steps.push({ page, from, inner: site[page] === site[from], weight, gain: weight * text[page]! })
    }
    while (steps.at(-1)?.gain === 0) steps.pop()
    // No order beats all pages in falling order at the larger factor.
    const values = Float64Array.from([...clicks.keys()].slice(1), (page) => text[page]!).sort()
    this.high = planned >= 0 || k === 1 ? 0 : values.reduce((rest, value) => Math.max(fIn, fOut) * (value + rest), 0)
    return steps
  }
}
