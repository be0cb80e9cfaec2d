import type { RerankedList, Reranking } from '../../shared/api/ranking'
import type { Scoring } from '../../shared/scoring'
import { formatCsv } from '../files/csv-rows'
import { partColumns, RELEVANCE_COLUMNS, trecLines } from './search'

const COLUMNS = [
  'rank',
  'url',
  'originalRank',
  'textinfo',
  'hyperinfo',
  'information',
  'hyperinfoMax',
  'state',
  'finalUrl',
  'title',
  'unfetched',
  'reason',
] as const

export function* rerankedCsv(lists: RerankedList[], bom: boolean): Generator<string> {
  const rows = lists.flatMap(({ topic, results }) =>
    results.map((result): Record<string, unknown> => ({ ...result, ...partColumns(result.parts), topic })),
  )
  yield* formatCsv([...COLUMNS, ...(lists.length > 1 ? ['topic'] : []), ...RELEVANCE_COLUMNS], rows, { bom })
}

export function* rerankedJson(lists: RerankedList[], { fIn, fOut, k, skipMenus }: Scoring): Generator<string> {
  const scoring = { fIn, fOut, k, skipMenus }
  yield `${JSON.stringify({ scoring, lists }, (key, value: unknown) => (key === 'node' ? undefined : value), 2)}\n`
}

export function* rerankedTrec(lists: RerankedList[], by: Reranking = 'information'): Generator<string> {
  for (const { topic, results } of lists) {
    const scored = results.map((result) => ({ id: result.id, score: result[by] ?? -1 }))
    yield* trecLines(topic.replace(/\s+/g, '_') || '1', scored, 'rerank')
  }
}
