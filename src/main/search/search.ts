import type { SearchRequest } from '../../shared/api/ranking'
import { plainLine } from '../../shared/format'
import { writeWhole } from '../files/write-whole'
import { csvRows } from '../files/csv-rows'
import { hasTerms } from '../score/textinfo'
import { someOf } from './lines'
import type { Ranker } from './ranker'
import { readTopicsFile } from './topics'

export function trecLine(topic: string, url: string, rank: number, score: number, by: string): string {
  return `${topic} Q0 ${url} ${rank} ${score} orbweaver-${by}\n`
}

/** Writes CSV for one query, or a TREC run for a file of topics. Returns warnings. */
export async function search(ranker: Ranker, request: SearchRequest): Promise<string[]> {
  return request.path === undefined ? searchQuery(ranker, request) : searchTopics(ranker, request, request.path)
}

async function searchQuery(ranker: Ranker, { by, top, output }: SearchRequest): Promise<string[]> {
  const { analysis, scoring } = ranker
  const text = ranker.textinfo(scoring.query)
  const found = ranker.rank(by, text, top)
  if (!analysis.scores) analysis.score(scoring, text)
  const rows = found.map(({ page, value }, i) => {
    const row = analysis.row(page)
    return { ...row, rank: i + 1, title: plainLine(row.title ?? ''), pagerank: value }
  })
  const columns = ['rank', 'url', 'title', 'textinfo', 'hyperinfo', 'information', 'visibility'] as const
  await writeWhole(output, csvRows(by === 'pagerank' ? [...columns, by] : columns, rows, { bom: false }))
  if (!scoring.query.trim()) return ['With no query, TEXTINFO measures how much text a page has.']
  if (found.length) return []
  return [
    hasTerms(scoring.query, analysis.graph.langs)
      ? 'No page matches the query.'
      : 'The query has only stop words and punctuation.',
  ]
}

async function searchTopics(ranker: Ranker, { by, top, output }: SearchRequest, path: string): Promise<string[]> {
  const topics = await readTopicsFile(path)
  const unmatched: string[] = []
  function* run(): Generator<string> {
    for (const [done, { id, query }] of topics.entries()) {
      ranker.job.progress(done, topics.length, 'Searching')
      const found = ranker.rank(by, ranker.textinfo(query), top)
      if (!found.length) unmatched.push(id)
      yield* found.map(({ page, value }, i) => trecLine(id, ranker.analysis.graph.urls[page]!, i + 1, value, by))
    }
  }
  await writeWhole(output, run())
  return unmatched.length ? [`Topics that no page matches: ${someOf(unmatched)}.`] : []
}
