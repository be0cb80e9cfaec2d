// The fields of a result, and the names that engines and people give them.
import { InputError } from '../../../shared/errors'
import { count } from '../../../shared/format'
import type { Seed } from '../../../shared/seeds'

export const MAX_RESULTS = 200_000

export const tooMany = (name: string): InputError =>
  new InputError(`${name} has more than the limit of ${count(MAX_RESULTS)} results.`)

/** A result as it was written. */
export interface Entry {
  /** Such as "line 3". */
  where: string
  url: string
  /** Set where the address has been read already. */
  seed?: Seed
  score?: unknown
  rank?: unknown
  topic?: unknown
}

export const FIELDS = ['url', 'score', 'rank', 'topic'] as const
export type Field = (typeof FIELDS)[number]

/** For each field, the surer names come first. */
const NAMES: Record<Field, RegExp[]> = {
  url: [
    /^urls?$/,
    /^(?:link|href|uri|address|website)(?:e?s)?$/,
    /^(?:result|page|doc|document|target|web)(?:url|link|address)$/,
  ],
  score: [/^scores?$/, /^(?:relevance|relevancy|similarity|bm25|rsv)$|score$/],
  rank: [/^rank$/, /^(?:position|pos|ranking)$/],
  topic: [/^(?:topic|topicid|qid|queryid)$/, /^query$/],
}

/** Which of these names stands for the field, or -1. Case, punctuation and a unit in brackets do not count. */
export function positionOf(field: Field, names: readonly string[]): number {
  const plain = names.map((name) => name.toLowerCase().replace(/[([].{0,40}[)\]]|[^\p{L}\d]/gu, ''))
  return NAMES[field].map((pattern) => plain.findIndex((name) => pattern.test(name))).find((at) => at >= 0) ?? -1
}

export function entryOf(where: string, url: string, names: readonly string[], values: readonly unknown[]): Entry {
  const valueOf = (field: Field): unknown => values[positionOf(field, names)]
  return { where, url, score: valueOf('score'), rank: valueOf('rank'), topic: valueOf('topic') }
}
