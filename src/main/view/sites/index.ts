// Answers the window's questions about the corpus.
import type { Handlers } from '../../../shared/api/call'
import type { CorpusSummary, ListedSite, SiteDetails, SitesCalls } from '../../../shared/api/corpus'
import type { Analysis } from '../../analysis/analysis'
import { readPageCodes } from '../../corpus/read'
import { methodParagraph } from '../../reports/method'
import { lastEdit, studyLog } from '../../store/study-log'
import { edgesOfCell, groupsOf } from './groups'
import { partsOfSite, platformsOf } from './platforms'
import { listSites, MEASURE_IDS, measuresOf, siteRow } from './rows'
import { byFrequency, siteIndex, type SiteIndex } from './site-index'
import { candidates, entranceOf } from './snowball'

/** Each anchor costs the reading of a page's links. */
const ANCHORS = { listed: 6, detailed: 40 }
const VALUES_OFFERED = 200
const THRESHOLDS = 6

function valuesByName(codes: Iterable<[name: string, value: string]>): Map<string, string[]> {
  const groups = Map.groupBy(codes, ([name]) => name)
  return new Map(
    Array.from(groups, ([name, all]) => [name, byFrequency(all.map(([, value]) => value)).slice(0, VALUES_OFFERED)]),
  )
}

function summary(index: SiteIndex): CorpusSummary {
  const { analysis, corpus, listed, statuses } = index
  const counts = { in: 0, out: 0, undecided: 0 }
  for (const site of listed) counts[statuses[site]!]++
  const values = valuesByName(listed.flatMap((site) => Object.entries(corpus.codes(index.nameOf(site)))))
  return {
    counts,
    codes: corpus.codeNames().map((name) => [name, values.get(name) ?? []]),
    measures: measuresOf(analysis).filter(({ idle }) => !idle),
    lastEdit: lastEdit(analysis.reader) ?? null,
  }
}

function listedSite(index: SiteIndex, site: number, columns: readonly string[], anchors = ANCHORS.listed): ListedSite {
  return {
    ...siteRow(
      index,
      site,
      MEASURE_IDS.filter((id) => columns.includes(id)),
    ),
    anchors: columns.includes('anchors') ? index.anchors(site, anchors).slice(0, 12) : [],
    isPlatform: platformsOf(index).has(site),
  }
}

function details(index: SiteIndex, site: number): SiteDetails {
  const { network, statuses } = index
  const neighbours = (links: [other: number, count: number][]): SiteDetails['citedBy'] =>
    links
      .map(([other, count]) => ({ site: index.nameOf(other), status: statuses[other]!, links: count }))
      .sort((a, b) => b.links - a.links || (a.site < b.site ? -1 : 1))
  const citing = network.edges().filter(({ target }) => target === site)
  const first = network.offsets[site]!
  const targets = network.targets.subarray(first, network.offsets[site + 1])
  const addresses = [...index.corpus.entrances(index.nameOf(site)), ...index.citedAddresses(site)]
  return {
    ...listedSite(index, site, [...MEASURE_IDS, 'anchors'], ANCHORS.detailed),
    address: addresses.find((address) => /^https?:\/\//.test(address)) ?? null,
    citedBy: neighbours(Array.from(citing, ({ source, count }) => [source, count])),
    citing: neighbours(Array.from(targets, (target, i) => [target, network.counts[first + i]!])),
  }
}

export const sitesHandlers: Handlers<SitesCalls, { analysis: Analysis }> = {
  'sites.summary': ({ analysis }) => summary(siteIndex(analysis)),
  'sites.platforms'({ analysis }) {
    const index = siteIndex(analysis)
    return Array.from(platformsOf(index), ([site, authors]) => ({ site: index.nameOf(site), authors }))
  },
  'sites.rows'({ analysis }, { offset, limit, columns, ...listing }) {
    const index = siteIndex(analysis)
    const sites = listSites(index, listing)
    const rows = sites.slice(offset, offset + limit).map((site) => listedSite(index, site, columns))
    return { total: sites.length, offset, rows }
  },
  'sites.names'({ analysis }, listing) {
    const index = siteIndex(analysis)
    return listSites(index, listing).map((site) => index.nameOf(site))
  },
  'sites.site'({ analysis }, name) {
    const index = siteIndex(analysis)
    const site = index.find(name)
    return site === undefined ? null : details(index, site)
  },
  'sites.entrances'({ analysis }, names) {
    const index = siteIndex(analysis)
    return names.map((name) =>
      index.find(name) === undefined ? { name, start: [] } : entranceOf(index, index.find(name)!),
    )
  },
  'sites.parts'({ analysis }, { site: name, by }) {
    const index = siteIndex(analysis)
    const site = index.find(name)
    return site === undefined ? [] : partsOfSite(index, site, by)
  },
  'sites.snowball'({ analysis }, least) {
    const index = siteIndex(analysis)
    const all = candidates(index, 1)
    const reaching = (threshold: number): typeof all => all.filter(({ citedByIn }) => citedByIn >= threshold)
    return {
      least,
      sizes: Array.from({ length: THRESHOLDS }, (_, i) => reaching(i + 1).length),
      sites: reaching(least).map(({ site, citedByIn }) => ({
        ...entranceOf(index, site),
        citedByIn,
        isPlatform: platformsOf(index).has(site),
      })),
    }
  },
  'sites.matrix': ({ analysis }, grouping) => groupsOf(siteIndex(analysis), grouping).matrix,
  'sites.cell': ({ analysis }, cell) => edgesOfCell(siteIndex(analysis), cell),
  'sites.pageCodes'({ analysis }, url) {
    const codes = readPageCodes(analysis.reader).filter(({ origin }) => origin !== 'predicted')
    return {
      own: Object.fromEntries(codes.filter((code) => code.url === url).map(({ name, value }) => [name, value])),
      known: url ? [] : [...valuesByName(codes.map(({ name, value }) => [name, value]))],
    }
  },
  'sites.record': ({ analysis }) => ({
    method: methodParagraph(analysis),
    entries: studyLog(analysis.reader).map(({ id, at, text, undone }) => ({ id, at, text, undone })),
  }),
}
