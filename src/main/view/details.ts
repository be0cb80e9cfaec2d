// All that the inspector shows of one node.
import type { ClickStep, LinkKind, Named, Neighbour, NodeDetails, Snippet } from '../../shared/api/view'
import { EDGE_KINDS, LINK_CONTEXTS } from '../../shared/model'
import type { Analysis } from '../analysis/analysis'
import { unfetchedNeighbours } from '../analysis/unfetched-neighbours'
import { storedPage, type StoredPage } from '../analysis/stored-pages'
import { archiveCopyOf } from '../fetch/archive/capture'
import { edgesOf, kindOf, nodeOf } from '../graph/links'
import { isFileExtension } from '../readers/extensions'
import { extensionOf } from '../graph/url'
import { catalogueEntry } from '../reports/catalogue'
import { PageText } from '../reports/page-text'
import { PAGE } from '../store/records'
import { snippets } from './snippets'

const SNIPPETS = 3
/** Keywords are drawn anew whenever the scores change, which a page of more bytes would slow. */
const KEYWORDS_UP_TO = 500_000
const MAX_UNFETCHED = 10_000
const MAX_PATH = 150

const rankOf = (kind: LinkKind): number => (kind === 'text' ? 0 : kind === 'embed' ? 2 : 1)

export function named({ graph }: Analysis, id: number): Named {
  return { id, url: graph.urls[id]!, title: graph.titles[id] ?? null }
}

/** Of the edge at this position among all. */
export function linkKind({ measures }: Analysis, at: number): LinkKind {
  const kind = EDGE_KINDS[kindOf(measures.links.edges[at]!)]!
  return kind === 'link' ? LINK_CONTEXTS[measures.contexts[at]!]! : kind
}

export function nodeDetails(analysis: Analysis, id: number, limit: number): NodeDetails {
  const { graph, measures, reader } = analysis
  const row = analysis.row(id)
  const page = graph.isPage[id] ? reader.page(graph.response[id]!) : undefined
  const response = reader.response(graph.response[id]!)
  const hasKeywords = page !== undefined && page.bytes <= KEYWORDS_UP_TO
  const stored = hasKeywords ? storedPage(analysis, id) : null
  const end = measures.destination[id]!
  const path: Named[] = []
  for (
    let node = row.depth === null ? -1 : id;
    node >= 0 && path.length < MAX_PATH;
    node = measures.depths.parent[node]!
  ) {
    path.unshift(named(analysis, node))
  }
  const neighbour = (other: number, kind: Neighbour['kind'], anchor: string): Neighbour => ({
    ...named(analysis, other),
    kind,
    anchor,
    state: graph.state(other),
    status: graph.status[other] || null,
    outer: graph.site[other] !== graph.site[id],
  })
  const incoming = edgesOf(measures.backlinks, id)
  const outgoing = analysis
    .edgesFrom(id)
    .map((edge, i) => ({ ...edge, kind: linkKind(analysis, measures.links.offsets[id]! + i) }))
  const linkFrom = (source: number): Neighbour => {
    const position = edgesOf(measures.links, source).findIndex((edge) => nodeOf(edge) === id)
    const anchor = reader.linkDetails(graph.response[source]!).anchors[position] ?? ''
    return neighbour(source, linkKind(analysis, measures.links.offsets[source]! + position), anchor)
  }
  return {
    row,
    reason: analysis.reason(id),
    bytes: page?.bytes ?? null,
    canonical: page?.canonical === row.url ? null : (page?.canonical ?? null),
    archiveCopy: response ? archiveCopyOf(response) : null,
    facts: {
      published: graph.published[id] ?? null,
      modified: graph.modified[id] ?? null,
      author: graph.authors[id] ?? null,
      language: graph.languages[id] ?? null,
      captured: graph.captured[id] ? new Date(graph.captured[id]).toISOString() : null,
    },
    noindex: (graph.flags[id]! & PAGE.noindex) !== 0,
    destination: end >= 0 && end !== id ? named(analysis, end) : null,
    path,
    steps: row.hyperinfo ? clickSteps(analysis, id) : [],
    snippets: row.textinfo ? matchesIn(analysis, id, stored) : [],
    keywords: (stored && catalogueEntry(analysis, id, new PageText(stored.document, stored.body)).textKeywords) ?? [],
    unfetched: page ? unfetchedAround(analysis, id) : [],
    linksIn: {
      total: incoming.length,
      first: Array.from(incoming.subarray(0, limit), (edge) => linkFrom(nodeOf(edge))),
    },
    linksOut: {
      total: outgoing.length,
      first: outgoing
        .sort((a, b) => rankOf(a.kind) - rankOf(b.kind))
        .slice(0, limit)
        .map(({ target, kind, anchor }) => neighbour(target, kind, anchor)),
    },
  }
}

function clickSteps(analysis: Analysis, id: number): ClickStep[] {
  const { search, textinfo } = analysis.scores!
  return search
    .explain(id)
    .map(({ page, ...step }) => ({ ...named(analysis, page), ...step, textinfo: textinfo[page]! }))
}

function matchesIn(analysis: Analysis, id: number, stored: StoredPage | null): Snippet[] {
  const { query } = analysis.scores!.scoring
  const found: Snippet[] = []
  for (const part of query.trim() ? [id, ...(analysis.measures.reading.frames.get(id) ?? [])] : []) {
    const document =
      found.length < SNIPPETS &&
      analysis.graph.indexed[part] &&
      ((part === id && stored) || storedPage(analysis, part))?.document
    if (!document) continue
    const lang = analysis.graph.langs[analysis.graph.lang[part]!] ?? null
    const inBody = snippets(document.searchedText, lang, query, SNIPPETS - found.length)
    found.push(...(inBody.length ? inBody : snippets(document.title ?? '', lang, query, 1)))
  }
  return found
}

/** What would join the neighbourhood if it were fetched, and might raise HYPERINFO. */
function unfetchedAround(analysis: Analysis, id: number): number[] {
  const { graph, scores } = analysis
  return unfetchedNeighbours(analysis, id, scores?.scoring.k ?? 1)
    .filter((end) => graph.mayFetch[end] && !isFileExtension(extensionOf(graph.urls[end]!)))
    .take(MAX_UNFETCHED)
    .toArray()
}
