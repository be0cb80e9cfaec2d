// What differs between two visits.
import { count, plural } from './format'

/** In the order in which they are listed. The last two are not known to be changes that a reader would notice. */
export const CHANGE_KINDS = ['new', 'gone', 'moved', 'changed', 'unlinked', 'markup', 'unknown'] as const
export type ChangeKind = (typeof CHANGE_KINDS)[number]

export const isNotable = (kind: ChangeKind): boolean => kind !== 'markup' && kind !== 'unknown'

export const CHANGE_NAMES: Record<ChangeKind, string> = {
  new: 'New',
  gone: 'Gone',
  moved: 'Moved',
  changed: 'Changed',
  unlinked: 'Unlinked',
  markup: 'Markup only',
  unknown: 'Not compared',
}

export interface Change {
  kind: ChangeKind
  url: string
  title: string | null
  /** What changed, or the evidence. */
  detail: string
  /** Where a page has moved. */
  to: string | null
  /** Its node in the later crawl, if it has one. */
  node: number | null
  /** The ids of its responses in the two crawls; 0 where it is no page. */
  before: number
  after: number
}

export interface LinkChanges {
  added: string[]
  removed: string[]
}

export interface ChangeSummary {
  counts: Record<ChangeKind, number>
  same: number
  /** On the pages that both visits have. */
  linksAdded: number
  linksRemoved: number
  /** When each visit began. */
  earlierAt: number | null
  laterAt: number | null
}

/** The changed pages in their places in the site, with both visits laid over each other. */
export interface ChangeMap {
  /** `kind` is null for a page that is as before. */
  nodes: { url: string; label: string; kind: ChangeKind | null; x: number; y: number }[]
  /** A `path` is the link by which a page is reached from a seed. */
  edges: { source: number; target: number; kind: 'path' | 'added' | 'removed' }[]
  /** Changes for which there was no room. */
  omitted: number
}

export interface ChangeReport {
  summary: ChangeSummary
  /** The first so many of each kind. */
  changes: Change[]
  map: ChangeMap
}

export interface TextPart {
  kind: 'same' | 'added' | 'removed'
  text: string
}

export interface PageDiff {
  /** Each passage that differs, with some of the text round it. */
  passages: TextPart[][]
  links: LinkChanges
  /** Passages or links were left out. */
  isCut: boolean
}

export function describeChanges({ counts, same, linksAdded, linksRemoved }: ChangeSummary): string {
  const found = CHANGE_KINDS.filter((kind) => isNotable(kind) && counts[kind])
  const parts = [found.map((kind) => `${count(counts[kind])} ${kind}`).join(', ') || 'No changes']
  if (linksAdded || linksRemoved) parts.push(`${plural(linksAdded, 'link')} added, ${count(linksRemoved)} removed`)
  const rest = [`${plural(same, 'page')} as before`]
  if (counts.markup) rest.push(`${count(counts.markup)} with other markup only`)
  if (counts.unknown) rest.push(`${count(counts.unknown)} reached by only one visit`)
  return `${[...parts, rest.join(', ')].join('. ')}.`
}

/** The name of the nth visit in a series: `site.orb`, `site-2.orb`, `site-3.orb`. */
export function visitName(first: string, n: number): string {
  return n === 1 ? first : first.replace(/(\.orb)?$/i, `-${n}$1`)
}
