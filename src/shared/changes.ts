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

/** In place of a response id: the earlier visit did not get the page, but carries a copy from the one before. */
export const LAST_GOOD_COPY = -1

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

/** A change as `diff` gives it. */
export interface ListedChange extends Pick<Change, 'url' | 'title' | 'detail' | 'to'> {
  change: ChangeKind
  links: LinkChanges
  /** The passages that differ, marked as `[-removed-]{+added+}`. */
  text?: string[]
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

export const hasChanges = ({ counts }: ChangeSummary): boolean =>
  CHANGE_KINDS.some((kind) => isNotable(kind) && counts[kind])

export function describeChanges(summary: ChangeSummary): string {
  const { counts, same, linksAdded, linksRemoved } = summary
  const unknown = `${plural(counts.unknown, 'page')} could not be compared`
  if (!hasChanges(summary) && !same && !counts.markup)
    return counts.unknown ? `Nothing is known: ${unknown}.` : 'There are no pages to compare.'
  const found = CHANGE_KINDS.filter((kind) => isNotable(kind) && counts[kind])
  const sentences = [
    found.map((kind) => `${count(counts[kind])} ${kind}`).join(', ') ||
      (counts.unknown ? 'No change was seen' : 'No changes'),
    linksAdded + linksRemoved > 0 && `${plural(linksAdded, 'link')} added, ${count(linksRemoved)} removed`,
    `${plural(same, 'page')} as before${counts.markup ? `, ${count(counts.markup)} with other markup only` : ''}`,
    counts.unknown > 0 && unknown,
  ]
  return `${sentences.filter(Boolean).join('. ')}.`
}

/** The name of the nth visit in a series: `site.orb`, `site-2.orb`, `site-3.orb`. */
export function visitName(first: string, n: number): string {
  return n === 1 ? first : first.replace(/(\.orb)?$/i, `-${n}$1`)
}
