import type { Factors } from './model'

/** How hard the search tries for each page. Counts, never time, so that every run gives the same values. */
export interface Effort {
  /** An interval this narrow is left alone. */
  tolerance: number
  /** The links that may be looked at to narrow an interval of `USUAL_WIDTH`. */
  budget: number
  /** Whether small neighbourhoods are settled by trying all their subsets. */
  subsets: boolean
}

export const EXACT = 4e-10
const USUAL_WIDTH = 1e-6
const LARGE_GRAPH = 200_000
const WHOLE_GRAPH_BUDGET = 3e6

export function effortFor(size: number, { k }: Factors): Effort {
  return {
    tolerance: size > LARGE_GRAPH && k > 1 ? USUAL_WIDTH : EXACT,
    budget: Math.min(5000, Math.max(30, WHOLE_GRAPH_BUDGET / size)),
    subsets: true,
  }
}

/** The wider an interval is, the more it is worth narrowing. */
export function budgetFor({ budget }: Effort, width: number): number {
  return budget * Math.min(12, Math.max(1, Math.sqrt(width / USUAL_WIDTH)))
}
