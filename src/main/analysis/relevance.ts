// Gathers from a crawl what Relevance and Start rest on.
import {
  allAnchorsOf,
  closenessOf,
  falling,
  incomingText,
  relevance,
  type AnchorMatch,
  type Evidence,
  type Relevance,
} from '../score/relevance'
import { Start } from '../score/start'
import { splitWords } from '../score/language/words'
import { bm25, EXPONENT, hasTerms, type QueryTerm } from '../score/textinfo'
import type { Analysis, Scores } from './analysis'
import { visitAnchors, type Anchor } from './relevance-anchors'
import { best } from './best'

/** Anchors are read from at most this many pages: those that match the query best. */
const MAX_SOURCES = 10_000
/** Start asks whether a page's links cover the query's words, up to so many. */
const MAX_COVERED = 20

export type Scored = Pick<Scores, 'scoring' | 'textinfo' | 'hyperinfo'>

export interface QuotedAnchor extends AnchorMatch {
  text: string
}

export interface Gathered {
  evidence: Evidence
  /** For a page, the anchors to it that have a query term, each with the number of links that use it. */
  said: Map<number, Map<QuotedAnchor, number>>
  /** The pages with a TEXTINFO, best first. */
  order: Int32Array
}

const known = new WeakMap<Scored, Gathered & Relevance>()

/** Worked out when it is first asked for, and kept as long as the scores are. */
export function relevanceOf(analysis: Analysis, scores: Scored): Gathered & Relevance {
  let found = known.get(scores)
  if (!found) {
    const gathered = gather(analysis, scores)
    known.set(scores, (found = { ...gathered, ...relevance(gathered.evidence) }))
  }
  return found
}

const starts = new WeakMap<Float64Array, { measures: Analysis['measures']; start: Start }>()

/** Kept as long as this TEXTINFO and the links are. */
export function startOf(analysis: Analysis, query: string, textinfo: Float64Array): Start {
  const { graph, measures } = analysis
  if (starts.get(textinfo)?.measures === measures) return starts.get(textinfo)!.start
  const index = analysis.textIndex()
  const words = new Set(splitWords(query).filter((word) => hasTerms(word, index.langs)))
    .values()
    .take(MAX_COVERED)
    .map((word) => bm25(index, [word]))
    .map(({ scores, terms }) => ({ scores, weight: terms[0]!.weight }))
  const start = new Start(measures.readingOfText, measures.reading, padded(textinfo, graph.size), words)
  starts.set(textinfo, { measures, start })
  return start
}

/** A running crawl may have outgrown its scores. */
function padded(values: Float64Array, size: number): Float64Array {
  if (values.length === size) return values
  const grown = new Float64Array(size)
  grown.set(values)
  return grown
}

function gather(analysis: Analysis, scores: Scored): Gathered {
  const { graph, measures } = analysis
  const corpus = analysis.textIndex()
  const words = splitWords(scores.scoring.query)
  const plain = bm25(corpus, words)
  const compounds = bm25(
    corpus,
    words.slice(1).map((word, i) => words[i] + word),
  )
  const textinfo = padded(scores.textinfo, graph.size)

  // An anchor is part of its page's text, so only pages that match can have one that does, or those that have no index.
  const promise = (page: number): number =>
    graph.indexed[page] ? plain.scores[page]! + compounds.scores[page]! || NaN : 0
  const sources = words.length ? best(analysis.ids(graph.isPage), MAX_SOURCES, promise) : []
  const said = matchingAnchors(analysis, sources, [...plain.terms, ...compounds.terms])
  const [bestAnchor, allAnchors] = [new Float64Array(graph.size), new Float64Array(graph.size)]
  for (const [page, anchors] of said) {
    bestAnchor[page] = anchors.keys().reduce((most, { strength }) => Math.max(most, strength), 0)
    allAnchors[page] = allAnchorsOf(anchors)
  }

  // The text comes back from TEXTINFO, since that may be a search engine's score.
  const top = plain.scores.reduce((a, b) => Math.max(a, b), 0) || 1
  const order = falling(textinfo)
  const evidence = {
    text: textinfo.map((value) => value && top * value ** (1 / EXPONENT)),
    compounds: compounds.scores,
    bestAnchor,
    allAnchors,
    incoming: incomingText(measures.reading, textinfo, order),
    hyperinfo: padded(scores.hyperinfo, graph.size),
    closeness: closenessOf(measures.reading),
  }
  return { evidence, said, order }
}

function matchingAnchors(analysis: Analysis, sources: number[], terms: QueryTerm[]): Gathered['said'] {
  const { langs, lang } = analysis.graph
  const wanted = langs.map((_, i) => new Map(terms.map((term) => [term.byLanguage[i]!, term])))
  const matches = new Map<Anchor, QuotedAnchor>()
  const said: Gathered['said'] = new Map()
  for (const source of sources) {
    const query = wanted[lang[source]!]!
    const isWanted = (term: string): boolean => query.has(term)
    visitAnchors(analysis, source, (anchor, target) => {
      if (!anchor.terms.some(isWanted)) return
      let match = matches.get(anchor)
      if (!match) {
        const found = anchor.terms.flatMap((term) => query.get(term) ?? [])
        const distinct = [...new Set(found)]
        const weight = distinct.reduce((sum, term) => sum + term.weight, 0)
        match = { text: anchor.text, terms: distinct, strength: weight * Math.sqrt(found.length / anchor.terms.length) }
        matches.set(anchor, match)
      }
      const anchors = said.get(target) ?? new Map<QuotedAnchor, number>()
      said.set(target, anchors.set(match, (anchors.get(match) ?? 0) + 1))
    })
  }
  return said
}
