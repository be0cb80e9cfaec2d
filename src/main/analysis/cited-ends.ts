// Whom a link cites: where it ends after redirects, unless that end is not what its author pointed to.
import { unescape } from 'node:querystring'
import { edgesOf, redirectAmong } from '../graph/links'
import type { CrawlGraph } from './crawl-graph'
import type { Measures } from './measures'

export const NOBODY = -1
/** A short link whose end is not known. */
export const SHORT_LINK = -2
const UNKNOWN = -3

const known = new WeakMap<Measures, Int32Array>()

/** From the node that a link names to the node that it cites, or NOBODY, or SHORT_LINK. */
export function citedEnds(graph: CrawlGraph, measures: Measures): (named: number) => number {
  if (!known.has(measures)) known.set(measures, new Int32Array(measures.links.size).fill(UNKNOWN))
  const ends = known.get(measures)!
  return (named) => (ends[named] === UNKNOWN ? (ends[named] = citedEnd(graph, measures, named)) : ends[named]!)
}

function citedEnd(graph: CrawlGraph, { links, destination }: Measures, named: number): number {
  const end = destination[named]!
  if (end < 0 || !graph.has(end)) return NOBODY
  const isShort = (node: number): boolean => graph.corpus.sites.citesNobody(graph.urls[node]!)
  if (isShort(end)) return SHORT_LINK
  // A short link only carries the address that was meant, and so does a wrapper, which has no status.
  let meant = named
  while (meant !== end && (!graph.status[meant] || isShort(meant))) meant = redirectAmong(edgesOf(links, meant))
  return meant !== end && isGate(graph, end, meant) ? meant : end
}

/** A stand-in, a sign-in page, or an unread page that is told where to send the reader back to, as consent walls are. */
function isGate(graph: CrawlGraph, end: number, meant: number): boolean {
  const { needs, isPage, urls } = graph
  if (graph.cause(end) === 'stand-in') return true
  if (isPage[end]) return needs.get(end) === 'login'
  return unescape(urls[end]!).includes(`=${unescape(urls[meant]!)}`)
}
