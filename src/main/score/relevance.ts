// Relevance: a page's text, what links say of it, the pages that lead to it and those that it leads to.
import type { RelevancePart } from '../../shared/scoring'
import type { ReadingGraph } from './hyperinfo'
import { returnedLinks } from './returned-links'
import { EXPONENT, K1 } from './textinfo'

/** By page. The first four are in the units of BM25, the next two in those of TEXTINFO. */
export interface Evidence {
  text: Float64Array
  /** Of neighbouring query words written as one, as in HashMap. */
  compounds: Float64Array
  bestAnchor: Float64Array
  allAnchors: Float64Array
  incoming: Float64Array
  hyperinfo: Float64Array
  /** How far its neighbours can be trusted, from 0 to 1. */
  closeness: Float64Array
}

const WEIGHTS = { compounds: 0.05, bestAnchor: 0.75, allAnchors: 0.1, incoming: 0.5, hyperinfo: 0.75 }
const INCOMING_FADE = 0.4
/** What a link to a page counts if the page links back, since HYPERINFO has that neighbour already. */
const RETURNED = 0.25
/** A page that exchanges links with more pages than this has a good one among them by chance. */
const CLOSE_NEIGHBOURS = 30
/** What its neighbours count for a page without a word of the query. For the best match they count in full. */
const WITHOUT_WORDS = 0.7

/** `total` is the sum of the parts. */
export type Relevance = Record<RelevancePart | 'total', Float64Array>

/** Text and anchors are added, scaled and cubed as TEXTINFO is, and then share the result as they made it. */
export function relevance(evidence: Evidence): Relevance {
  const { compounds, bestAnchor, allAnchors } = evidence
  const text = evidence.text.map((value, page) => value + WEIGHTS.compounds * compounds[page]!)
  const anchors = bestAnchor.map((value, page) => WEIGHTS.bestAnchor * value + WEIGHTS.allAnchors * allAnchors[page]!)
  const incoming = evidence.incoming.map((value) => WEIGHTS.incoming * value)
  const outgoing = evidence.hyperinfo.map((value) => WEIGHTS.hyperinfo * value)
  const top = text.reduce((most, value, page) => Math.max(most, value + anchors[page]!), 0)
  const total = text.map((own, page) => {
    const words = own + anchors[page]!
    const scale = words && (words / top) ** EXPONENT / words
    const trust = evidence.closeness[page]! * (WITHOUT_WORDS + (1 - WITHOUT_WORDS) * (words && words / top))
    return (text[page]! *= scale) + (anchors[page]! *= scale) + (incoming[page]! *= trust) + (outgoing[page]! *= trust)
  })
  return { text, anchors, incoming, outgoing, total }
}

export function partsAt({ text, anchors, incoming, outgoing }: Relevance, page: number): Record<RelevancePart, number> {
  return { text: text[page]!, anchors: anchors[page]!, incoming: incoming[page]!, outgoing: outgoing[page]! }
}

/** An anchor as a query sees it. */
export interface AnchorMatch {
  /** The query terms that it has. */
  terms: { weight: number }[]
  /** Their weight, less where the anchor speaks of other things too. */
  strength: number
}

/** `links` has each matching anchor of a page with the number of pages that use it. Repeats saturate, as in BM25. */
export function allAnchorsOf(links: Iterable<[AnchorMatch, number]>): number {
  const frequencies = new Map<{ weight: number }, number>()
  for (const [{ terms }, pages] of links) {
    for (const term of terms) frequencies.set(term, (frequencies.get(term) ?? 0) + pages)
  }
  let sum = 0
  for (const [{ weight }, frequency] of frequencies) sum += (weight * frequency * (K1 + 1)) / (frequency + K1)
  return sum
}

/** The pages with a value above 0, highest first. */
export function falling(values: Float64Array): Int32Array {
  const pages = Int32Array.from(values.keys().filter((page) => values[page]! > 0))
  return pages.sort((a, b) => values[b]! - values[a]!)
}

/** HYPERINFO backwards, over one click: the i-th best page that links here counts INCOMING_FADE to the power i. */
export function incomingText(graph: ReadingGraph, textinfo: Float64Array, order: Int32Array): Float64Array {
  const { size, offsets, targets } = graph
  const returned = returnedLinks(graph)
  const sums = new Float64Array(size)
  const weights = new Float64Array(size).fill(1)
  const add = (source: number, isReturned: number): void => {
    const value = textinfo[source]! * (isReturned ? RETURNED : 1)
    for (let i = offsets[source]!; i < offsets[source + 1]!; i++) {
      if (returned[i] === isReturned) sums[targets[i]!]! += (weights[targets[i]!]! *= INCOMING_FADE) * value
    }
  }
  // Two passes through the order, merged so that the values fall.
  let next = 0
  for (const source of order) {
    while (RETURNED * textinfo[order[next]!]! > textinfo[source]!) add(order[next++]!, 1)
    add(source, 0)
  }
  for (const source of order.subarray(next)) add(source, 1)
  return sums
}

export function closenessOf(graph: ReadingGraph): Float64Array {
  const returned = returnedLinks(graph)
  return new Float64Array(graph.size).map((_, page) => {
    let neighbours = 0
    for (let i = graph.offsets[page]!; i < graph.offsets[page + 1]!; i++) neighbours += returned[i]!
    return Math.min(1, Math.sqrt(CLOSE_NEIGHBOURS / neighbours))
  })
}
