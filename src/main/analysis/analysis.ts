// A crawl with its measures and scores: what every view, report and export reads.
import { isDeepStrictEqual } from 'node:util'
import { lensOf, type Lens } from '../../shared/lens'
import { EDGE_KINDS, type EdgeKind, type NodeRow } from '../../shared/model'
import type { Scoring } from '../../shared/scoring'
import { degree, edgesOf, kindOf, nodeOf } from '../graph/links'
import type { Reading } from '../graph/reading'
import { HyperinfoSearch } from '../score/hyperinfo'
import { textinfo, type TextIndex } from '../score/textinfo'
import { requirePeriod } from '../store/captures'
import { explainStoreError } from '../store/errors'
import { CrawlReader } from '../store/reader'
import { PAGE, type Verdict } from '../store/records'
import { CrawlGraph } from './crawl-graph'
import { Measures } from './measures'
import { releasedReading } from './released'
import { SiteGraph } from './site-graph'

/** By node id. While a crawl runs, the newest nodes may lie past the end of these. */
export interface Scores {
  scoring: Scoring
  textinfo: Float64Array
  hyperinfo: Float64Array
  hyperinfoMax: Float64Array
  search: HyperinfoSearch
}

export interface Edge {
  source: number
  target: number
  kind: EdgeKind
  anchor: string
  count: number
}

export class Analysis {
  readonly graph: CrawlGraph
  /** A new one whenever the graph or the corpus changes. */
  measures: Measures
  /** Null until the first are whole. */
  scores: Scores | null = null
  private siteGraph: SiteGraph | undefined
  private released: { measures: Measures; skipMenus: boolean; reading: Reading } | undefined

  lens: Lens

  /** `given` is what differs from the study's own lens. With `corpusFrom`, the sites are those of another file. */
  constructor(
    readonly reader: CrawlReader,
    given: Partial<Lens> = {},
    private readonly corpusFrom?: CrawlReader,
  ) {
    this.lens = lensOf({ ...reader.scoring(), ...given })
    requirePeriod(reader, this.lens.at)
    this.graph = new CrawlGraph(this.lens.at, corpusFrom)
    this.graph.update(reader)
    this.measures = new Measures(this.graph)
  }

  /** False if nothing but statuses and codes can have changed, which leaves the scores as they are. */
  update(changed: Iterable<number>): boolean {
    const { graph } = this
    const ids = [...changed]
    const { size, siteNames } = graph
    graph.update(this.reader, ids)
    this.measures = new Measures(graph)
    this.siteGraph = undefined
    return ids.length > 0 || size !== graph.size || siteNames !== graph.siteNames
  }

  /** Turns to another lens. True if that is another period, whose pages have no scores yet. */
  setLens(given: Partial<Lens>): boolean {
    const lens = lensOf({ ...this.lens, ...given })
    if (isDeepStrictEqual(lens, this.lens)) return false
    const isOtherPeriod = lens.at !== this.lens.at
    if (isOtherPeriod) {
      this.graph.update(this.reader, [], lens.at)
      this.measures = new Measures(this.graph)
      this.scores = null
    }
    this.lens = lens
    this.siteGraph = undefined
    return isOtherPeriod
  }

  /** A second analysis of the same file, with the same node ids. Turn it with `setLens` to go through many periods. */
  through(given: Partial<Lens>): Analysis {
    return new Analysis(this.reader, { ...this.lens, ...given }, this.corpusFrom)
  }

  /** The times of the first and the last capture that are shown. */
  captured(): { from: number; to: number } | null {
    let [from, to] = [Infinity, -Infinity]
    for (const time of this.graph.captured) if (time) [from, to] = [Math.min(from, time), Math.max(to, time)]
    return from <= to ? { from, to } : null
  }

  get sites(): SiteGraph {
    return (this.siteGraph ??= new SiteGraph(this))
  }

  textIndex(): TextIndex {
    const { graph, reader } = this
    const { size, length, lang, langs, standIns } = graph
    const indexed = standIns.size ? graph.indexed.slice() : graph.indexed
    for (const id of standIns.keys()) indexed[id] = Number(!(graph.flags[id]! & PAGE.noindex))
    const { framedBy } = standIns.size ? this.releasedReading() : this.measures.reading
    const postings: TextIndex['postings'] = (term, visit) =>
      reader.postings(term, (response, frequency) => {
        const page = graph.pageOf(response)
        if (page >= 0) visit(page, frequency)
      })
    return { size, indexed, length, lang, langs, framedBy, postings }
  }

  /** `text` stands in for the TEXTINFO of the query. `onSlice` may throw, to give up. */
  score(scoring: Scoring, text?: Float64Array, onSlice?: (done: number) => void): Scores {
    const scores = this.beginScores(scoring, text)
    for (const done of scores.search.scoreAll()) onSlice?.(done)
    return (this.scores = scores)
  }

  /** Scores that are whole once their `search` has scored all. */
  beginScores(scoring: Scoring, text = textinfo(this.textIndex(), scoring.query)): Scores {
    const { graph, measures } = this
    const today = (): Reading => (scoring.skipMenus ? measures.readingOfText : measures.reading)
    const reading = graph.isReleased ? this.releasedReading(scoring.skipMenus) : today()
    const search = new HyperinfoSearch(reading, text, scoring)
    return { scoring, textinfo: text, hyperinfo: search.work.low, hyperinfoMax: search.work.high, search }
  }

  private releasedReading(skipMenus = false): Reading {
    const { measures, released } = this
    if (released?.measures === measures && released.skipMenus === skipMenus) return released.reading
    this.released = { measures, skipMenus, reading: releasedReading(this.graph, skipMenus) }
    return this.released.reading
  }

  /** The ids of all nodes, or of those that a mask from `matching` lets through. */
  *ids(mask?: Uint8Array): Generator<number> {
    for (let id = 0; id < this.graph.size; id++) if (mask ? mask[id] : this.graph.has(id)) yield id
  }

  row(id: number): NodeRow {
    const { graph, measures } = this
    const scores = graph.isPage[id] ? this.scores : null
    const text = scores?.textinfo[id] ?? null
    const hyperinfo = scores?.hyperinfo[id] ?? null
    const depth = measures.depths.depth[id]!
    return {
      id,
      url: graph.urls[id]!,
      site: graph.siteName(id),
      state: graph.state(id),
      status: graph.status[id] || null,
      title: graph.titles[id] ?? null,
      depth: depth < 0 ? null : depth,
      visibility: measures.visibility[id]!,
      textinfo: text,
      hyperinfo,
      hyperinfoMax: scores?.hyperinfoMax[id] ?? null,
      information: text === null ? null : text + hyperinfo!,
      blackHole: graph.holes[graph.hole[id]! - 1]?.kind ?? null,
      selfLink: (graph.flags[id]! & PAGE.selfLink) !== 0,
      loop: measures.loop[id] || null,
      orphan: this.isOrphan(id),
    }
  }

  /** Only a sitemap names it. */
  isOrphan(id: number): boolean {
    const { graph, measures } = this
    return graph.inSitemap[id] === 1 && measures.depths.depth[id] !== 0 && degree(measures.backlinks, id) === 0
  }

  /** Why a node is not a page, or why a page is incomplete. */
  reason(id: number): string | null {
    return this.verdict(id).reason
  }

  verdict(id: number): Verdict {
    return this.graph.verdict(this.reader, id)
  }

  edgesFrom(source: number): Edge[] {
    const edges = edgesOf(this.measures.links, source)
    if (!edges.length) return []
    const { anchors, counts } = this.reader.linkDetails(this.graph.response[source]!)
    return Array.from(edges, (edge, i) => ({
      source,
      target: nodeOf(edge),
      kind: EDGE_KINDS[kindOf(edge)]!,
      anchor: anchors[i] ?? '',
      count: counts[i] ?? 1,
    }))
  }
}

/** Reads a crawl as it is at this moment, for as long as `use` runs. */
export async function withAnalysis<Result>(
  { file, scoring, corpusFrom }: { file: string; scoring?: Partial<Scoring>; corpusFrom?: CrawlReader },
  use: (analysis: Analysis) => Result,
): Promise<Awaited<Result>> {
  const reader = CrawlReader.open(file)
  try {
    reader.freezeIfLive()
    return await use(new Analysis(reader, scoring, corpusFrom))
  } catch (error) {
    throw explainStoreError(error, file)
  } finally {
    reader.close()
  }
}
