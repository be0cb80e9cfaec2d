import type { Searched, SearchRequest, SearchRow } from '../../shared/api/ranking'
import { count, plainLine, plural } from '../../shared/format'
import type { RelevancePart } from '../../shared/scoring'
import { matchingPages } from '../analysis/match'
import { relevanceOf } from '../analysis/relevance'
import { writeWhole } from '../files/write-whole'
import { formatCsv } from '../files/csv-rows'
import { partsAt } from '../score/relevance'
import { hasTerms, whyNoMatch } from '../score/textinfo'
import { someOf } from '../import/lines'
import type { Ranker } from './ranker'
import { readTopicsFile } from '../import/topics'

/** One topic of a TREC run, best first. */
export function trecLines(topic: string, results: { id: string; score: number }[], by: string): string[] {
  const scores = strictlyFalling(results.map(({ score }) => score))
  return results.map(({ id }, i) => `${topic} Q0 ${id} ${i + 1} ${scores[i]} orbweaver-${by}\n`)
}

/** trec_eval ignores ranks, and sorts by the score as a 32-bit number. So one that would tie is lowered just enough. */
function strictlyFalling(scores: number[]): number[] {
  let last = Infinity
  return scores.map((score) => {
    const isBelow = Math.fround(score) < Math.fround(last)
    return (last = isBelow ? score : Number((last - Math.max(Math.abs(last) * 2 ** -21, 1e-30)).toPrecision(9)))
  })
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
  const warnings = within
    ? [
        matchNote(within, found.length, rows.length),
        ...(listsAll && job.scoring.query?.trim() ? [whyNoMatch(job.scoring.query, analysis.graph.langs)] : []),
      ]
    : queryWarnings(ranker, found.length)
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
  return found ? [] : [whyNoMatch(scoring.query, analysis.graph.langs)]
}

async function searchTopics(
  ranker: Ranker,
  { by, top, output }: SearchRequest,
  path: string,
  within?: Uint8Array,
): Promise<Searched> {
  const topics = await readTopicsFile(path)
  const unmatched: string[] = []
  const dropped: string[] = []
  const { urls, langs } = ranker.analysis.graph
  const runs = topics.values().map(({ id, query }, done) => {
    ranker.job.progress(done, topics.length, 'Searching')
    const found = ranker.rank(by, ranker.ask(query), within).slice(0, top)
    if (!found.length) (hasTerms(query, langs) ? unmatched : dropped).push(id)
    return { topic: id, results: found.map(({ page, value }) => ({ id: urls[page]!, score: value })) }
  })
  const rows: SearchRow[] = []
  if (output !== undefined)
    await writeWhole(
      output,
      runs.flatMap(({ topic, results }) => trecLines(topic, results, by)),
    )
  else
    for (const { topic, results } of runs)
      results.forEach(({ id, score }, i) => rows.push({ topic, url: id, rank: i + 1, score }))
  const warnings = [
    ...(unmatched.length ? [`Topics that no page matches: ${someOf(unmatched)}.`] : []),
    ...(dropped.length ? [`Topics with only stop words, which are not searched: ${someOf(dropped)}.`] : []),
  ]
  return { rows, warnings }
}
