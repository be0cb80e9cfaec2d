import { effortFor, type Effort } from './effort'
import type { Factors, ReadingGraph, Step } from './model'
import { PageSearch } from './search'
import { takeSlices, workFor, type Work } from './work'

export type { Factors, ReadingGraph, Step } from './model'

/** HYPERINFO as an interval: the total of a real sequence, and a proven upper bound. */
export class HyperinfoSearch {
  readonly work: Work
  private prepared: PageSearch | undefined

  constructor(graph: ReadingGraph, textinfo: Float64Array, factors: Factors, effort?: Effort) {
    this.work = workFor(graph, textinfo, factors, effort ?? effortFor(graph.size, factors))
  }

  /** Fills `work.low` and `work.high`. Before each slice it yields the number of pages that are taken. */
  scoreAll(): Generator<number> {
    return takeSlices(this.work, this.search)
  }

  /** The same values for one page. They do not depend on what was scored before. */
  interval(page: number): { low: number; high: number } {
    const high = this.search.solve(this.work.place[page]!)
    return { low: this.search.sequence.total, high }
  }

  /** The real sequence whose gains add up to exactly the low end. */
  explain(page: number): Step[] {
    const { place, original } = this.work
    this.search.solve(place[page]!)
    return this.search.sequence
      .steps()
      .map((step) => ({ ...step, page: original[step.page]!, from: original[step.from]! }))
  }

  /** Preparing takes seconds on a large graph, so it waits until other threads have been given the work. */
  private get search(): PageSearch {
    return (this.prepared ??= new PageSearch(this.work))
  }
}
