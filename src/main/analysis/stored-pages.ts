// Reading the stored bodies again, for the measures that a crawl does not stop for.
import { readDocument, type Document } from '../readers'
import type { ResponseRecord } from '../store/records'
import type { Analysis } from './analysis'

export interface StoredPage {
  response: ResponseRecord
  body: Buffer
  document: Document
}

/** Null for a node that is not a page. */
export function storedPage({ graph, reader }: Analysis, id: number): StoredPage | null {
  const response = graph.isPage[id] ? reader.response(graph.response[id]!) : undefined
  const body = response && reader.body(graph.response[id]!)
  const document = body && readDocument(body, response.headers)
  return document ? { response, body, document } : null
}
