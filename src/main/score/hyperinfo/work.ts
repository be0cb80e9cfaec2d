// The scoring of one graph for one query. Several threads may take slices of it at once.
import { bySite, type Renumbered } from './by-site'
import type { Effort } from './effort'
import { roomFor, type Factors, type ReadingGraph } from './model'
import type { PageSearch, Task } from './search'

const SLICE = 100

export interface Work extends Renumbered, Task {
  /** By the original numbers. */
  low: Float64Array
  high: Float64Array
  /** Holds the number of pages that are taken. */
  taken: Int32Array
}

export function workFor(graph: ReadingGraph, text: Float64Array, factors: Factors, effort: Effort): Work {
  const pages = bySite(graph)
  const column = (): Float64Array => new Float64Array(roomFor(graph, 8 * graph.size))
  const textinfo = column()
  pages.original.forEach((page, place) => (textinfo[place] = text[page]!))
  return {
    ...pages,
    textinfo,
    factors,
    effort,
    low: column(),
    high: column(),
    taken: new Int32Array(roomFor(graph, 4)),
  }
}

export function* takeSlices(work: Work, search: PageSearch): Generator<number> {
  for (let from; (from = Atomics.add(work.taken, 0, SLICE)) < work.graph.size;) {
    yield from
    scoreSlice(work, search, from)
  }
}

function scoreSlice({ original, low, high }: Work, search: PageSearch, from: number): void {
  for (let place = from; place < Math.min(original.length, from + SLICE); place++) {
    high[original[place]!] = search.solve(place)
    low[original[place]!] = search.sequence.total
  }
}
