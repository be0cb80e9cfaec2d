// The sites of one version of the graph, seen from the links that cite them.
import type { SiteRecord, SiteStatus } from '../../../shared/corpus'
import { plainLine } from '../../../shared/format'
import type { Analysis } from '../../analysis/analysis'
import type { CrawlGraph } from '../../analysis/crawl-graph'
import type { SiteGraph } from '../../analysis/site-graph'
import type { Corpus } from '../../corpus/corpus'

export interface Citation {
  page: number
  /** Among the edges of that page. */
  position: number
  end: number
}

const indexes = new WeakMap<SiteGraph, SiteIndex>()

export function siteIndex(analysis: Analysis): SiteIndex {
  if (!indexes.has(analysis.sites)) indexes.set(analysis.sites, new SiteIndex(analysis))
  return indexes.get(analysis.sites)!
}

export class SiteIndex {
  readonly graph: CrawlGraph
  readonly corpus: Corpus
  readonly network: SiteGraph
  readonly statuses: SiteStatus[]
  /** The sites of the graph, and those that the researcher has said something about. */
  readonly listed: number[]
  private readonly ids: Map<string, number>
  /** By cited site: page, position and end of each citation in turn. */
  private citations: number[][] | undefined

  constructor(readonly analysis: Analysis) {
    const { corpus, siteNames } = (this.graph = analysis.graph)
    this.corpus = corpus
    this.network = analysis.sites
    this.statuses = siteNames.map((name) => corpus.status(name))
    this.listed = [...siteNames.keys()].filter(
      (site) => this.network.has[site] || isSpokenOf(corpus.records.get(siteNames[site]!)),
    )
    this.ids = new Map(this.listed.map((site) => [siteNames[site]!, site]))
  }

  nameOf(site: number): string {
    return this.graph.siteNames[site]!
  }

  find(name: string): number | undefined {
    return this.ids.get(name)
  }

  prefixesOf(site: number): string[] {
    return this.corpus.prefixesOf(this.nameOf(site))
  }

  citationsOf(site: number): Citation[] {
    if (!this.citations) {
      const all = (this.citations = this.statuses.map((): number[] => []))
      for (const source of this.network.ids) {
        this.network.citations(source, (page, position, end) => all[this.graph.site[end]!]!.push(page, position, end))
      }
    }
    const flat = this.citations[site]!
    const citations: Citation[] = []
    for (let i = 0; i < flat.length; i += 3)
      citations.push({ page: flat[i]!, position: flat[i + 1]!, end: flat[i + 2]! })
    return citations
  }

  /** The addresses that the corpus cites, or else that any site does, the most cited first. */
  citedAddresses(site: number): string[] {
    const { graph, statuses, network } = this
    const all = this.citationsOf(site)
    const byCorpus = all.filter(({ page }) => statuses[graph.site[page]!] === 'in')
    const cited = byFrequency((byCorpus.length ? byCorpus : all).map(({ end }) => graph.urls[end]!))
    if (cited.length) return cited
    // The citations of a site that is out are not counted.
    const { visibility } = this.analysis.measures
    const nodes = network.nodesOf(site)
    return nodes.length ? [graph.urls[nodes.reduce((a, b) => (visibility[b]! > visibility[a]! ? b : a))]!] : []
  }

  anchorOf({ page, position }: Citation): string {
    return this.analysis.reader.linkDetails(this.graph.response[page]!).anchors[position] ?? ''
  }

  /** What one link from each of up to `most` citing sites says, the most frequent first. */
  anchors(site: number, most: number): string[] {
    const bySource = Map.groupBy(this.citationsOf(site), ({ page }) => this.graph.site[page]!)
    const sample = bySource.values().take(most)
    return byFrequency(Array.from(sample, ([first]) => plainLine(this.anchorOf(first!))).filter(Boolean))
  }
}

/** What is left of a platform after a split may have a record only to hold the rule. */
function isSpokenOf(record: SiteRecord | undefined): boolean {
  if (!record?.split) return record !== undefined
  return record.status !== null || record.prefixes.length > 0 || Object.keys(record.codes).length > 0
}

/** Each text once. Of two that are as frequent, the shorter comes first. */
export function byFrequency(texts: Iterable<string>): string[] {
  const counts = new Map<string, number>()
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1)
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)! || a.length - b.length || (a < b ? -1 : 1))
}
