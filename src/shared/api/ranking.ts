import { z } from 'zod'
import type { NodeRow, NodeState } from '../model'
import { MAX_MATCH } from '../match'
import { scoringSchema, type RelevancePart, type Scoring } from '../scoring'
import { seedSchema } from '../seeds'
import { oneOf, settingsSchema, wholeNumber } from '../settings'
import { call, nothing } from './call'

export const RANKINGS = ['information', 'textinfo', 'visibility', 'pagerank', 'relevance', 'start'] as const
export type Ranking = (typeof RANKINGS)[number]
/** `engine` is the order in which a search engine gave its results. */
export type Compared = Ranking | 'engine'

export const RANKING_NAMES: Record<Compared, string> = {
  information: 'INFORMATION',
  textinfo: 'TEXTINFO',
  visibility: 'Visibility',
  pagerank: 'PageRank',
  relevance: 'Relevance',
  start: 'Start',
  engine: 'Engine',
}

export const METRICS = ['ap', 'p10', 'ndcg10'] as const
export type Figures = Record<(typeof METRICS)[number], number>

export interface Comparison {
  ranking: Compared
  mean: Figures
  /** In the order of the evaluation's topics. */
  byTopic: Figures[]
  /** Null for the baseline itself. `better` and `worse` count topics by average precision. */
  against: { p: Figures; better: number; worse: number } | null
}

export interface Evaluation {
  scoring: Omit<Scoring, 'query'>
  baseline: Compared
  topics: { id: string; query: string; relevant: number }[]
  rankings: Comparison[]
  warnings: string[]
}

const resultSchema = seedSchema.extend({
  score: z.number().nullable(),
  /** The address as the engine wrote it, where that differs. */
  id: z.string().optional(),
})
export type EngineResult = z.infer<typeof resultSchema>

export const resultListSchema = z.object({
  /** Empty when the results name none. */
  topic: z.string(),
  /** Null when the crawl's own query applies. */
  query: scoringSchema.shape.query.nullable(),
  /** In the engine's order. */
  results: z.array(resultSchema).min(1),
})
export type ResultList = z.infer<typeof resultListSchema>

export interface ReadResults {
  lists: ResultList[]
  warnings: string[]
}

export interface RerankedResult {
  rank: number
  url: string
  /** The address as the engine wrote it, by which its judgements know it. */
  id: string
  originalRank: number
  /** Null for a result that is no page and has no score from the engine. */
  textinfo: number | null
  hyperinfo: number | null
  information: number | null
  hyperinfoMax: number | null
  relevance: number | null
  /** They add up to `relevance`. */
  parts: Record<RelevancePart, number> | null
  title: string | null
  /** Where it ends after its redirects, as an address and as a node, and the state there. */
  finalUrl: string
  node: number
  state: NodeState
  /** Links within reach whose targets the crawl has yet to try. */
  unfetched: number
  reason: string
}

export interface RerankedList {
  topic: string
  query: string
  /** The results' TEXTINFO comes from the engine. */
  scored: boolean
  results: RerankedResult[]
}

export const matchSchema = z.string().max(MAX_MATCH, { error: `must have at most ${MAX_MATCH} characters` })

export const searchSchema = z.object({
  /** The topics. Without them, the job's query is searched. */
  path: z.string().optional(),
  by: oneOf(RANKINGS),
  top: wholeNumber(1, 1_000_000_000),
  match: matchSchema.optional(),
  /** Without it, the rows are returned. */
  output: z.string().optional(),
})
export type SearchRequest = z.infer<typeof searchSchema>

/** For a topic, `score` is the value of the ranking; for one query, each score has its own name. */
export type SearchRow = { rank: number; url: string; topic?: string; score?: number } & Partial<
  Record<'pagerank' | 'relevance' | 'start' | `relevance${Capitalize<RelevancePart>}`, number> &
    Pick<NodeRow, 'title' | 'textinfo' | 'hyperinfo' | 'information' | 'visibility'>
>

export interface Searched {
  rows: SearchRow[]
  warnings: string[]
}

export const RERANKINGS = ['information', 'relevance'] as const
export type Reranking = (typeof RERANKINGS)[number]

/** Without `query`, the results keep the one that they were fetched for, whatever query the job has. */
const rerankSchema = z.object({ by: oneOf(RERANKINGS).optional(), query: scoringSchema.shape.query.optional() })
export type RerankRequest = z.infer<typeof rerankSchema>

const listFile = z.object({ name: z.string(), text: z.string() })
export type ListFile = z.infer<typeof listFile>

const judgingSchema = z.object({ qrels: listFile.optional(), topics: listFile.optional() })
export type JudgingFiles = z.infer<typeof judgingSchema>

/** The files and the order that were chosen in the window. The crawl file keeps them, under the note `judging`. */
export const rerankChoicesSchema = judgingSchema.extend({ by: oneOf(RERANKINGS).optional() })
export type RerankChoices = z.infer<typeof rerankChoicesSchema>

export const scoreJobs = {
  /** Returns warnings. */
  'score.graph': call(z.object({ path: z.string(), output: z.string() })).returns<string[]>(),
}

export const searchJobs = {
  'search.run': call(searchSchema).returns<Searched>(),
  /** The judgements, then the topics. Without topics, the results kept in the crawl are judged. */
  'search.evaluate': call(z.object({ paths: z.array(z.string()).min(1).max(2) })).returns<Evaluation>(),
  /** The same, for files that have been read. */
  'search.compare': call(judgingSchema.extend({ qrels: listFile })).returns<Evaluation>(),
  /** Refuses a file with a mistake. */
  'search.readList': call(z.object({ path: z.string(), kind: judgingSchema.keyof() })).returns<ListFile>(),
  'search.judging': call(nothing).returns<RerankChoices>(),
}

export const rerankJobs = {
  /** `paths` may hold a file of topics, which gives each list its query. */
  'rerank.read': call(
    z.object({
      text: z.string().optional(),
      path: z.string().optional(),
      paths: z.array(z.string()).max(1).optional(),
    }),
  ).returns<ReadResults>(),
  /** Empty for a crawl that was not made from results. */
  'rerank.rank': call(rerankSchema).returns<RerankedList[]>(),
  /** Returns warnings. */
  'rerank.export': call(rerankSchema.extend({ output: z.string(), format: oneOf(['csv', 'json', 'trec']) })).returns<
    string[]
  >(),
}

export const rankingJobs = { ...scoreJobs, ...searchJobs, ...rerankJobs }

export const rankingAppCalls = {
  /** Makes, opens and starts the crawl that fetches these results. */
  'rerank.start': call(
    z.object({ lists: z.array(resultListSchema).min(1), scoring: scoringSchema, settings: settingsSchema }),
  ).returns<void>(),
  'rerank.sample': call(nothing).returns<void>(),
}
