// Reading the stored pages again, for what a crawl does not stop for.
import type { Document } from '../readers'
import { storedDocument } from '../store/documents'
import type { ResponseRecord } from '../store/records'
import type { Analysis } from './analysis'
import { SiteTemplates } from './site-templates'

export { storedDocument }

export interface StoredPage {
  response: ResponseRecord
  /** As it was served. */
  body: Buffer
  document: Document
}

const templates = new WeakMap<Analysis['measures'], SiteTemplates>()

/** A page of the study, whose roles allow for what the other pages of its site repeat. Null for a node that is no page. */
export function documentOf(analysis: Analysis, id: number, body?: Buffer): Document | null {
  const { graph, reader } = analysis
  const read = (page: number, served?: Buffer): Document | null =>
    graph.isPage[page] ? storedDocument(reader, graph.response[page]!, served, graph.urls[page]) : null
  const document = read(id, body)
  if (!document) return null
  document.siteRepeats = () => {
    const { measures } = analysis
    if (!templates.has(measures)) templates.set(measures, new SiteTemplates(graph, read))
    return templates.get(measures)!.of(id)
  }
  return document
}

/** The same, with its reply. */
export function storedPage(analysis: Analysis, id: number): StoredPage | null {
  const { graph, reader } = analysis
  const response = graph.isPage[id] ? reader.response(graph.response[id]!) : undefined
  const body = response && reader.body(graph.response[id]!)
  const document = body && documentOf(analysis, id, body)
  return document ? { response, body, document } : null
}
