import { budgetFor, type Effort, EXACT, THOROUGH } from './effort'
import { Greedy } from './greedy'
import type { Factors, ReadingGraph } from './model'
import { Neighbourhood } from './neighbourhood'
import { MaxQueue } from './queue'
import { Relaxation } from './relaxation'
import { Rules } from './rules'
import { BestSequence } from './sequence'
import { SubsetSearch } from './subsets'
import { Unfolding } from './unfolding'

/** The largest neighbourhood whose score is always exact. */
const ALWAYS_EXACT = 14

export interface Task {
  graph: ReadingGraph
  textinfo: Float64Array
  factors: Factors
  effort: Effort
}

/** The search for one page after another. */
export class PageSearch {
  readonly sequence: BestSequence
  private readonly effort: Effort
  private readonly ceiling: number
  private readonly around: Neighbourhood
  private readonly rules: Rules
  private readonly tree: Unfolding
  private readonly relaxation: Relaxation
  private readonly greedy: Greedy
  private readonly subsets: SubsetSearch
  /** The cases still open, by their bound; and for each the page that it repeats, and from where. */
  private readonly open = new MaxQueue()
  private readonly repeated: number[] = []
  private readonly repeatedFrom: number[] = []

  constructor({ graph, textinfo, factors, effort }: Task) {
    this.effort = effort
    this.ceiling = ceilingOf(textinfo, Math.max(factors.fIn, factors.fOut))
    this.around = new Neighbourhood(graph, textinfo, factors)
    this.rules = new Rules(graph.size)
    this.tree = new Unfolding(this.around, this.rules)
    this.sequence = new BestSequence(this.around)
    this.relaxation = new Relaxation(this.around, this.tree, this.sequence)
    this.greedy = new Greedy(this.around, this.tree, this.sequence)
    this.subsets = new SubsetSearch(graph, textinfo, factors)
  }

  /** Leaves the best sequence found in `sequence`, and returns the upper bound. */
  solve(page: number): number {
    const bound = this.search(page)
    return Math.max(bound, this.sequence.total)
  }

  private search(page: number): number {
    const { around, sequence, subsets } = this
    sequence.reset()
    around.load(page)
    if (around.first.length === 0) return 0
    let high = Math.min(this.ceiling, this.branchAndBound(this.effort))
    if (this.effort.subsets && this.isWider(high, EXACT) && subsets.load(page)) {
      if (this.effort.budget < THOROUGH.budget) high = Math.min(high, this.branchAndBound(THOROUGH))
      if (this.isWider(high, subsets.count > ALWAYS_EXACT ? 0.005 : EXACT)) {
        subsets.solve(around, sequence)
        return sequence.total
      }
    }
    return high === 0 || sequence.total > 0 || this.greedy.reachAnyGain() ? high : 0
  }

  /** Whether the interval is wider than `width`, either absolutely or as a share of its top. */
  private isWider(high: number, width: number): boolean {
    return high - this.sequence.total > width * Math.min(1, high)
  }

  /** Splits the case with the highest bound on the first page that its relaxation opens twice, while that pays. */
  private branchAndBound(effort: Effort): number {
    const { around, open, relaxation, rules, sequence, tree } = this
    const tolerance = effort.tolerance * Math.min(1, around.first.keys[0]!)
    const share = effort.most / (around.ranking.farSighted ? 4 : 1)
    let negligible = tolerance / 2
    rules.reset()
    tree.work = 0
    let high = relaxation.solve(negligible, share)
    if (Math.min(high, this.ceiling) - sequence.total <= tolerance) return high
    const rough = Math.max(negligible, (Math.min(high, this.ceiling) - sequence.total) * 1e-5)
    // Far-sighted keys stay high after the good pages behind them are read, and then mislead a long sequence.
    if (around.ranking.farSighted) {
      around.lookNear(true)
      this.greedy.run(rough, effort.most)
      around.lookNear(false)
    }
    this.greedy.run(rough, share)
    if (relaxation.exhausted) {
      // Stopping short of the last digits leaves more of the budget for the first clicks.
      negligible = Math.max(negligible, (Math.min(high, this.ceiling) - sequence.total) / 100)
      high = Math.min(high, relaxation.solve(negligible, share))
      if (relaxation.exhausted) return high
    }
    open.clear()
    let closed = this.file(0, high)
    for (let bound = open.top; bound > closed; bound = open.top) {
      const width = Math.min(bound, this.ceiling) - sequence.total
      if (width <= tolerance || tree.work > budgetFor(effort, width)) break
      const id = open.pop()
      for (let side = 0; side < 2; side++) {
        const part = rules.add(id, this.repeated[id]!, this.repeatedFrom[id]!, side === 0)
        rules.enter(part)
        closed = Math.max(closed, this.file(part, Math.min(bound, relaxation.solve(negligible, share))))
      }
    }
    return Math.max(closed, open.top)
  }

  /** Queues the case just solved and returns 0, or returns its bound if it has no repeat to be split on. */
  private file(id: number, bound: number): number {
    this.repeated[id] = this.relaxation.repeated
    this.repeatedFrom[id] = this.relaxation.repeatedFrom
    if (this.relaxation.repeated === 0) return bound
    this.open.push(id, bound)
    return 0
  }
}

/** No sequence beats all pages of the graph in falling order, each at the larger factor. */
function ceilingOf(textinfo: Float64Array, factor: number): number {
  const gainful = new MaxQueue()
  for (let page = 0; page < textinfo.length; page++) if (textinfo[page]! > 0) gainful.push(page, textinfo[page]!)
  let total = 0
  let weight = factor
  for (; weight * gainful.top > 1e-18; weight *= factor) total += weight * textinfo[gainful.pop()]!
  return Math.min(total + (weight * gainful.top) / (1 - factor), factor / (1 - factor))
}
