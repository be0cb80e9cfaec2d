// What bytes are, and the project's one way from them to text.
import { isUtf8 } from 'node:buffer'
import { createRequire } from 'node:module'
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js'
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer'
import { computedMIMEType, MIMEType } from 'whatwg-mimetype'

export type PageType = 'html' | 'xhtml' | 'text'

export interface Decoded {
  text: string
  /** The WHATWG name, in lower case. */
  encoding: string
}

export const PAGE_TYPES = new Map<string, PageType>([
  ['text/html', 'html'],
  ['application/xhtml+xml', 'xhtml'],
  ['text/plain', 'text'],
])
const UNKNOWN_TYPES = new Set(['unknown/unknown', 'application/unknown', '*/*'])
/** Browsers look for a declaration in the first 1,024 bytes, and on to the end of the head. */
const SNIFFED = { least: 1024, most: 16_384 }

/** The pages of a site repeat one header, and each is asked about several times. */
let last: { header: string; types: MIMEType[] } = { header: '', types: [] }

/** The values of a Content-Type header, which may be repeated. */
function typesIn(header = ''): MIMEType[] {
  if (header !== last.header) {
    const types = header.split(/[,\n]/).flatMap((value) => MIMEType.parse(value) ?? [])
    last = { header, types: types.filter(({ essence }) => !UNKNOWN_TYPES.has(essence)) }
  }
  return last.types
}

/** The lower-case media type without parameters; of a repeated header, the last. '' when it says nothing. */
export function mediaTypeOf(contentType: string | undefined): string {
  return typesIn(contentType).at(-1)?.essence ?? ''
}

/** Null when the reply is no page. One without a type is judged by its first bytes. */
export function pageTypeOf(contentType: string | undefined, bytes: Uint8Array): PageType | null {
  return PAGE_TYPES.get(mediaTypeOf(contentType) || computedMIMEType(bytes).essence) ?? null
}

/**
 * A byte-order mark wins, then the charset of `contentType`, then a declaration in the markup, if there `isMarkup`.
 * Undeclared text is UTF-8 where it is valid, and is guessed where it is not.
 */
export function decodeText(bytes: Uint8Array, contentType?: string, isMarkup = false): Decoded {
  const transportLayerEncodingLabel = typesIn(contentType)
    .flatMap((type) => type.parameters.get('charset') ?? [])
    .at(-1)
  const head = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, SNIFFED.most)).indexOf('</head')
  const declared = head < 0 ? SNIFFED.most : Math.max(SNIFFED.least, head)
  const sniffer = new Sniffer({ maxBytes: isMarkup ? declared : 3, transportLayerEncodingLabel })
  sniffer.write(bytes)
  const encoding = sniffer.resultType === ResultType.DEFAULT ? undeclared(bytes) : sniffer.encoding.toLowerCase()
  return { text: legacyHookDecode(bytes, encoding), encoding }
}

function undeclared(bytes: Uint8Array): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8'
  // Its models take a tenth of a second to load, and most crawls never need them.
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof import('jschardet')
  const { encoding } = chardet.detect(bytes, { encodingEra: chardet.EncodingEra.MODERN_WEB, preferSuperset: true })
  // It has Python's names, such as CP949 and utf-16-le.
  const label = (encoding ?? 'utf-8')
    .replace('CP932', 'sjis')
    .replace('CP', 'windows-')
    .replace(/-(?=[lb]e$)/, '')
  return normalizeEncoding(label) ?? 'windows-1252'
}
