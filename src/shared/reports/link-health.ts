// What is wrong with the links of a crawl.
import { plural } from '../format'
import type { EdgeKind } from '../model'

export const FINDING_KINDS = [
  'dead',
  'loop',
  'malformed',
  'unsure',
  'fragment',
  'moved',
  'chain',
  'orphan',
  'duplicate',
  'mirrored',
] as const
export type FindingKind = (typeof FINDING_KINDS)[number]

export const FINDINGS: Record<FindingKind, { title: string; definition: string }> = {
  dead: { title: 'Dead links', definition: 'They end in 404, 410 or a host that does not exist.' },
  loop: { title: 'Redirect loops', definition: 'They redirect for ever, and never arrive.' },
  malformed: {
    title: 'Malformed links',
    definition: 'They name no address that a browser could open, such as htp://a.test.',
  },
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
  /** How often the page has this link. */
  count: number
}

/** A malformed link has no node, so its `node` is the first page that has it, and its `url` is as written. */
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
  /** The links that lead here, each repetition counted. */
  linkCount: number
}

export interface LinkSummary {
  /** The findings, each an address. Null for a kind that was not looked for. */
  counts: Record<FindingKind, number | null>
  /** The links that lead to those addresses. */
  links: Record<FindingKind, number>
  /** Pages whose links are unknown: they need scripts or a login. */
  unread: number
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

/** Such as "2 addresses, 7 links". */
export function extentOf({ counts, links }: LinkSummary, kind: FindingKind): string {
  const addresses = plural(counts[kind] ?? 0, 'address', 'addresses')
  return links[kind] ? `${addresses}, ${plural(links[kind], 'link')}` : addresses
}

/** What the findings cannot show, and how to get it. */
export function blindSpots(
  { untested, unread, queued, checkLinks, sitemaps }: LinkSummary,
  check: string,
  maps: string,
): string[] {
  const never = `${plural(untested, 'linked address was', 'linked addresses were')} never requested.`
  return [
    ...(queued ? [`The crawl is incomplete: ${plural(queued, 'address is', 'addresses are')} still queued.`] : []),
    ...(untested ? [checkLinks ? never : `${never} Crawl with ${check} to test outside links and embeds.`] : []),
    ...(unread ? [`${plural(unread, 'page needs', 'pages need')} scripts or a login, and may have more links.`] : []),
    ...(sitemaps ? [] : [`Orphans show only in a crawl with ${maps}.`]),
  ]
}
