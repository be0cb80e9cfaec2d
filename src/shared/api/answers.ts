// Answers to a query, matches of an expression, a page's text and learnt codes.
import { z } from 'zod'
import type { Learnt } from '../learning'
import type { RelevancePart } from '../scoring'
import { call, nodeId } from './call'
import { matchSchema } from './ranking'
import type { Named } from './view'

/** A page in a list. Its title has lost the site's name; `hint` tells it from others in the list that look the same. */
export interface Listed extends Named {
  hint: string | null
}

export interface BestPages {
  pages: (Listed & { value: number; hasWords: boolean })[]
  /** How many more pages, not listed, have the value of the last. */
  tied: number
}

export type Contribution = Listed & { value: number }

export interface Reasons {
  /** Null without a query. */
  relevance: {
    parts: Record<RelevancePart, number>
    quotes: { text: string; links: number }[]
    /** The best pages that link here, with their TEXTINFO. */
    leaders: Contribution[]
  } | null
  /** `best` are the links that earn most, of `earning` that earn anything, of all `links`. */
  start: { value: number; links: number; earning: number; best: Contribution[] } | null
  /** How many other pages have the same HYPERINFO. */
  tied: number
}

export interface HitRow {
  /** A site, or a value of the code. Empty for pages without one. */
  group: string
  pages: number
  matching: number
  share: number
}

export interface ConcordanceLine {
  url: string
  site: string
  left: string
  match: string
  right: string
}

export interface Concordance {
  lines: (ConcordanceLine & { id: number })[]
  /** How many matching pages these lines are from, and how many there are. */
  read: number
  pages: number
}

/** Text, perhaps a link, perhaps a match. */
export interface Run {
  text: string
  href?: string
  isMatch?: boolean
}

export interface Block {
  kind: 'paragraph' | 'heading' | 'item' | 'code'
  runs: Run[]
}

export interface MainText {
  /** False where the page is no article, and this is all of its visible text. */
  isArticle: boolean
  blocks: Block[]
}

export interface LearntRow {
  url: string
  label: string
  confidence: number
  /** False for an example. */
  predicted: boolean
  /** The words that decided. */
  words: string
}

export interface Learning {
  learnt: Learnt
  rows: LearntRow[]
  warnings: string[]
}

/** The state of one code's suggestions. */
export interface Suggested {
  learnt: Learnt | null
  /** How many pages have each value from the researcher. */
  coded: [value: string, pages: number][]
  /** For each value, how many uncoded pages it is suggested for, and how many of them with enough confidence. */
  suggested: [value: string, pages: number, sure: number][]
  doubtful: (Listed & { value: string; confidence: number })[]
}

const grouped = z.object({ match: matchSchema, by: z.string().max(300) })
const suggestions = z.object({ name: z.string(), least: z.number() })

export const answersViewCalls = {
  /** The pages with the highest values above 0, among those that `match` lets through. */
  'answers.best': call(
    z.object({ by: z.enum(['relevance', 'start', 'visibility']), match: matchSchema, limit: nodeId.max(100) }),
  ).returns<BestPages>(),
  'answers.reasons': call(nodeId).returns<Reasons>(),
  'answers.hits': call(grouped).returns<HitRow[]>(),
  /** From the first `pages` matching pages, of one group or of all. */
  'answers.concordance': call(grouped.extend({ group: z.string().nullable(), pages: nodeId })).returns<Concordance>(),
  /** The names of the codes that pages have of their own. */
  'answers.pageCodes': call(z.void()).returns<string[]>(),
  'answers.suggested': call(suggestions).returns<Suggested>(),
  /** The suggestions with at least this confidence, as addresses and values. */
  'answers.sure': call(suggestions).returns<[url: string, value: string][]>(),
}

export const textJobs = {
  /** Marks the expression's terms, or else the words of the job's query. Null for a node that is no page. */
  'text.read': call(z.object({ id: nodeId, match: matchSchema })).returns<MainText | null>(),
  /** With `output`, these write CSV there and return no rows. */
  'text.hits': call(grouped.extend({ output: z.string().optional() })).returns<HitRow[]>(),
  'text.concordance': call(z.object({ match: matchSchema, output: z.string().optional() })).returns<
    ConcordanceLine[]
  >(),
}

export const learnJobs = {
  /** Learns the code `name` from the table at `path`, or else from the pages that have that code. `output` takes CSV. */
  'learn.run': call(
    z.object({ name: z.string(), path: z.string().optional(), output: z.string().optional() }),
  ).returns<Learning>(),
}
