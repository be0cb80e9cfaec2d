// Gathers what each page shows into tallies and distributions, and remembers the pages behind each bar.
import { DISTRIBUTIONS } from '../../../shared/reports/measures'
import {
  MAX_BEHIND,
  barKey,
  type Behind,
  type Distribution,
  type DistributionName,
  type NameUse,
  type Tally,
  type TallyName,
} from '../../../shared/reports/statistics'
import { binEdges } from './bins'

/** Generated attribute names could otherwise fill the memory. */
const MAX_NAMES = 20_000
export const OTHERS = '(others)'

interface Use extends NameUse {
  last: number
  nodes: number[]
}

const rounded = (value: number): number => Math.round(value * 100) / 100

export class Collector {
  /** Filled by `tally` and `distribution`. */
  readonly behind: Behind = new Map()
  private readonly uses = new Map<TallyName, Map<string, Use>>()
  private readonly samples = new Map<DistributionName, { nodes: number[]; values: number[] }>()

  /** All counts of one measure for a node must come before those of the next node. */
  count(measure: TallyName, node: number, name: string, occurrences = 1): void {
    let uses = this.uses.get(measure)
    if (!uses) this.uses.set(measure, (uses = new Map()))
    let use = uses.get(name)
    if (!use) {
      if (uses.size >= MAX_NAMES && name !== OTHERS) return this.count(measure, node, OTHERS, occurrences)
      uses.set(name, (use = { documents: 0, occurrences: 0, last: -1, nodes: [] }))
    }
    use.occurrences += occurrences
    if (use.last === node) return
    use.last = node
    if (use.documents++ < MAX_BEHIND) use.nodes.push(node)
  }

  measure(measure: DistributionName, node: number, value: number): void {
    let sample = this.samples.get(measure)
    if (!sample) this.samples.set(measure, (sample = { nodes: [], values: [] }))
    sample.nodes.push(node)
    sample.values.push(value)
  }

  /** Commonest first. */
  tally(measure: TallyName): Tally {
    const uses = [...(this.uses.get(measure) ?? [])]
    uses.sort(([a, x], [b, y]) => y.occurrences - x.occurrences || (a < b ? -1 : 1))
    for (const [name, { nodes }] of uses) this.behind.set(barKey(measure, name), nodes)
    return Object.fromEntries(uses.map(([name, { documents, occurrences }]) => [name, { documents, occurrences }]))
  }

  distribution(measure: DistributionName): Distribution {
    const sample = this.samples.get(measure)
    if (!sample) return { documents: 0, least: null, median: null, mean: null, greatest: null, histogram: [] }
    const sorted = Float64Array.from(sample.values).sort()
    const { length } = sorted
    const edges = binEdges(sorted, DISTRIBUTIONS[measure].scale)
    const histogram = edges.slice(1).map((to, i) => ({ from: edges[i]!, to, documents: 0 }))
    const nodes = histogram.map((): number[] => [])
    sample.values.forEach((value, i) => {
      const bin = histogram.findIndex(({ to }) => value < to)
      if (histogram[bin]!.documents++ < MAX_BEHIND) nodes[bin]!.push(sample.nodes[i]!)
    })
    histogram.forEach(({ from }, bin) => this.behind.set(barKey(measure, from), nodes[bin]!))
    return {
      documents: length,
      least: rounded(sorted[0]!),
      median: rounded((sorted[(length - 1) >> 1]! + sorted[length >> 1]!) / 2),
      mean: rounded(sorted.reduce((sum, value) => sum + value) / length),
      greatest: rounded(sorted[length - 1]!),
      histogram,
    }
  }
}
