// What is wrong with the links of a crawl.
import { plural } from '../format'
import type { EdgeKind } from '../model'

export const FINDING_KINDS = [
  'dead',
  'unsure',
  'fragment',
  'moved',
  'chain',
  'orphan',
  'duplicate',
  'mirrored',
] as const
export type FindingKind = (typeof FINDING_KINDS)[number]

/** These need every stored page to be read again. */
export const BODY_FINDINGS: readonly FindingKind[] = ['fragment', 'duplicate', 'mirrored']

export const FINDINGS: Record<FindingKind, { title: string; definition: string }> = {
  dead: { title: 'Dead links', definition: 'They end in 404, 410, a host that does not exist, or a redirect loop.' },
  unsure: {
    title: 'Could not tell',
    definition: 'Refused, busy, broken or silent (403, 429, 5xx, a time-out). They may work for a person.',
  },
  fragment: { title: 'Missing fragments', definition: 'The page is there, but has no id or anchor of that name.' },
  moved: { title: 'Moved links', definition: 'They redirect, and could point at their final address instead.' },
  chain: { title: 'Redirect chains', definition: 'Moved links that take two or more redirects to arrive.' },
  orphan: { title: 'Orphans', definition: 'Pages that a sitemap names and no crawled page links to.' },
  duplicate: { title: 'Duplicate pages', definition: 'Pages on one host with the same title and text.' },
  mirrored: { title: 'Mirrored pages', definition: 'Pages on different hosts with the same title and text.' },
}

export interface Address {
  node: number
  url: string
}

export interface Referrer extends Address {
  anchor: string
  kind: EdgeKind
  /** The address that the page has, where that redirects to the finding. */
  via: string | null
}

export interface Finding extends Address {
  kind: FindingKind
  status: number | null
  reason: string | null
  /** Where a moved link ends. */
  final: string | null
  /** The later steps of a chain, or the other copies of a page. */
  others: Address[]
  referrers: Referrer[]
  /** More than the length of `referrers` where a limit was asked for. */
  referrerCount: number
}

export interface LinkSummary {
  /** Null for a kind that was not looked for. */
  counts: Record<FindingKind, number | null>
  /** Addresses that are linked or embedded, and were never requested. */
  untested: number
  /** Addresses that the crawl has still to request. */
  queued: number
  checkLinks: boolean
  sitemaps: boolean
}

export interface LinkHealth extends LinkSummary {
  findings: Finding[]
}

/** What the findings cannot show, and how to get it. */
export function blindSpots(
  { untested, queued, checkLinks, sitemaps }: LinkSummary,
  check: string,
  maps: string,
): string[] {
  const never = `${plural(untested, 'linked address was', 'linked addresses were')} never requested.`
  return [
    ...(queued ? [`The crawl is incomplete: ${plural(queued, 'address is', 'addresses are')} still queued.`] : []),
    ...(untested ? [checkLinks ? never : `${never} Crawl with ${check} to test outside links and embeds.`] : []),
    ...(sitemaps ? [] : [`Orphans show only in a crawl with ${maps}.`]),
  ]
}
