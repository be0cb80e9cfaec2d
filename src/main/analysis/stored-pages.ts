// Reading the stored bodies again, for the measures that a crawl does not stop for.
import { pdfDocument, readDocument, renderedDocument, type Document } from '../readers'
import type { CrawlReader } from '../store/reader'
import { PAGE, type ResponseRecord } from '../store/records'
import type { Analysis } from './analysis'

export interface StoredPage {
  response: ResponseRecord
  /** As it was served. */
  body: Buffer
  document: Document
}

/** Null for a node that is not a page. */
export function storedPage({ graph, reader }: Analysis, id: number): StoredPage | null {
  const response = graph.isPage[id] ? reader.response(graph.response[id]!) : undefined
  const body = response && reader.body(graph.response[id]!)
  const document = body && storedDocument(reader, graph.response[id]!, body)
  return document ? { response, body, document } : null
}

/** What the crawl took a page's text and links from: the rendered page, a PDF's extract, or else the served `body`. */
export function storedDocument(reader: CrawlReader, response: number, body?: Buffer): Document | null {
  const page = reader.page(response)
  if (!page) return null
  const extracted = page.flags & PAGE.pdf && reader.document(response, 'extracted')
  if (extracted) return pdfDocument(extracted.toString())
  const rendered = page.flags & PAGE.rendered && reader.document(response, 'rendered')
  if (rendered) return renderedDocument(rendered.toString(), page.encoding)
  const served = body ?? reader.body(response)
  return served ? readDocument(served, reader.response(response)!.headers, page.encoding) : null
}
