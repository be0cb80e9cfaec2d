import type { Searched, SearchRequest, SearchRow } from '../../shared/api/ranking'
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

/** Writes CSV for one query, or a TREC run for a file of topics. */
export async function search(ranker: Ranker, request: SearchRequest): Promise<Searched> {
  return request.path === undefined ? searchQuery(ranker, request) : searchTopics(ranker, request, request.path)
}

async function searchQuery(ranker: Ranker, { by, top, output }: SearchRequest): Promise<Searched> {
  const { analysis, scoring } = ranker
  const text = ranker.textinfo(scoring.query)
  const found = ranker.rank(by, text, top)
  if (!analysis.scores) analysis.score(scoring, text)
  const rows = found.map(({ page, value }, i) => {
    const { url, title, textinfo, hyperinfo, information, visibility } = analysis.row(page)
    const row = { rank: i + 1, url, title: plainLine(title ?? ''), textinfo, hyperinfo, information, visibility }
    return by === 'pagerank' ? { ...row, pagerank: value } : row
  })
  const warnings = queryWarnings(ranker, found.length)
  if (output === undefined) return { rows, warnings }
  const columns = ['rank', 'url', 'title', 'textinfo', 'hyperinfo', 'information', 'visibility'] as const
  await writeWhole(output, csvRows<SearchRow>(by === 'pagerank' ? [...columns, by] : columns, rows, { bom: false }))
  return { rows: [], warnings }
}

function queryWarnings({ analysis, scoring }: Ranker, found: number): string[] {
  if (!scoring.query.trim()) return ['With no query, TEXTINFO measures how much text a page has.']
  if (found) return []
  return [
    hasTerms(scoring.query, analysis.graph.langs)
      ? 'No page matches the query.'
      : 'The query has only stop words and punctuation.',
  ]
}

async function searchTopics(ranker: Ranker, { by, top, output }: SearchRequest, path: string): Promise<Searched> {
  const topics = await readTopicsFile(path)
  const unmatched: string[] = []
  function* run(): Generator<SearchRow & { topic: string; score: number }> {
    for (const [done, { id, query }] of topics.entries()) {
      ranker.job.progress(done, topics.length, 'Searching')
      const found = ranker.rank(by, ranker.textinfo(query), top)
      if (!found.length) unmatched.push(id)
      yield* found.map(({ page, value }, i) => ({
        topic: id,
        url: ranker.analysis.graph.urls[page]!,
        rank: i + 1,
        score: value,
      }))
    }
  }
  const rows = output === undefined ? [...run()] : []
  if (output !== undefined)
    await writeWhole(
      output,
      run().map(({ topic, url, rank, score }) => trecLine(topic, url, rank, score, by)),
    )
  return { rows, warnings: unmatched.length ? [`Topics that no page matches: ${someOf(unmatched)}.`] : [] }
}
