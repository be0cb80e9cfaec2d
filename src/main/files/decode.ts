// Bytes to text, as a browser does it.
import { isomorphicDecode, legacyHookDecode } from '@exodus/bytes/encoding.js'
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer'

export type PageType = 'html' | 'xhtml' | 'text'

const PAGE_TYPES = new Map<string, PageType>([
  ['text/html', 'html'],
  ['application/xhtml+xml', 'xhtml'],
  ['text/plain', 'text'],
])
const UNKNOWN_TYPES = new Set(['', 'unknown/unknown', 'application/unknown', '*/*'])
/** Browsers look further for a declaration than the 1,024 bytes that the standard names. */
const SNIFFED = 16_384
const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true })

/** The lower-case media type without parameters; of a repeated header, the last. '' when it says nothing. */
export function mediaTypeOf(contentType: string | undefined): string {
  const types = (contentType ?? '').toLowerCase().matchAll(/(?:^|[,\n])\s*([\w.+*-]+\/[\w.+*-]+)/g)
  const type = [...types].at(-1)?.[1] ?? ''
  return UNKNOWN_TYPES.has(type) ? '' : type
}

/** Whether a reply is worth reading past its headers. */
export function mayBePage(contentType: string | undefined): boolean {
  const type = mediaTypeOf(contentType)
  return type === '' || PAGE_TYPES.has(type)
}

/** Null when the reply is no page. One without a type is judged by its first bytes. */
export function pageTypeOf(contentType: string | undefined, bytes: Uint8Array): PageType | null {
  const type = mediaTypeOf(contentType)
  if (type) return PAGE_TYPES.get(type) ?? null
  const start = legacyHookDecode(bytes.subarray(0, 1024), 'windows-1252')
  if (/^\s*<(?:!doctype|!--|[a-z])|^\s*<\?xml[^]*<html/i.test(start)) return 'html'
  return /[\0-\x08\x0b\x0e-\x1a\x1c-\x1f]|^%PDF|^%!PS|^\s*<\?xml/.test(start) ? null : 'text'
}

export interface Decoded {
  text: string
  /** The WHATWG name, in lower case. */
  encoding: string
}

/** A byte-order mark wins, then the header, then the markup. Undeclared text is UTF-8 where it is valid. */
export function decodeText(bytes: Uint8Array, contentType?: string, hasMarkup = true): Decoded {
  const transportLayerEncodingLabel = /charset\s*=\s*["']?([^\s;,"']+)/i.exec(contentType ?? '')?.[1]
  const sniff = (length: number): string => {
    const sniffer = new Sniffer({ maxBytes: length, transportLayerEncodingLabel })
    sniffer.write(bytes.subarray(0, length))
    return sniffer.resultType === ResultType.DEFAULT ? '' : sniffer.encoding
  }
  // Sniffing is slow, and goes on to the end of what it is given, so it gets no more than it needs.
  const start = hasMarkup ? isomorphicDecode(bytes.subarray(0, SNIFFED)) : ''
  const hint = start.search(/charset|^<\0?\?\0?x|^\0<\0\?/i)
  const declared = (hint < 0 ? sniff(3) : sniff(Math.min(SNIFFED, hint + 100)) || sniff(SNIFFED)).toLowerCase()

  if (!declared || declared === 'utf-8') {
    try {
      return { text: STRICT_UTF8.decode(bytes), encoding: 'utf-8' }
    } catch {
      // Decoded below, with replacement characters if UTF-8 was declared.
    }
  }
  const encoding = declared || 'windows-1252'
  return { text: legacyHookDecode(bytes, encoding), encoding }
}
