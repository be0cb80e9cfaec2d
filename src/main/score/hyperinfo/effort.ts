import type { Factors } from './model'

/** How hard the search tries for each page. Counts, never time, so that every run gives the same values. */
export interface Effort {
  /** An interval this narrow is left alone. It shrinks with the best index at hand, so tiny scores keep their digits. */
  tolerance: number
  /** The links that may be looked at to narrow an interval of `USUAL_WIDTH`. */
  budget: number
  /** The most that may be looked at, however wide the interval. */
  most: number
  /** Whether small neighbourhoods are settled by trying all their subsets. */
  subsets: boolean
}

export const EXACT = 4e-10
const USUAL_WIDTH = 1e-6
const LARGE_GRAPH = 200_000
const LARGE_GRAPH_TOLERANCE = 3e-3
const WHOLE_GRAPH_BUDGET = 3e6

/** For small neighbourhoods, whatever the size of the graph: far cheaper than trying their subsets. */
export const THOROUGH: Effort = { tolerance: EXACT, budget: 2000, most: 2000, subsets: true }

export function effortFor(size: number, { fIn, fOut, k }: Factors): Effort {
  const budget = Math.min(5000, Math.max(30, WHOLE_GRAPH_BUDGET / size))
  // With few clicks and small factors a wide interval is rare, so it can be given much more.
  const most = k <= 2 && Math.max(fIn, fOut) <= 0.5 ? Math.max(5000, 12 * budget) : 8 * budget
  return { tolerance: size > LARGE_GRAPH && k > 1 ? LARGE_GRAPH_TOLERANCE : EXACT, budget, most, subsets: true }
}

/** The wider an interval is, the more it is worth narrowing. */
export function budgetFor({ budget, most }: Effort, width: number): number {
  return Math.min(most, budget * Math.max(1, Math.sqrt(width / USUAL_WIDTH)))
}
