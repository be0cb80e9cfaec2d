// The fields of links, in the order of the exports' columns: add a new one at the end.
import type { FieldInfo, FieldValue } from '../../../shared/fields'
import { COUNTABLE_LINKS, type CountableLink } from '../../../shared/lens'
import { EDGE_KINDS, LINK_CONTEXTS, type LinkContext } from '../../../shared/model'
import { KIND, kindOf } from '../../graph/links'
import type { LinkDetails } from '../../store/link-rows'
import { wholeLinkDetails } from '../../store/update'
import type { Analysis } from '../analysis'

/** `source` is a page or a site, and `at` the edge's position among all the edges of that level. */
export type LinkColumn = (source: number, at: number) => FieldValue

export interface LinkField extends FieldInfo {
  read(analysis: Analysis): LinkColumn
}

const CATEGORY = { type: 'category', valueType: 'string' } as const
const TEXT = { type: 'text', valueType: 'string' } as const
const COUNT = { type: 'number', valueType: 'int' } as const

/** Links are read page by page, so the stored details of the last page are kept. */
const latest = new WeakMap<Analysis, { response: number; details: LinkDetails }>()

function stored(valueOf: (details: LinkDetails, position: number) => FieldValue): LinkField['read'] {
  return (analysis) => (page, at) => {
    const response = analysis.graph.response[page]!
    if (latest.get(analysis)?.response !== response) {
      latest.set(analysis, { response, details: wholeLinkDetails(analysis.reader, response) })
    }
    return valueOf(latest.get(analysis)!.details, at - analysis.measures.links.offsets[page]!)
  }
}

function contextAt({ measures: { links, contexts } }: Analysis, at: number): LinkContext | null {
  return kindOf(links.edges[at]!) === KIND.link ? LINK_CONTEXTS[contexts[at]!]! : null
}

const ofPages: LinkField[] = [
  {
    ...CATEGORY,
    id: 'kind',
    label: 'Kind',
    about: 'How the page refers to the address.',
    names: Object.fromEntries(EDGE_KINDS.map((kind) => [kind, kind])),
    read:
      ({ measures }) =>
      (_, at) =>
        EDGE_KINDS[kindOf(measures.links.edges[at]!)]!,
  },
  {
    ...TEXT,
    id: 'anchor',
    label: 'Anchor',
    about: 'What the link says.',
    read: stored(({ anchors }, position) => anchors[position] ?? ''),
  },
  {
    ...COUNT,
    id: 'count',
    label: 'Count',
    about: 'How often the page repeats it.',
    read: stored(({ counts }, position) => counts[position] ?? 1),
  },
  {
    ...TEXT,
    id: 'rel',
    label: 'Rel',
    about: 'The values of its rel attribute.',
    read: stored(({ rels }, position) => rels[position] ?? ''),
  },
  {
    id: 'menu',
    label: 'In a menu',
    about: 'Its context is the template.',
    type: 'category',
    valueType: 'boolean',
    read: (analysis) => (_, at) => contextAt(analysis, at) === 'template',
  },
  {
    ...CATEGORY,
    id: 'context',
    label: 'Context',
    about: 'Where the link stands, or what it is for.',
    names: Object.fromEntries(LINK_CONTEXTS.map((context) => [context, context])),
    read: (analysis) => (_, at) => contextAt(analysis, at),
  },
]

const byKind = (kind: CountableLink): LinkField[] => [
  {
    ...COUNT,
    id: `${kind}Links`,
    label: `Links (${kind})`,
    about: `The links of the kind “${kind}” from the one site to the other, whether that kind counts or not.`,
    read:
      ({ sites }) =>
      (_, at) =>
        sites.linksOf(at, kind),
  },
  {
    ...COUNT,
    id: `${kind}Pages`,
    label: `Citing pages (${kind})`,
    about: 'The pages that have those links.',
    read:
      ({ sites }) =>
      (_, at) =>
        sites.citingPagesOf(at, kind),
  },
]

const ofSites: LinkField[] = [
  {
    ...COUNT,
    id: 'count',
    label: 'Citations',
    about: 'The links that count, from the one site to the other.',
    read:
      ({ sites }) =>
      (_, at) =>
        sites.counts[at]!,
  },
  {
    ...COUNT,
    id: 'citingPages',
    label: 'Citing pages',
    about: 'The pages that have those links.',
    read:
      ({ sites }) =>
      (_, at) =>
        sites.citingPagesOf(at),
  },
  ...COUNTABLE_LINKS.flatMap(byKind),
]

export const LINK_FIELDS = { pages: ofPages, sites: ofSites }
