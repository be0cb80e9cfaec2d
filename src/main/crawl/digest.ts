// A reply's body, worked into the form that is stored. This is the costly step, so it runs on the parse threads.
import { EDGE_KINDS } from '../../shared/model'
import { parsePage, readDocument, type Headers } from '../readers'
import type { Fingerprint } from '../readers/fingerprint'
import { linkPromises } from '../score/promise'
import { compressBody } from '../store/bodies'
import { PAGE, type PageRecord } from '../store/records'
import type { PageContent } from '../store/writer'

export interface DigestRequest {
  url: string
  body: Uint8Array
  headers: Headers
  /** Set for best-first order. */
  query?: string
}

/** Columns and ready-made JSON cross between threads far faster than an object for each link. */
export interface Digest extends PageRecord, PageContent {
  urls: string[]
  kinds: Uint8Array
  counts: string
  anchors: string
  promises: Float32Array | null
  overflow: boolean
  fingerprint: Fingerprint
}

/** Null when the body is no page. */
export function digest({ url, body, headers, query }: DigestRequest): Digest | null {
  const document = readDocument(body, headers)
  if (!document) return null
  const page = parsePage(url, document, headers)
  const { title, lang, encoding, canonical, length, terms, links, overflow, fingerprint } = page
  let flags = 0
  for (const flag of ['html', 'noindex', 'nofollow', 'selfLink'] as const) if (page[flag]) flags |= PAGE[flag]
  return {
    title,
    lang,
    encoding,
    canonical,
    flags,
    bytes: body.length,
    length,
    terms,
    body: compressBody(body),
    markup: JSON.stringify(page.markup),
    urls: links.map((link) => link.url),
    kinds: Uint8Array.from(links, (link) => EDGE_KINDS.indexOf(link.kind)),
    counts: JSON.stringify(links.map((link) => link.count)),
    anchors: JSON.stringify(links.map((link) => link.anchor)),
    promises: query ? linkPromises(query, page, links, document.blocks) : null,
    overflow,
    fingerprint,
  }
}
