import { z } from 'zod'
import { RERANKINGS, type RerankedList, type Reranking, type ResultList } from '../../shared/api/ranking'
import { InputError } from '../../shared/errors'
import { plural } from '../../shared/format'
import { DEFAULT_SCORING } from '../../shared/scoring'
import { oneOf } from '../../shared/settings'
import { Crawl } from '../runtime/crawl'
import { checked, filePath, job, nameOf, warn, type Control } from './control'
import { loginsOf, runShape, runToEnd, settingsOf, type RunOptions } from './crawl-run'
import { outputShape, type OutputOptions } from './output'
import { scoringOf } from './scoring'

export interface RerankOptions extends RunOptions, Partial<OutputOptions> {
  /** The one topic to take from results that have several. */
  topic?: string
  /** In place of `query`: a file with an id, a tab and a query on each line. */
  topics?: string
  by?: Reranking
}

const shape = {
  ...runShape,
  ...outputShape,
  output: filePath.optional(),
  topic: z.string().optional(),
  topics: filePath.optional(),
  by: oneOf(RERANKINGS).optional(),
}

/** Fetches a search engine's results and their neighbourhoods, and ranks them. `results` may be the crawl of an earlier run. */
export async function rerank(results: string, options: RerankOptions = {}): Promise<RerankedList[]> {
  const file = await fetchResults(results, options)
  return job('rerank.rank', { by: options.by, query: options.query }, options, file, scoringOf(options, options))
}

/** The same, printed on standard output. */
export async function printReranked(
  results: string,
  format: 'csv' | 'json' | 'trec',
  options: RerankOptions,
): Promise<void> {
  const file = await fetchResults(results, options)
  const request = { output: '-', format, by: options.by, query: options.query }
  warn(options, ...(await job('rerank.export', request, options, file, scoringOf(options, options))))
}

/** Returns the crawl file. */
async function fetchResults(path: string, options: RerankOptions): Promise<string> {
  const given = checked(shape, options)
  const { output, topics, topic } = given
  const name = (key: string): string => nameOf(options, key)
  if (/\.orb$/i.test(path)) {
    if (output) throw new InputError(`${path} is a crawl already, so leave out ${name('output')}.`)
    return path
  }
  const scoring = { ...DEFAULT_SCORING, ...scoringOf(given, options) }
  loginsOf(given)
  if (output === undefined) throw new InputError(`Name the crawl file to make with ${name('output')} FILE.orb.`)
  if ((topics === undefined) === !scoring.query.trim()) {
    throw new InputError(
      `Give the query that the results answer with ${name('query')}, or a file of queries with ${name('topics')}.`,
    )
  }
  const read = await job('rerank.read', { path, paths: topics === undefined ? [] : [topics] }, options)
  warn(options, ...read.warnings)
  const lists = await chooseLists(read.lists, topic, scoring.query, options)

  const { resultsCrawl } = await import('../ranking/results-crawl')
  const fresh = resultsCrawl(lists, { ...scoring, query: lists[0]!.query ?? scoring.query }, settingsOf(given))
  await runToEnd(await Crawl.create(output, { ...fresh, overwrite: given.force }), options)
  options.signal?.throwIfAborted()
  return output
}

async function chooseLists(
  lists: ResultList[],
  wanted: string | undefined,
  query: string,
  control: Control,
): Promise<ResultList[]> {
  if (wanted === undefined && (lists.length === 1 || lists[0]!.query !== null)) return lists
  const { someOf, topicKey } = await import('../import/lines')
  // A table may name each topic by its query.
  const chosen = lists.filter(({ topic }) => topicKey(topic) === topicKey(wanted ?? query))
  if (chosen.length) return chosen
  const names = someOf(lists.map(({ topic }) => topic || '(unnamed)'))
  throw new InputError(
    wanted === undefined
      ? `The results have ${plural(lists.length, 'topic')}: ${names}. Choose one with ${nameOf(control, 'topic')}, or give all queries with ${nameOf(control, 'topics')}.`
      : `The results have no topic ${wanted}, only ${names}.`,
  )
}
