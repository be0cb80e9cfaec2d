import { z } from 'zod'
import type { ConcordanceLine, HitRow } from '../../shared/api/answers'
import { matchSchema, searchSchema, type Evaluation, type Ranking, type SearchRow } from '../../shared/api/ranking'
import { InputError } from '../../shared/errors'
import { checked, filePath, job, nameOf, warn, type Control } from './control'
import { scoringOf, scoringShape, type ScoringOptions } from './scoring'

export interface SearchOptions extends Control, ScoringOptions {
  /** In place of `query`: a file with an id, a tab and a query on each line. */
  topics?: string
  by?: Ranking
  /** Words, "phrases", OR, -word and brackets. It chooses pages and changes no score. */
  match?: string
  /** Pages for each query: 20, or 1,000 with `topics`. */
  top?: number
  /** Writes CSV there, or a TREC run for `topics`, and returns no rows. */
  output?: string
}

const searchShape = {
  ...scoringShape,
  topics: filePath.optional(),
  by: z.preprocess((by) => String(by).toLowerCase(), searchSchema.shape.by).default('information'),
  top: searchSchema.shape.top.optional(),
  match: searchSchema.shape.match,
  output: filePath.optional(),
}

/** Ranks the pages of a crawl. */
export async function search(file: string, options: SearchOptions): Promise<SearchRow[]> {
  const given = checked(searchShape, options)
  const { topics, query, by, match, output, top = topics === undefined ? 20 : 1000 } = given
  if (topics === undefined ? query === undefined && match === undefined : query !== undefined) {
    throw new InputError(`Give either ${nameOf(options, 'query')} or ${nameOf(options, 'topics')}.`)
  }
  const request = { path: topics, by, top, match, output }
  const { rows, warnings } = await job('search.run', request, options, file, scoringOf(given, options))
  warn(options, ...warnings)
  return rows
}

export interface ConcordanceOptions extends Control {
  match: string
  /** Writes CSV there, and returns no rows. */
  output?: string
}

const concordanceShape = { match: z.string({ error: 'must be given' }).pipe(matchSchema), output: filePath.optional() }

/** Each occurrence of the expression's terms in the pages that match it, with the text on both sides. */
export async function concordance(file: string, options: ConcordanceOptions): Promise<ConcordanceLine[]> {
  return job('search-text.concordance', checked(concordanceShape, options), options, file)
}

/** How many pages match, for each site or, with `by`, for each value of that code. */
export async function hits(file: string, options: ConcordanceOptions & { by?: string }): Promise<HitRow[]> {
  return job(
    'search-text.hits',
    checked({ ...concordanceShape, by: z.string().default('site') }, options),
    options,
    file,
  )
}

export interface EvaluateOptions extends Control, ScoringOptions {
  /** Without topics, the results of `rerank` are judged. */
  topics?: string
  qrels: string
}

/** MAP, P@10 and nDCG@10 of each ranking. */
export async function evaluate(file: string, options: EvaluateOptions): Promise<Evaluation> {
  const given = checked({ ...scoringShape, topics: filePath.optional(), qrels: filePath }, options)
  const paths = given.topics === undefined ? [given.qrels] : [given.qrels, given.topics]
  const evaluation = await job('search.evaluate', { paths }, options, file, scoringOf(given, options))
  warn(options, ...evaluation.warnings)
  return evaluation
}

export type ScoreOptions = Control & ScoringOptions & { output: string }

/** Fills in HYPERINFO and INFORMATION for a node-link JSON file that has its TEXTINFO. */
export async function score(graph: string, options: ScoreOptions): Promise<void> {
  const given = checked({ ...scoringShape, output: filePath }, options)
  warn(
    options,
    ...(await job('score.graph', { path: graph, output: given.output }, options, '', scoringOf(given, options))),
  )
}
