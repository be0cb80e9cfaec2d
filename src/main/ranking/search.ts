import type { Searched, SearchRequest, SearchRow } from '../../shared/api/ranking'
import { count, plainLine, plural } from '../../shared/format'
import type { RelevancePart } from '../../shared/scoring'
import { matchingPages } from '../analysis/match'
import { relevanceOf } from '../analysis/relevance'
import { writeWhole } from '../files/write-whole'
import { formatCsv } from '../files/csv-rows'
import { partsAt } from '../score/relevance'
import { hasTerms } from '../score/textinfo'
import { someOf } from '../import/lines'
import type { Ranker } from './ranker'
import { readTopicsFile } from '../import/topics'

export function trecLine(topic: string, url: string, rank: number, score: number, by: string): string {
  return `${topic} Q0 ${url} ${rank} ${score} orbweaver-${by}\n`
}

const COLUMNS = ['rank', 'url', 'title', 'textinfo', 'hyperinfo', 'information', 'visibility'] as const
export const RELEVANCE_COLUMNS = [
  'relevance',
  'relevanceText',
  'relevanceAnchors',
  'relevanceIncoming',
  'relevanceOutgoing',
] as const

export function partColumns(parts: Record<RelevancePart, number> | null): Partial<SearchRow> | null {
  return (
    parts && {
      relevanceText: parts.text,
      relevanceAnchors: parts.anchors,
      relevanceIncoming: parts.incoming,
      relevanceOutgoing: parts.outgoing,
    }
  )
}

/** Writes CSV for one query, or a TREC run for a file of topics. */
export async function search(ranker: Ranker, request: SearchRequest): Promise<Searched> {
  const within = request.match === undefined ? undefined : matchingPages(ranker.analysis, request.match)
  return request.path === undefined
    ? searchQuery(ranker, request, within)
    : searchTopics(ranker, request, request.path, within)
}

async function searchQuery(ranker: Ranker, { by, top, output }: SearchRequest, within?: Uint8Array): Promise<Searched> {
  const { analysis, scoring, job } = ranker
  const asked = ranker.ask(scoring.query)
  // With no query of its own, or one without terms, a search lists all that matches.
  const listsAll = within !== undefined && !hasTerms(job.scoring.query ?? '', analysis.graph.langs)
  const found = ranker.rank(by, asked, within, listsAll)
  const scores = asked.scores()
  const rows = found.slice(0, top).map(({ page, value }, i): SearchRow => {
    const { url, title, textinfo, hyperinfo, information, visibility } = analysis.row(page)
    const row = { rank: i + 1, url, title: plainLine(title ?? ''), textinfo, hyperinfo, information, visibility }
    return { ...row, [by]: value, ...(by === 'relevance' && partColumns(partsAt(relevanceOf(analysis, scores), page))) }
  })
  const warnings = within ? [matchNote(within, found.length, rows.length)] : queryWarnings(ranker, found.length)
  if (output === undefined) return { rows, warnings }
  const columns = new Set([...COLUMNS, by, ...(by === 'relevance' ? RELEVANCE_COLUMNS : [])])
  await writeWhole(output, formatCsv([...columns], rows, { bom: false }))
  return { rows: [], warnings }
}

function matchNote(within: Uint8Array, scoring: number, listed: number): string {
  const matches = within.reduce((sum, is) => sum + is, 0)
  return [
    `${plural(matches, 'page matches', 'pages match')} the expression.`,
    ...(scoring < matches ? [`Left out for a score of 0: ${count(matches - scoring)}.`] : []),
    ...(listed < scoring ? [`Only the best ${count(listed)} are listed.`] : []),
  ].join(' ')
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

async function searchTopics(
  ranker: Ranker,
  { by, top, output }: SearchRequest,
  path: string,
  within?: Uint8Array,
): Promise<Searched> {
  const topics = await readTopicsFile(path)
  const unmatched: string[] = []
  function* run(): Generator<SearchRow & { topic: string; score: number }> {
    for (const [done, { id, query }] of topics.entries()) {
      ranker.job.progress(done, topics.length, 'Searching')
      const found = ranker.rank(by, ranker.ask(query), within).slice(0, top)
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
