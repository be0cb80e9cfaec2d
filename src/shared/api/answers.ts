// Answers to a query, matches of an expression, a page's text and learnt codes.
import { z } from 'zod'
import type { Learnt, LearntRow } from '../learning'
import { periodSchema } from '../period'
import type { RelevancePart } from '../scoring'
import { wholeNumber } from '../settings'
import { call, nodeId, nothing } from './call'
import { matchSchema } from './ranking'

/** A page in a list. Its title has lost the site's name; `hint` tells it from others in the list that look the same. */
export interface Listed {
  id: number
  url: string
  title: string | null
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
  /** Learnt values of the codes that the page lacks. */
  suggestions: { name: string; value: string; confidence: number }[]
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
  /** The first pages, each with its first lines and the number of all. */
  pages: (Listed & { lines: ConcordanceLine[]; total: number })[]
  total: number
}

export interface KeyTerm {
  term: string
  /** The log-likelihood ratio G². */
  keyness: number
  /** The chance of so uneven a term among all that were tried: Fisher's exact test, with Bonferroni's correction. */
  p: number
  /** How many of the group's sites and pages have the term. */
  sites: number
  pages: number
  /** The share of the group's pages that have it, and that of the other groups' pages, with the sites weighed. */
  share: number
  shareElsewhere: number
  /** An expression for `--match` that finds it. */
  match: string
}

export const isSignificant = ({ p }: KeyTerm): boolean => p < 0.05

export interface Words {
  /** `sites` and `pages` are those whose text was read. */
  groups: { group: string; sites: number; pages: number; terms: KeyTerm[] }[]
  warnings: string[]
}

export interface WordRow extends KeyTerm {
  group: string
  groupSites: number
  groupPages: number
}

/** The groups are the values of `code`, or else the `periods`. */
export const wordsSchema = z.object({
  code: z.string().trim().min(1, { error: 'must not be empty' }).max(300).optional(),
  periods: z.array(periodSchema).min(2, { error: 'must name two periods or more' }).max(100).optional(),
  onlyIn: z.boolean().optional(),
  top: wholeNumber(1, 1000),
  all: z.boolean().optional(),
})
export type WordsRequest = z.infer<typeof wordsSchema>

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
  /** For each value, how many uncoded pages it is suggested for. */
  suggested: [value: string, pages: number][]
  /** How many of all those have enough confidence. */
  sure: number
  doubtful: (Listed & { value: string; confidence: number })[]
}

/** `at` stands in for the study's own period. */
const matched = z.object({ match: matchSchema, at: periodSchema.optional() })
const grouped = matched.extend({ by: z.string().max(300) })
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
  'answers.pageCodes': call(nothing).returns<string[]>(),
  'answers.suggested': call(suggestions).returns<Suggested>(),
  /** The suggestions with at least this confidence, as addresses and values. */
  'answers.sure': call(suggestions).returns<[url: string, value: string][]>(),
}

export const textJobs = {
  /** With `output`, these write CSV there and return no rows. */
  'search-text.hits': call(grouped.extend({ output: z.string().optional() })).returns<HitRow[]>(),
  'search-text.concordance': call(matched.extend({ output: z.string().optional() })).returns<ConcordanceLine[]>(),
  'search-text.wordRows': call(wordsSchema.extend({ output: z.string().optional() })).returns<{
    rows: WordRow[]
    warnings: string[]
  }>(),
  'search-text.words': call(wordsSchema).returns<Words>(),
}

export const learnJobs = {
  /** Learns the code `name` from the table at `path`, or else from the pages that have that code. `output` takes CSV. */
  'learn.run': call(
    z.object({ name: z.string(), path: z.string().optional(), output: z.string().optional() }),
  ).returns<Learning>(),
}
