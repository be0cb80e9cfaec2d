// The readers, by media type. Each turns a reply's bytes into a Document.
import { decodeText, pageTypeOf } from '../files/decode'
import type { Scanned } from './page-builder'
import { parseRefresh } from './references'
import { scanHtml, scanPlainText } from './scan'
import { documentTypeOf, type DocumentType, type Headers } from './types'

export { documentTypeOf, mayBeRead, type Headers } from './types'

export interface Document extends Scanned {
  type: DocumentType
  encoding: string
  /** For a PDF, its text and links as plain HTML. */
  source: string
  /** What the reader left out. */
  notice?: string | null
}

interface Reader {
  types: DocumentType[]
  read(bytes: Uint8Array, headers: Headers): Promise<Document | null>
}

const READERS: Reader[] = [
  { types: ['html', 'xhtml', 'text'], read: async (bytes, headers) => readDocument(bytes, headers) },
  {
    types: ['pdf'],
    async read(bytes) {
      const { html, notice } = await (await import('./pdf')).extractPdf(bytes)
      return { ...pdfDocument(html), notice }
    },
  },
]

/** Null when the reply is no page. A PDF is one only with `pdf`. */
export async function read(bytes: Uint8Array, headers: Headers, { pdf = false } = {}): Promise<Document | null> {
  const type = documentTypeOf(bytes, headers)
  if (!type || (type === 'pdf' && !pdf)) return null
  return READERS.find(({ types }) => types.includes(type))!.read(bytes, headers)
}

/** HTML and plain text, at once. A stored page gives the `encoding` that it was first read in. */
export function readDocument(bytes: Uint8Array, headers: Headers, encoding?: string): Document | null {
  const type = pageTypeOf(headers['content-type'], bytes)
  if (!type) return null
  const decoded = decodeText(
    bytes,
    encoding ? `text/plain;charset=${encoding}` : headers['content-type'],
    type !== 'text',
  )
  const scanned = type === 'text' ? scanPlainText(decoded.text) : scanHtml(decoded.text, type === 'xhtml')
  const refresh = parseRefresh(headers['refresh'] ?? '')
  if (refresh) {
    scanned.references.unshift({ href: refresh.href, role: refresh.delay ? 'link' : 'refresh', anchor: '', block: 0 })
  }
  return { ...scanned, type, encoding: decoded.encoding, source: decoded.text }
}

/** A page as its scripts left it. `encoding` is that of the served page, in which its links' queries are sent. */
export function renderedDocument(html: string, encoding: string): Document {
  // With scripts on, what stands in `noscript` is not shown.
  return { ...scanHtml(html, false, true), type: 'html', encoding, source: html }
}

/** From the HTML that was extracted from it, whose tags are ours and so are not counted. */
export function pdfDocument(html: string): Document {
  return { ...scanHtml(html), markup: { tags: {}, attributes: {} }, type: 'pdf', encoding: 'utf-8', source: html }
}

/** The text that is searched, apart from the title. */
export function searchedText({ meta, blocks }: Scanned, body = blocks.join('\n')): string {
  return [meta.get('description') ?? '', meta.get('keywords') ?? '', body].join('\n')
}
