// Writes what a request gave. It decides nothing about what to fetch next, so an archive can be read through it too.
import { count } from '../../shared/format'
import { KIND, pack } from '../graph/links'
import { MAX_LINKS } from '../readers/limits'
import type { ResponseRecord, Verdict } from '../store/records'
import type { CrawlWriter } from '../store/writer'
import type { Digest } from './digest'
import { locationOf, verdictOfResponse } from '../fetch/http/replies'
import type { Nodes } from './nodes'

const FETCHED: Verdict = { state: 'fetched', cause: null, reason: null }
const OVERFLOW: Verdict = { ...FETCHED, cause: 'links', reason: `Only its first ${count(MAX_LINKS)} links were read` }

/** The edges of a page, with a node made for each new target. */
export function internLinks(nodes: Nodes, { urls, kinds }: Digest): number[] {
  return urls.map((url, i) => pack(nodes.intern(url), kinds[i]!))
}

export function recordPage(
  writer: CrawlWriter,
  nodes: Nodes,
  id: number,
  response: ResponseRecord,
  page: Digest,
  edges = internLinks(nodes, page),
): void {
  const responseId = writer.addResponse(id, response)
  writer.addPage(responseId, page)
  if (edges.length) writer.addLinks(responseId, edges, page)
  nodes.setPageFlags(id, page.flags)
  nodes.decide(id, page.overflow ? OVERFLOW : FETCHED, responseId)
}

/** Records a reply that is no page, and returns its one edge if it is a redirect to another node. */
export function recordOther(
  writer: CrawlWriter,
  nodes: Nodes,
  id: number,
  response: ResponseRecord,
  verdict = verdictOfResponse(nodes.url(id), response),
): number[] {
  const responseId = writer.addResponse(id, response)
  const location = verdict.state === 'redirect' ? locationOf(nodes.url(id), response) : null
  const edges = location && location !== nodes.url(id) ? [pack(nodes.intern(location), KIND.redirect)] : []
  if (edges.length) writer.addLinks(responseId, edges, { counts: '[1]', anchors: '[""]' })
  nodes.decide(id, verdict, responseId)
  return edges
}
