// The rankings of one crawl's pages.
import type { Ranking } from '../../shared/api/ranking'
import type { Scoring } from '../../shared/scoring'
import type { Seed } from '../../shared/seeds'
import { withAnalysis, type Analysis, type Scores } from '../analysis/analysis'
import { relevanceOf, startOf } from '../analysis/relevance'
import { pageRanks } from '../graph/pagerank'
import type { Job } from '../../shared/job'
import { textinfo } from '../score/textinfo'

export interface Asked {
  query: string
  text: Float64Array
  scores(): Scores
}

export class Ranker {
  readonly scoring: Scoring
  private pageRank: Float64Array | undefined
  private ids: Map<string, number> | undefined

  constructor(
    readonly analysis: Analysis,
    readonly job: Job,
  ) {
    this.scoring = { ...analysis.reader.scoring(), ...job.scoring }
  }

  textinfo(query: string): Float64Array {
    return textinfo(this.analysis.textIndex(), query)
  }

  /** A query's scores. Its HYPERINFO is searched for only if a ranking needs it, and then once. */
  ask(query: string): Asked {
    const { analysis, job } = this
    const text = this.textinfo(query)
    let scores: Scores | undefined
    const score = (): Scores => analysis.score({ ...this.scoring, query }, text, () => job.signal.throwIfAborted())
    return { query, text, scores: () => (scores ??= score()) }
  }

  /** Each page's value in a ranking. */
  values(by: Ranking, { query, text, scores }: Asked): ArrayLike<number> {
    const { analysis } = this
    if (by === 'textinfo') return text
    if (by === 'visibility') return analysis.measures.visibility
    if (by === 'pagerank') return (this.pageRank ??= pageRanks(analysis.measures.reading, analysis.graph.isPage))
    if (by === 'start') return startOf(analysis, query, text).scores
    if (by === 'relevance') return relevanceOf(analysis, scores()).total
    return scores().hyperinfo.map((value, page) => value + text[page]!)
  }

  /**
   * The pages that score, among those that `within` lets through; with `all`, the rest of those too. Visibility and
   * PageRank know nothing of the query, so they order the pages that have a word of it. Ties go by TEXTINFO and then
   * by address, never by the order of the crawl.
   */
  rank(by: Ranking, asked: Asked, within?: Uint8Array, all = false): { page: number; value: number }[] {
    const { indexed, urls } = this.analysis.graph
    const { text } = asked
    const values = this.values(by, asked)
    const scoring = by === 'visibility' || by === 'pagerank' ? text : values
    return this.analysis
      .ids(within)
      .filter((page) => indexed[page] && (all || scoring[page]! > 0))
      .toArray()
      .sort((a, b) => values[b]! - values[a]! || text[b]! - text[a]! || (urls[a]! < urls[b]! ? 1 : -1))
      .map((page) => ({ page, value: values[page]! }))
  }

  /** The node at which an address ends after its redirects, its own if they never end, or -1 if the crawl lacks it. */
  find({ url, bare }: Pick<Seed, 'url' | 'bare'>): number {
    const { analysis } = this
    this.ids ??= new Map(analysis.ids().map((id) => [analysis.graph.urls[id]!, id]))
    const node = this.ids.get(url) ?? (bare ? this.ids.get(url.replace('https:', 'http:')) : undefined)
    if (node === undefined) return -1
    const end = analysis.measures.destination[node]!
    return end < 0 ? node : end
  }
}

export function withRanker<Result>(job: Job, use: (ranker: Ranker) => Result): Promise<Awaited<Result>> {
  return withAnalysis(job, (analysis) => use(new Ranker(analysis, job)))
}
