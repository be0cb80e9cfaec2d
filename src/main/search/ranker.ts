// The rankings of one crawl's pages.
import type { Ranking } from '../../shared/api/ranking'
import type { Scoring } from '../../shared/scoring'
import type { Seed } from '../../shared/seeds'
import { withAnalysis, type Analysis } from '../analysis/analysis'
import { pageRanks } from '../graph/pagerank'
import type { Job } from '../../shared/job'
import { textinfo } from '../score/textinfo'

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
    return textinfo(this.analysis.corpus(), query)
  }

  /** A page's value in a ranking. Only INFORMATION pays for the HYPERINFO search. */
  values(by: Ranking, text: Float64Array): ArrayLike<number> {
    const { analysis } = this
    if (by === 'textinfo') return text
    if (by === 'visibility') return analysis.measures.visibility
    if (by === 'pagerank') return (this.pageRank ??= pageRanks(analysis.measures.reading, analysis.graph.isPage))
    const { hyperinfo } = analysis.score(this.scoring, text, () => this.job.signal.throwIfAborted())
    return hyperinfo.map((value, page) => value + text[page]!)
  }

  /**
   * The best pages. Visibility and PageRank know nothing of the query, so they order the pages that match it.
   * Ties go by TEXTINFO and then by address, never by the order of the crawl.
   */
  rank(by: Ranking, text: Float64Array, top: number): { page: number; value: number }[] {
    const { indexed, urls } = this.analysis.graph
    const values = this.values(by, text)
    const match = by === 'information' ? values : text
    return this.analysis
      .ids()
      .filter((page) => indexed[page] && match[page]! > 0)
      .toArray()
      .sort((a, b) => values[b]! - values[a]! || text[b]! - text[a]! || (urls[a]! < urls[b]! ? 1 : -1))
      .slice(0, top)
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
  return withAnalysis(job.file, (analysis) => use(new Ranker(analysis, job)))
}
