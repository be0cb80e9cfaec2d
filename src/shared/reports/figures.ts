// A statistic as bars and a line of figures, ready to be drawn or printed.
import { bytes, count, plainLine, plural } from '../format'
import { describe, DISTRIBUTIONS, isTally, TALLIES, type DistributionInfo } from './measures'
import {
  barKey,
  type Bin,
  type Distribution,
  type DistributionName,
  type MarkupErrors,
  type StatisticName,
  type Statistics,
  type Tally,
  type TallyName,
} from './statistics'

export interface Bar {
  key: string
  label: string
  /** For the axis of a histogram: where the bin starts. */
  tick?: string
  /** Per cent. */
  share: number
  /** Per cent, in the Inktomi study. */
  baseline?: number
  documents: number
  occurrences?: number
}

export interface Figure {
  title: string
  definition: string
  /** Bars of `shares` and `counts` lie across, and differ in what they are labelled with. */
  kind: 'histogram' | 'shares' | 'counts'
  bars: Bar[]
  summary: [name: string, value: string][]
  /** The mean in the Inktomi study. */
  baseline?: string
}

export function percent(share: number): string {
  return share > 0 && share < 0.05 ? '<0.1%' : `${Number(share.toFixed(1))}%`
}

/** Null for a measure that these statistics do not hold. */
export function figureOf(statistics: Statistics, name: StatisticName): Figure | null {
  if (!statistics[name]) return null
  const { title, definition } = describe(name)
  const drawn = isTally(name) ? shares(statistics, name, statistics[name]!) : histogram(name, statistics[name]!)
  return { title, definition, ...drawn }
}

type Drawn = Omit<Figure, 'title' | 'definition'>

function shares(statistics: Statistics, name: TallyName, tally: Tally): Drawn {
  const { of, baseline: earlier = {}, order } = TALLIES[name]
  const field = of === 'occurrences' ? 'occurrences' : 'documents'
  const uses = new Map(Object.entries(tally))
  const baseline = new Map(uses.size ? Object.entries(earlier) : [])
  const total =
    of === 'itself' || of === 'occurrences'
      ? [...uses.values()].reduce((sum, use) => sum + use[field], 0)
      : statistics[of]
  const bars = [...new Set([...uses.keys(), ...baseline.keys()])].map((label): Bar => {
    const use = uses.get(label) ?? { documents: 0, occurrences: 0 }
    return {
      key: barKey(name, label),
      label: plainLine(label),
      share: (100 * use[field]) / total,
      baseline: baseline.get(label),
      documents: use.documents,
      occurrences: of === 'documents' || of === 'occurrences' ? use.occurrences : undefined,
    }
  })
  bars.sort((a, b) =>
    order
      ? order.indexOf(a.label) - order.indexOf(b.label)
      : b.share - a.share || (b.occurrences ?? 0) - (a.occurrences ?? 0),
  )
  return { kind: 'shares', bars, summary: [] }
}

function quantity(value: number, { unit }: DistributionInfo): string {
  if (unit === 'bytes') return bytes(value).replace('.0 ', ' ')
  const number = count(value < 100 ? Number(value.toFixed(1)) : Math.round(value))
  return unit === 'ms' ? `${number} ms` : number
}

/** Not rounded, or the edges of a narrow bin would read alike. */
function edge(value: number, info: DistributionInfo): string {
  if (info.unit !== 'bytes' || value < 1e3) return quantity(value, info)
  return value < 1e6 ? `${value / 1e3} kB` : `${value / 1e6} MB`
}

function binLabel({ from, to }: Bin, info: DistributionInfo): string {
  if (info.unit !== 'count') return `${edge(from, info)} to under ${edge(to, info)}`
  return to - from === 1 ? count(from) : `${count(from)} to ${count(to - 1)}`
}

function binTick(bin: Bin, info: DistributionInfo): string {
  if (info.unit === 'count' && (bin.to <= 100 || bin.to - bin.from === 1))
    return binLabel(bin, info).replace(' to ', '–')
  return `${edge(bin.from, info).replace(' ms', '')}+`
}

function histogram(name: DistributionName, distribution: Distribution): Drawn {
  const info = DISTRIBUTIONS[name]
  const figures = distribution.documents ? (['least', 'median', 'mean', 'greatest'] as const) : []
  return {
    kind: 'histogram',
    bars: distribution.histogram.map((bin) => ({
      key: barKey(name, bin.from),
      label: binLabel(bin, info),
      tick: binTick(bin, info),
      share: (100 * bin.documents) / distribution.documents,
      documents: bin.documents,
    })),
    summary: figures.map((figure) => [figure, quantity(distribution[figure]!, info)]),
    baseline: info.baseline === undefined ? undefined : quantity(info.baseline, info),
  }
}

export function markupFigure(errors: MarkupErrors): Figure {
  const { checker, checked, withErrors, every, tooLarge, commonest } = errors
  const sample = every > 1 ? `, one in every ${count(every)}` : ''
  const left = tooLarge ? ` Too large to check: ${plural(tooLarge, 'page')}.` : ''
  return {
    title: 'Commonest markup errors',
    definition: `${checker} checked ${plural(checked, 'page')}${sample}, and found errors in ${count(withErrors)}.${left}`,
    kind: 'shares',
    bars: commonest.map(({ rule, title, documents, occurrences }) => ({
      key: barKey('markupErrors', rule),
      label: title,
      share: (100 * documents) / checked,
      documents,
      occurrences,
    })),
    summary: [],
  }
}

export function headline(statistics: Statistics): [name: string, value: string][] {
  return [
    ['Pages', count(statistics.pages)],
    ['HTML pages', count(statistics.documents)],
    ...(statistics.pdfs ? [['PDFs', count(statistics.pdfs)] as [string, string]] : []),
    ...(statistics.rendered ? [['Rendered', count(statistics.rendered)] as [string, string]] : []),
    ['Addresses', count(statistics.addresses)],
    ['Size', bytes(statistics.bytes)],
    ['Components', count(statistics.componentCount)],
    ['Loops', count(statistics.loopCount)],
  ]
}
