// Finds the parts of a site, and tells a platform of many authors from a site with sections.
import type { SitePart, Split } from '../../../shared/api/corpus'
import type { Analysis } from '../../analysis/analysis'
import { folderPart, hostPart, namesAuthors, type Part } from '../../corpus/authors'
import type { Corpus } from '../../corpus/corpus'
import { addressIn } from '../../corpus/prefixes'
import { Sites } from '../../corpus/sites'
import { edgesOf, nodeOf } from '../../graph/links'
import { hostOf, pathOf, plainHost, siteOf } from '../../graph/url'
import { platformOf } from '../../web/platforms'
import { isShortener } from '../../web/shorteners'
import type { SiteIndex } from './site-index'

/** A platform has at least this many authors whose home pages other sites cite, or that are seeds. */
const LEAST_AUTHORS = 5
/** Fewer will do where the addresses say that they are people, or they are seeds. */
const LEAST_EVIDENT = 2
/** Sections share a menu, so each links to most of the others. Authors do not. */
const MOST_DENSITY = 0.6

type PartOf = (url: string) => string | null

/** An author has a subdomain, or a folder on a host that several share. */
function authorRule(entrances: readonly string[]): (url: string) => Part | null {
  const homes = new Map<string, Set<string>>()
  for (const url of entrances) {
    const part = folderPart(url)
    const host = plainHost(hostOf(url))
    if (part?.isHome) homes.set(host, (homes.get(host) ?? new Set()).add(part.prefix))
  }
  return (url) => {
    const [folder, host] = [folderPart(url), hostPart(url)]
    const isShared = folder?.isPersonal || (homes.get(host?.prefix ?? '')?.size ?? 0) > 1
    return host && !isShared ? host : folder
  }
}

/** The addresses by which a site is entered from outside, once for each link. */
function entrancesOf(index: SiteIndex, site: number): string[] {
  const { graph, corpus } = index
  const seeds = corpus.seedsOf(graph.siteNames[site]!).map(({ end }) => end)
  return [
    ...seeds.filter((url) => corpus.sites.nameOf(url) === index.nameOf(site)),
    ...index.citationsOf(site).map(({ end }) => graph.urls[end]!),
  ]
}

/** For a domain, the prefixes in it that are sites already. */
function splitOffOf(index: SiteIndex): (site: number) => string[] {
  const prefixes = index.corpus.records.values().flatMap((record) => record.prefixes)
  const byDomain = Map.groupBy(prefixes, (prefix) => siteOf(addressIn(prefix)))
  return (site) => byDomain.get(index.nameOf(site)) ?? []
}

const found = new WeakMap<SiteIndex, Map<number, number>>()
/** A decision changes few sites, so the others are not looked at again. */
const judged = new WeakMap<Analysis, Map<string, { state: string; authors: number }>>()

/** The sites that look like platforms, the most cited first, each with its number of authors. */
export function platformsOf(index: SiteIndex): ReadonlyMap<number, number> {
  if (found.has(index)) return found.get(index)!
  const { network, corpus, analysis } = index
  const known = judged.get(analysis) ?? judged.set(analysis, new Map()).get(analysis)!
  const splitOff = splitOffOf(index)
  const judge = (site: number): number => {
    const name = index.nameOf(site)
    const sizes = [network.nodesOf(site), corpus.seedsOf(name), splitOff(site)].map(({ length }) => length)
    const state = [...sizes, network.pages[site], network.visibility[site]].join()
    if (known.get(name)?.state !== state) known.set(name, { state, authors: authorsOf(index, site, splitOff(site)) })
    return known.get(name)!.authors
  }
  const platforms = network.ids
    .filter((site) => isOpenToGuess(corpus, index.nameOf(site)))
    .map((site) => [site, judge(site)] as const)
    .filter(([, authors]) => authors > 0)
    .sort(([a], [b]) => network.visibility[b]! - network.visibility[a]!)
  return found.set(index, new Map(platforms)).get(index)!
}

/** A site that the researcher has defined or split for good is as they want it, and a known platform is split already. */
function isOpenToGuess({ records }: Corpus, site: string): boolean {
  const record = records.get(site)
  return !record?.prefixes.length && !record?.split && !site.includes('/') && !platformOf(site) && !isShortener(site)
}

/** How many authors a site seems to have, or 0 if it looks like one site. */
function authorsOf(index: SiteIndex, site: number, splitOff: string[]): number {
  // Once a platform has been split, even one new author must not pass under its name.
  const fewest = splitOff.length > LEAST_EVIDENT ? 1 : LEAST_EVIDENT
  if (index.network.nodesOf(site).length < fewest) return 0
  const entrances = entrancesOf(index, site)
  const distinct = [...new Set(entrances)]
  const rule = authorRule([...distinct, ...splitOff.map(addressIn)])
  const parts = new Map(distinct.map((url) => [url, rule(url)]))
  const homes = [...parts.values()].filter((part) => part?.isHome) as Part[]
  const authors = new Set(homes.map(({ prefix }) => prefix))
  const name = index.graph.siteNames[site]!
  const seeded = new Set(index.corpus.seedsOf(name).flatMap(({ end }) => parts.get(end)?.prefix ?? []))
  const personal = new Set(homes.flatMap(({ prefix, isPersonal }) => (isPersonal ? prefix : [])))
  const isEvident = Math.max(seeded.size, personal.size) >= LEAST_EVIDENT || splitOff.length > 0
  if (authors.size < (isEvident ? fewest : LEAST_AUTHORS)) return 0
  if (seeded.size < LEAST_EVIDENT && !namesAuthors([...new Map(homes.map((part) => [part.prefix, part])).values()]))
    return 0
  const toAuthors = entrances.filter((url) => authors.has(parts.get(url)?.prefix ?? '')).length
  if (2 * toAuthors < entrances.length) return 0
  return areSections(index, site, authors, (url) => rule(url)?.prefix ?? null) ? 0 : authors.size
}

function areSections(
  { graph, analysis, network }: SiteIndex,
  site: number,
  parts: ReadonlySet<string>,
  partOf: PartOf,
): boolean {
  const reached = new Map<string, Set<string>>()
  for (const id of network.nodesOf(site)) {
    const part = graph.isPage[id] ? partOf(graph.urls[id]!) : null
    // The first page of a part shows its menu.
    if (!part || !parts.has(part) || reached.has(part)) continue
    const inner = Array.from(edgesOf(analysis.measures.links, id), nodeOf).filter((node) => graph.site[node] === site)
    reached.set(
      part,
      new Set(inner.map((node) => partOf(graph.urls[node]!)!).filter((other) => other !== part && parts.has(other))),
    )
  }
  const links = reached.values().reduce((sum, others) => sum + others.size, 0)
  return parts.size > LEAST_EVIDENT && links > MOST_DENSITY * reached.size * (parts.size - 1)
}

const RULES: Record<Split, (index: SiteIndex, site: number) => PartOf> = {
  author(index, site) {
    const rule = authorRule([...new Set(entrancesOf(index, site)), ...splitOffOf(index)(site).map(addressIn)])
    const plain = new Sites()
    // The accounts of a known platform come up here only if the researcher has joined them.
    return (url) => {
      const platform = platformOf(plainHost(hostOf(url)))
      if (!platform) return rule(url)?.prefix ?? null
      return plain.nameOf(url) === platform.domain ? null : plain.nameOf(url)
    }
  },
  subdomain: () => (url) => plainHost(hostOf(url)),
  folder: () => (url) => {
    const folder = /^\/[^/]+(?=\/)|^\/[^/.]+$/.exec(pathOf(url))?.[0]
    return folder ? plainHost(hostOf(url)) + folder : null
  },
}

/** The parts that have a page or a citation, the most cited first. */
export function partsOfSite(index: SiteIndex, site: number, by: Split): SitePart[] {
  const { graph, corpus } = index
  const partOf = RULES[by](index, site)
  const own = index.prefixesOf(site)
  const parts = new Map<string, { pages: number; citing: Set<number> }>()
  const tally = (id: number): { pages: number; citing: Set<number> } | undefined => {
    const prefix = partOf(graph.urls[id]!)
    if (!prefix || (own.length === 1 && prefix === plainHost(own[0]!))) return undefined
    // Such a prefix would also take addresses from another site.
    if (corpus.sites.nameOf(addressIn(prefix)) !== index.nameOf(site)) return undefined
    if (!parts.has(prefix)) parts.set(prefix, { pages: 0, citing: new Set() })
    return parts.get(prefix)
  }
  for (const id of index.network.nodesOf(site)) {
    const part = graph.isPage[id] || index.analysis.measures.visibility[id] ? tally(id) : undefined
    if (part) part.pages += graph.isPage[id]!
  }
  for (const { page, end } of index.citationsOf(site)) tally(end)?.citing.add(graph.site[page]!)
  return Array.from(parts, ([prefix, { pages, citing }]) => ({ prefix, pages, citedBy: citing.size })).sort(
    (a, b) => b.citedBy - a.citedBy || b.pages - a.pages || (a.prefix < b.prefix ? -1 : 1),
  )
}
