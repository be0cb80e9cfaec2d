// Writes what a request gave. It decides nothing about what to fetch next, so an archive can be read through it too.
import { KIND, pack } from '../graph/links'
import type { StandIn } from '../readers/stand-ins'
import { NOT_REQUESTED, type ResponseRecord, type Verdict } from '../store/records'
import type { CrawlWriter } from '../store/writer'
import type { Digest } from './digest'
import { locationOf, verdictOfResponse } from '../fetch/http/replies'
import type { Nodes } from './nodes'

const FETCHED: Verdict = { state: 'fetched', cause: null, reason: null }
const REDIRECT: Verdict = { ...FETCHED, state: 'redirect' }

export function verdictOfStandIn({ state, reason }: StandIn): Verdict {
  return { state, cause: 'stand-in', reason }
}

/** The edges of a page, with a node made for each new target. */
export function internLinks(nodes: Nodes, { urls, kinds }: Digest): number[] {
  return urls.map((url, i) => pack(nodes.intern(url), kinds[i]!))
}

/** A stand-in is recorded as what it is, without its text and links. */
export function recordPage(
  writer: CrawlWriter,
  nodes: Nodes,
  id: number,
  response: ResponseRecord,
  page: Digest,
  edges = page.standIn ? [] : internLinks(nodes, page),
): void {
  if (page.standIn) return void recordOther(writer, nodes, id, response, verdictOfStandIn(page.standIn))
  const responseId = writer.addCapture(id, response, page, edges)
  nodes.noteContent(id, response.status, page)
  nodes.decide(id, page.notice ? { ...FETCHED, cause: 'links', reason: page.notice } : FETCHED, responseId)
}

/** Records a reply that is no page, and returns its one edge if it is a redirect to another node. */
export function recordOther(
  writer: CrawlWriter,
  nodes: Nodes,
  id: number,
  response: ResponseRecord,
  verdict = verdictOfResponse(nodes.url(id), response),
  location = verdict.state === 'redirect' ? locationOf(nodes.url(id), response) : null,
): number[] {
  const responseId = writer.addResponse(id, response)
  const edges = location && location !== nodes.url(id) ? [pack(nodes.intern(location), KIND.redirect)] : []
  if (edges.length) writer.addLinks(responseId, edges, { counts: '[1]', anchors: '[""]' })
  nodes.decide(id, verdict, responseId)
  nodes.noteContent(id, response.status)
  return edges
}

/** Records a redirect that no header gave: a script's, or without a response that of a wrapper address. */
export function recordRedirect(
  writer: CrawlWriter,
  nodes: Nodes,
  id: number,
  location: string,
  response: ResponseRecord = { method: NOT_REQUESTED, startedAt: nodes.now(), elapsed: null, status: 0, headers: {} },
): number[] {
  return recordOther(writer, nodes, id, response, REDIRECT, location)
}
