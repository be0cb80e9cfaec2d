// The statistics of a crawl, as the engine gives them and the exports carry them.

export interface NameUse {
  /** Pages, or addresses, that have it at least once. */
  documents: number
  occurrences: number
}

export type Tally = Record<string, NameUse>

/** Values from `from` up to, but not including, `to`. */
export interface Bin {
  from: number
  to: number
  documents: number
}

/** The figures are null when nothing was measured. */
export interface Distribution {
  documents: number
  least: number | null
  median: number | null
  mean: number | null
  greatest: number | null
  histogram: Bin[]
}

export const STORED_TALLIES = [
  'tags',
  'attributes',
  'browserTags',
  'obsoleteTags',
  'ports',
  'linkPorts',
  'fileTypes',
  'statusCodes',
  'contentTypes',
  'languages',
  'links',
  'components',
  'bowTie',
] as const
export const STORED_DISTRIBUTIONS = [
  'length',
  'tagsPerPage',
  'distinctTags',
  'attributesPerPage',
  'distinctAttributes',
  'responseTime',
  'depth',
  'inDegree',
  'outDegree',
] as const

/** These need every stored page to be read again. */
export const BODY_TALLIES = ['protocols'] as const
export const BODY_DISTRIBUTIONS = ['textLength', 'tagDensity', 'words', 'sentenceLength', 'readingEase'] as const

export type TallyName = (typeof STORED_TALLIES | typeof BODY_TALLIES)[number]
export type DistributionName = (typeof STORED_DISTRIBUTIONS | typeof BODY_DISTRIBUTIONS)[number]
export type StatisticName = TallyName | DistributionName

export interface Totals {
  /** HTML pages. */
  documents: number
  pages: number
  /** The pages that are PDFs, and those whose text and links were taken after their scripts had run. */
  pdfs: number
  rendered: number
  addresses: number
  /** Of all pages, as served and without content encoding. */
  bytes: number
  componentCount: number
  loopCount: number
}

export type Statistics = Totals &
  Partial<Record<TallyName, Tally> & Record<DistributionName, Distribution>> & { markupErrors?: MarkupErrors }

export interface MarkupError extends NameUse {
  /** The name of html-validate's rule. */
  rule: string
  title: string
  /** The first one on each of the first pages. */
  examples: { url: string; line: number; message: string }[]
}

export interface MarkupErrors {
  checker: string
  /** HTML pages that were checked. */
  checked: number
  withErrors: number
  /** 1 when every page was taken, 3 when every third was. */
  every: number
  /** Pages that were taken, but are more than the checker can handle. */
  tooLarge: number
  commonest: MarkupError[]
}

/** The most nodes that one bar leads to. */
export const MAX_BEHIND = 10_000

/** Node ids by `barKey`. */
export type Behind = Map<string, number[]>

/** `bar` is a name in a tally, the start of a bin, or a rule. */
export const barKey = (measure: StatisticName | 'markupErrors', bar: string | number): string => `${measure} ${bar}`
