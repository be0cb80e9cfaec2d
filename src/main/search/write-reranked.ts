import type { RerankedList } from '../../shared/api/ranking'
import type { Scoring } from '../../shared/scoring'
import { csvRows } from '../files/csv-rows'
import { trecLine } from './search'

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
    results.map((result): Record<string, unknown> => ({ ...result, topic })),
  )
  yield* csvRows(lists.length > 1 ? [...COLUMNS, 'topic'] : COLUMNS, rows, { bom })
}

export function* rerankedJson(lists: RerankedList[], { fIn, fOut, k }: Scoring): Generator<string> {
  const scoring = { fIn, fOut, k }
  yield `${JSON.stringify({ scoring, lists }, (key, value: unknown) => (key === 'node' ? undefined : value), 2)}\n`
}

export function* rerankedTrec(lists: RerankedList[]): Generator<string> {
  for (const { topic, results } of lists) {
    const id = topic.replace(/\s+/g, '_') || '1'
    for (const { url, rank, information } of results) yield trecLine(id, url, rank, information ?? -1, 'rerank')
  }
}
