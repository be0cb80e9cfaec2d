// The readers, by media type. Each turns a reply's bytes into a Document.
import { decodeText, pageTypeOf } from '../files/decode'
import { Document } from './document'
import { parseRefresh } from './references'
import { scanHtml, scanPlainText } from './scan'
import { documentTypeOf, type DocumentType, type Headers } from './types'

export type { Document, PageFacts, Passage } from './document'
export { documentTypeOf, mayBeRead, type Headers } from './types'

export interface Reply {
  url: string
  headers: Headers
  body: Uint8Array
}

type Address = Omit<Reply, 'body'>

interface Reader {
  types: DocumentType[]
  read(reply: Reply): Promise<Document | null>
}

const READERS: Reader[] = [
  { types: ['html', 'xhtml', 'text'], read: async (reply) => readMarkup(reply) },
  {
    types: ['pdf'],
    async read(reply) {
      const { html, notice } = await (await import('./pdf')).extractPdf(reply.body)
      return readExtract(reply, html, notice)
    },
  },
]

/** Null when the reply is no page. A PDF is one only with `pdf`. */
export async function readReply(reply: Reply & { pdf?: boolean }): Promise<Document | null> {
  const type = documentTypeOf(reply.body, reply.headers)
  if (!type || (type === 'pdf' && !reply.pdf)) return null
  return READERS.find(({ types }) => types.includes(type))!.read(reply)
}

/** HTML and plain text, at once. A stored page gives the `encoding` that it was first read in. */
export function readMarkup({ url, headers, body }: Reply, encoding?: string): Document | null {
  const type = pageTypeOf(headers['content-type'], body)
  if (!type) return null
  const decoded = decodeText(
    body,
    encoding ? `text/plain;charset=${encoding}` : headers['content-type'],
    type !== 'text',
  )
  const scanned = type === 'text' ? scanPlainText(decoded.text) : scanHtml(decoded.text, type === 'xhtml')
  const refresh = parseRefresh(headers['refresh'] ?? '')
  if (refresh) {
    scanned.references.unshift({ href: refresh.href, role: refresh.delay ? 'link' : 'refresh', anchor: '', block: 0 })
  }
  return new Document(scanned, { address: url, headers, type, encoding: decoded.encoding, source: decoded.text })
}

/** A page as its scripts left it. `encoding` is that of the served page, in which its links' queries are sent. */
export function readRendered({ url, headers }: Address, source: string, encoding: string): Document {
  // With scripts on, what stands in `noscript` is not shown.
  return new Document(scanHtml(source, false, true), {
    address: url,
    headers,
    type: 'html',
    encoding,
    source,
    isRendered: true,
  })
}

/** From the HTML that a slow reader extracted, whose tags are ours and so are not counted. */
export function readExtract({ url, headers }: Address, source: string, notice: string | null = null): Document {
  const scanned = { ...scanHtml(source), markup: { tags: {}, attributes: {} } }
  return new Document(scanned, { address: url, headers, type: 'pdf', encoding: 'utf-8', source, notice })
}
