// What differs between two periods or visits, at the level of sites.
import { count, plural } from './format'

/** In the order in which they are listed. The last is no change: nothing is known. */
export const SITE_CHANGE_KINDS = ['came', 'went', 'rose', 'fell', 'regrouped', 'edited', 'unobserved'] as const
export type SiteChangeKind = (typeof SITE_CHANGE_KINDS)[number]

export const SITE_CHANGE_NAMES: Record<SiteChangeKind, string> = {
  came: 'Came',
  went: 'Went',
  rose: 'Rose',
  fell: 'Fell',
  regrouped: 'Changed community',
  edited: 'Edited',
  unobserved: 'Not observed',
}

/** A site in one period. Without pages it was not observed. */
export interface Standing {
  pages: number
  /** The sites that cite it. */
  citedBy: number
}

export interface SiteChange {
  site: string
  /** Each with its evidence, in the order of SITE_CHANGE_KINDS. */
  findings: { kind: SiteChangeKind; detail: string }[]
  earlier: Standing
  later: Standing
  /** The new and the lost edges that lead to it. */
  gained: number
  lost: number
}

/** `unobserved`: one period has the edge, and the other did not see the pages that would show it. */
export type EdgeChangeKind = 'new' | 'lost' | 'unobserved'

export interface EdgeChange {
  change: EdgeChangeKind
  source: string
  target: string
}

/** How much of the study one side saw. */
export interface Coverage {
  /** The period, or "the earlier visit". */
  name: string
  pages: number
  observed: number
  /** Sites that are `in`, or that the other side observed, of which this side has no page. */
  notObserved: number
  edges: number
}

export interface SiteSummary {
  earlier: Coverage
  later: Coverage
  observedInBoth: number
  /** The other sites are left out of all but the coverage. */
  isOnlyInBoth: boolean
  counts: Record<SiteChangeKind, number>
  edges: Record<EdgeChangeKind | 'kept', number>
  /** What a reader must know before trusting the counts. */
  caveats: string[]
}

export interface SiteChanges {
  summary: SiteSummary
  sites: SiteChange[]
  edges: EdgeChange[]
}

export function describeCoverage({ name, pages, observed, notObserved }: Coverage): string {
  const sites = notObserved
    ? `${count(observed)} of ${plural(observed + notObserved, 'site')}`
    : plural(observed, 'site')
  return `${name}: ${sites} observed, with ${plural(pages, 'page')}`
}

export function describeEdges({ edges }: SiteSummary): string {
  const unobserved = edges.unobserved ? `, and ${count(edges.unobserved)} not observed both times` : ''
  return `Edges: ${count(edges.new)} new, ${count(edges.lost)} lost, ${count(edges.kept)} kept${unobserved}`
}

export function describeSiteChanges(summary: SiteSummary): string[] {
  const { earlier, later, counts, observedInBoth, isOnlyInBoth, caveats } = summary
  const found = SITE_CHANGE_KINDS.filter((kind) => counts[kind]).map(
    (kind) => `${count(counts[kind])} ${SITE_CHANGE_NAMES[kind].toLowerCase()}`,
  )
  const lines = [
    `In ${describeCoverage(earlier)}. In ${describeCoverage(later)}.`,
    isOnlyInBoth &&
      `Only the ${plural(observedInBoth, 'site')} observed in both ${observedInBoth === 1 ? 'is' : 'are'} compared.`,
    `Sites: ${found.join(', ') || 'no changes'}. ${describeEdges(summary)}.`,
    ...caveats,
  ]
  return lines.filter((line) => line !== false)
}
