// The readers, by media type. Each turns a reply's bytes into a Document.
import { decodeText, mayBePage, mediaTypeOf, pageTypeOf, type PageType } from '../files/decode'
import type { Scanned } from './page-builder'
import { parseRefresh } from './references'
import { scanHtml, scanPlainText } from './scan'

/** Lower-case names. A repeated header has one line for each value. */
export type Headers = Record<string, string>

export type DocumentType = PageType | 'pdf'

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

/** PDF, and the types that servers give any download. */
const MAY_BE_PDF = /pdf$|\/(?:octet-stream|(?:force-|x-)?download|binary)$/
/** Viewers allow this much before the mark. */
const PDF_MARK_WITHIN = 1024

/** Whether a reply is worth reading past its headers. */
export function mayBeRead(headers: Headers, pdf: boolean): boolean {
  if (mayBePage(headers['content-type'])) return true
  const type = mediaTypeOf(headers['content-type'])
  const isOtherFile = /filename.*\.(?!pdf)\w{1,4}"?\s*$/i.test(headers['content-disposition']?.slice(0, 1000) ?? '')
  return pdf && MAY_BE_PDF.test(type) && (type.endsWith('pdf') || !isOtherFile)
}

/** Null when the reply is nothing that a reader takes. A PDF is known by its content, whatever it is called. */
export function documentTypeOf(bytes: Uint8Array, headers: Headers): DocumentType | null {
  const mark = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, PDF_MARK_WITHIN)).indexOf('%PDF-')
  const type = pageTypeOf(headers['content-type'], bytes)
  if (mark === 0 || type) return mark === 0 ? 'pdf' : type
  return mark > 0 || mediaTypeOf(headers['content-type']).endsWith('pdf') ? 'pdf' : null
}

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
