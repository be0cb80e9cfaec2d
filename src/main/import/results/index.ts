// Reads a search engine's results: pasted addresses, a table, JSON or a TREC run.
import type { EngineResult, ReadResults, ResultList } from '../../../shared/api/ranking'
import { InputError } from '../../../shared/errors'
import { plainLine, plural } from '../../../shared/format'
import { withoutLogins } from '../../../shared/secrets'
import { quotable } from '../../corpus/seeds/addresses'
import { quoted } from '../json'
import { addressIn, linesOf, MAX_LIST_BYTES, someOf, topicKey } from '../lines'
import { readNumber } from '../numbers'
import type { Topic } from '../topics'
import { MAX_RESULTS, tooMany, type Entry } from './fields'
import { jsonEntries } from './json'
import { textEntries } from './text'

const MAX_WARNINGS = 20
const MISSING = /^(?:|-|–|n\/?a|#n\/a|nan|null|none)$/i

interface Result extends EngineResult {
  where: string
  rank: number | null
  topic: string
}

/** `name` says where the text came from. */
export function readResults(text: string, name: string): ReadResults {
  if (text.length > MAX_LIST_BYTES) throw new InputError(`${name} is larger than the limit of 64 MiB.`)
  const warnings: string[] = []
  const warn = (warning: string): void => void warnings.push(warning)
  const isJson = /^\s*(?:\{|\[\s*(?:[[{"\]]|$))/.test(linesOf(text.slice(0, 10_000)).join('\n'))
  const entries = isJson ? jsonEntries(text, name) : textEntries(text, name, warn)
  if (entries.length > MAX_RESULTS) throw tooMany(name)

  refuseAmbiguousScores(entries, name)
  const results = entries.flatMap((entry) => toResult(entry, name, warn) ?? [])
  if (!results.length) throw new InputError(`${name} has no web address. Results must be named by their URLs.`)
  // A spreadsheet may name a topic only on its first row.
  results.forEach((result, i) => (result.topic ||= results[i - 1]?.topic ?? ''))
  const lists = [...Map.groupBy(results, ({ topic }) => topicKey(topic)).values()].map((same) => toList(same, warn))
  const more = warnings.splice(MAX_WARNINGS).length
  return { lists, warnings: more ? [...warnings, `And ${plural(more, 'more warning')}.`] : warnings }
}

/** Among 987 or 12.5, the score 1,234 is probably a thousand and more; among 0,95 it is not. */
function refuseAmbiguousScores(entries: Entry[], name: string): void {
  const scores = entries.map(({ score }) => (typeof score === 'string' ? score.trim() : ''))
  for (const [mark, other] of [',.', '.,']) {
    const grouped = new RegExp(`^-?[1-9]\\d{0,2}[${mark}]\\d{3}$`)
    const decimal = new RegExp(`^-?\\d*[${mark}]\\d+$`)
    const at = scores.findIndex((score) => grouped.test(score))
    if (at < 0 || scores.some((score) => decimal.test(score) && !grouped.test(score))) continue
    if (!scores.some((score) => score.includes(other!) || (mark === ',' && /^-?\d{3}$/.test(score)))) continue
    throw new InputError(
      `${name}, ${entries[at]!.where}: the score ${quoted(scores[at])} can be read in two ways. Write scores without a mark for thousands.`,
    )
  }
}

function toResult(entry: Entry, name: string, warn: (text: string) => void): Result | null {
  const { where, url } = entry
  const seed = entry.seed ?? addressIn(url.trim())
  if (!seed) {
    warn(`Skipped ${where}: ${url ? quoted(quotable(plainLine(url))) : 'it'} holds no web address.`)
    return null
  }
  const number = (field: 'score' | 'rank'): number | null => {
    const written = entry[field] ?? ''
    if (typeof written === 'string' && MISSING.test(written.trim())) return null
    const value = readNumber(field === 'rank' && typeof written === 'string' ? written.replace(/^#/, '') : written)
    if (Number.isNaN(value)) throw new InputError(`${name}, ${where}: the ${field} ${quoted(written)} is not a number.`)
    return value
  }
  // trec_eval compares ids byte for byte, so a run must give back what it was given.
  const id = withoutLogins(url.trim())
  const written = id !== seed.url && /^\S+$/.test(id) ? { id } : {}
  return {
    ...seed,
    ...written,
    where,
    score: number('score'),
    rank: number('rank'),
    topic: plainLine(String(entry.topic ?? '')),
  }
}

function toList(results: Result[], warn: (text: string) => void): ResultList {
  const { topic } = results[0]!
  if (results.every(({ rank }) => rank !== null))
    results.sort((a, b) => a.rank! - b.rank! || (b.score ?? 0) - (a.score ?? 0))
  const kept = new Map<string, EngineResult>()
  for (const { where, rank: _, topic: __, ...result } of results) {
    if (kept.has(result.url)) warn(`Skipped ${where}: it repeats ${result.url}.`)
    else kept.set(result.url, result)
  }
  const list = [...kept.values()]
  const scores = list.flatMap(({ score }) => score ?? [])
  const within = topic ? ` in topic ${topic}` : ''
  if (scores.length && scores.every((score) => score === 0)) {
    warn(`All scores${within} are 0, so the pages’ own text is measured.`)
    for (const result of list) result.score = null
  } else if (scores.length && scores.length < list.length) {
    warn(`No score is given for ${plural(list.length - scores.length, 'result')}${within}, whose own text is measured.`)
  }
  if (scores.length > 2 && scores.every((score, i) => score > (scores[i - 1] ?? -Infinity))) {
    warn(`The scores${within} rise down the list. A higher score is taken as a better one.`)
  }
  return { topic, query: null, results: list }
}

/** Gives each list the query of its topic, and leaves out those that have none. */
export function withQueries({ lists, warnings }: ReadResults, topics: Topic[]): ReadResults {
  const queries = new Map(topics.map(({ id, query }) => [topicKey(id), query]))
  const all = lists.map((list) => ({ ...list, query: queries.get(topicKey(list.topic)) ?? null }))
  const lacking = someOf(all.filter(({ query }) => query === null).map(({ topic }) => topic || '(unnamed)'))
  const kept = all.filter(({ query }) => query !== null)
  if (!kept.length) throw new InputError(`The file of topics has none of the results’ topics: ${lacking}.`)
  return {
    lists: kept,
    warnings: lacking ? [...warnings, `Topics left out for lack of a query: ${lacking}.`] : warnings,
  }
}
