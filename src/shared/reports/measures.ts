// What each statistic is called and what it means, for the window, the command line and the report.
import type { DistributionName, StatisticName, TallyName, Totals } from './statistics'

interface Described {
  title: string
  definition: string
}

export interface TallyInfo extends Described {
  /** What its bars are shares of: a total, or the sum of its own `documents` or `occurrences`. */
  of: keyof Totals | 'itself' | 'occurrences'
  /** Per cent, in the Inktomi study. */
  baseline?: Record<string, number>
  /** Names that have an order of their own. */
  order?: readonly string[]
}

export interface DistributionInfo extends Described {
  unit: 'bytes' | 'ms' | 'count' | 'ratio'
  /** Skewed measures get bins that grow. */
  scale: 'even' | 'growing'
  /** The mean in the Inktomi study. */
  baseline?: number
}

export const BASELINE = 'Inktomi, 1995–96'

export const BOW_TIE = ['core', 'leads to the core', 'reached from the core', 'apart'] as const

const tally = (title: string, of: TallyInfo['of'], definition: string, more: Partial<TallyInfo> = {}): TallyInfo => ({
  title,
  of,
  definition,
  ...more,
})

export const TALLIES: Record<TallyName, TallyInfo> = {
  tags: tally('Tags', 'documents', 'HTML pages that have each start tag in their source.'),
  attributes: tally('Attributes', 'documents', 'HTML pages that have each attribute in their source.'),
  browserTags: tally('Browser-specific tags', 'documents', 'Tags of one browser that no HTML standard ever allowed.'),
  obsoleteTags: tally('Obsolete tags', 'documents', 'Tags that HTML once had and no longer allows.'),
  ports: tally('Ports of pages', 'pages', 'Pages served on each port.', { baseline: { 80: 93.6 } }),
  linkPorts: tally('Ports in links', 'documents', 'HTML pages that link to or embed something on each port.'),
  protocols: tally('Protocols', 'documents', 'HTML pages with a link or embed in each scheme.'),
  fileTypes: tally('File types in links', 'documents', 'HTML pages that link to or embed each file extension.', {
    baseline: {
      html: 76.3,
      gif: 61.7,
      jpg: 7.8,
      txt: 2.2,
      ps: 1.8,
      gz: 0.7,
      zip: 0.7,
      au: 0.7,
      z: 0.6,
      wav: 0.3,
      mpg: 0.3,
      mov: 0.2,
    },
  }),
  statusCodes: tally('Status codes', 'itself', 'Addresses by the HTTP status of their latest reply.'),
  contentTypes: tally('Content types', 'itself', 'Addresses that answered 2xx, by media type.'),
  languages: tally('Languages', 'pages', 'Pages by the language that they declare.'),
  links: tally('Inner and outer links', 'occurrences', 'Links that stay on their site, and links that leave it.'),
  components: tally('Components', 'pages', 'Groups of pages joined by links in either direction, largest first.'),
  bowTie: tally('Bow tie', 'pages', 'Where pages stand towards the largest loop, which is the core.', {
    order: BOW_TIE,
  }),
}

const spread = (
  title: string,
  unit: DistributionInfo['unit'],
  definition: string,
  more: Partial<DistributionInfo> = {},
): DistributionInfo => ({ title, unit, definition, scale: 'growing', ...more })

export const DISTRIBUTIONS: Record<DistributionName, DistributionInfo> = {
  length: spread('Length with markup', 'bytes', 'Bytes of a page as served, after decompression.'),
  textLength: spread('Length without markup', 'bytes', 'UTF-8 bytes of the text that a reader sees.'),
  tagDensity: spread('Tags for each kB of text', 'ratio', 'Start tags for every 1,000 bytes of text.'),
  tagsPerPage: spread('Tags a page', 'count', 'Start tags written in an HTML page.', { baseline: 71 }),
  distinctTags: spread('Distinct tags a page', 'count', 'Different tag names in an HTML page.', {
    baseline: 11,
    scale: 'even',
  }),
  attributesPerPage: spread('Attributes a page', 'count', 'Attributes written in an HTML page.', { baseline: 29 }),
  distinctAttributes: spread('Distinct attributes a page', 'count', 'Different attribute names in an HTML page.', {
    baseline: 4,
    scale: 'even',
  }),
  words: spread('Words', 'count', 'Words in the text of a page.'),
  sentenceLength: spread('Sentence length', 'ratio', 'Mean words a sentence, without headings, menus and code.', {
    scale: 'even',
  }),
  readingEase: spread('Reading ease', 'ratio', 'Flesch’s score for English pages, from 0 (hard) to 100 (easy).', {
    scale: 'even',
  }),
  responseTime: spread('Response time', 'ms', 'From the start of a request to the end of its reply.'),
  depth: spread('Depth', 'count', 'Least clicks from a seed to a page.', { scale: 'even' }),
  inDegree: spread('In-degree', 'count', 'Pages with a link straight to a page.'),
  outDegree: spread('Out-degree', 'count', 'Different addresses that a page links to.'),
}

export const SECTIONS: { title: string; measures: StatisticName[] }[] = [
  { title: 'Length', measures: ['length', 'textLength', 'tagDensity'] },
  { title: 'Readability', measures: ['words', 'sentenceLength', 'readingEase'] },
  {
    title: 'Markup',
    measures: [
      'tags',
      'tagsPerPage',
      'distinctTags',
      'attributes',
      'attributesPerPage',
      'distinctAttributes',
      'browserTags',
      'obsoleteTags',
    ],
  },
  { title: 'Links', measures: ['fileTypes', 'protocols', 'linkPorts', 'links'] },
  { title: 'Graph', measures: ['depth', 'inDegree', 'outDegree', 'components', 'bowTie'] },
  { title: 'Replies', measures: ['statusCodes', 'contentTypes', 'responseTime', 'languages', 'ports'] },
]

export const isTally = (name: StatisticName): name is TallyName => name in TALLIES

export const describe = (name: StatisticName): Described => (isTally(name) ? TALLIES[name] : DISTRIBUTIONS[name])
