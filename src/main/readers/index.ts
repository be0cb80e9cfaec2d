// Everything that a crawl takes from one page.
import { indexText, type IndexedText } from '../score/text/terms'
import { decodeText, pageTypeOf, type PageType } from '../files/decode'
import { readDirectives, type Directives } from './directives'
import { fingerprint, type Fingerprint } from './fingerprint'
import { collectLinks, label, resolverFor, type PageLinks } from './links'
import type { MarkupCounts } from './markup'
import { parseRefresh, scanHtml, scanPlainText, type Scanned } from './scan'

/** Lower-case names. A repeated header has one line for each value. */
export type Headers = Record<string, string>

export interface Document extends Scanned {
  type: PageType
  encoding: string
  source: string
}

export interface ParsedPage extends PageLinks, Directives, IndexedText {
  html: boolean
  encoding: string
  title: string | null
  /** The declared language tag, in lower case. */
  lang: string | null
  canonical: string | null
  markup: MarkupCounts
  fingerprint: Fingerprint
}

/** Null when the reply is no page. */
export function readDocument(bytes: Uint8Array, headers: Headers): Document | null {
  const contentType = headers['content-type']
  const type = pageTypeOf(contentType, bytes)
  if (!type) return null
  const { text, encoding } = decodeText(bytes, contentType, type !== 'text')
  const scanned = type === 'text' ? scanPlainText(text) : scanHtml(text, type === 'xhtml')
  const refresh = parseRefresh(headers['refresh'] ?? '')
  if (refresh) {
    scanned.references.unshift({ href: refresh.href, role: refresh.delay ? 'link' : 'refresh', anchor: '', block: 0 })
  }
  return { ...scanned, type, encoding, source: text }
}

/** The text that is searched, apart from the title. */
export function searchedText({ meta, blocks }: Scanned): string {
  return [meta.get('description') ?? '', meta.get('keywords') ?? '', blocks.join('\n')].join('\n')
}

export function parsePage(address: string, document: Document, headers: Headers): ParsedPage {
  const { meta, encoding } = document
  const directives = readDirectives(meta, headers['x-robots-tag'])
  const title = label(document.title ?? '') || null
  const declared = document.lang ?? meta.get('content-language') ?? headers['content-language'] ?? ''
  const lang = /^[a-z]{2,3}(?:[-_][a-z\d]{1,8}){0,3}\b/.exec(declared.trim().toLowerCase())?.[0] ?? null
  const links = collectLinks(address, document, encoding)
  const canonical = document.canonical ?? /<([^>]+)>[^,\n]*rel="?canonical/i.exec(headers['link'] ?? '')?.[1]
  const targets = links.links.map((link) => link.url)
  return {
    ...links,
    ...directives,
    ...(directives.noindex ? indexText('', '', lang) : indexText(title ?? '', searchedText(document), lang)),
    html: document.type !== 'text',
    encoding,
    title,
    lang,
    canonical: canonical ? resolverFor(address, document.base, encoding)(canonical) : null,
    markup: document.markup,
    fingerprint: fingerprint(address, [title ?? '', ...document.blocks], targets),
  }
}
