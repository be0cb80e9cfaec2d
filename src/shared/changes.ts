// What differs between two visits or periods, page by page.
import { count, plural } from './format'
import type { SiteChanges } from './site-changes'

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
  unknown: 'Not observed',
}

/** In place of a response id: the earlier visit did not get the page, but carries a copy from the one before. */
export const LAST_GOOD_COPY = -1

export interface Change {
  kind: ChangeKind
  url: string
  site: string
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
export interface ListedChange extends Pick<Change, 'url' | 'site' | 'title' | 'detail' | 'to'> {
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
  /** Sites that the earlier visit read, and most of whose pages the later one could not get. */
  silentSites: string[]
  /** When each side’s first capture was made. */
  earlierAt: number | null
  laterAt: number | null
}

/** A `plain` line is an edge that was kept, or the link by which a page is reached from a seed. */
export type ChangeLine = 'plain' | 'added' | 'removed' | 'unobserved'

/** Pages or sites in their places, with both sides laid over each other. */
export interface ChangeMap {
  /** `key` is a page's address or a site's name. */
  nodes: { key: string; label: string; radius: number; x: number; y: number }[]
  edges: { source: number; target: number; kind: ChangeLine }[]
  /** Changes for which there was no room. */
  omitted: number
}

export interface ChangeReport {
  summary: ChangeSummary
  /** The first so many of each kind. */
  changes: Change[]
  map: ChangeMap
  /** The same at the level of sites. */
  sites: SiteChanges & { map: ChangeMap }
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

const MOST_NAMED = 3

export const hasChanges = ({ counts }: ChangeSummary): boolean =>
  CHANGE_KINDS.some((kind) => isNotable(kind) && counts[kind])

/** Whether a repeated visit should be brought to the researcher's notice. */
export const isNews = (summary: ChangeSummary): boolean => hasChanges(summary) || summary.silentSites.length > 0

export function describeSilence({ silentSites }: ChangeSummary): string | null {
  const others = silentSites.length - MOST_NAMED
  const names = silentSites.slice(0, MOST_NAMED).join(', ') + (others > 0 ? ` and ${plural(others, 'other site')}` : '')
  return names ? `${names} could not be read this time` : null
}

export function describeChanges(summary: ChangeSummary): string {
  const { counts, same, linksAdded, linksRemoved } = summary
  const unknown = `${plural(counts.unknown, 'page')} could not be compared`
  if (!hasChanges(summary) && !same && !counts.markup)
    return counts.unknown ? `Nothing is known: ${unknown}.` : 'There are no pages to compare.'
  const found = CHANGE_KINDS.filter((kind) => isNotable(kind) && counts[kind])
  const sentences = [
    describeSilence(summary),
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
