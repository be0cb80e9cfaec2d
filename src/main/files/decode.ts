// What bytes are, and the project's one way from them to text.
import { isUtf8 } from 'node:buffer'
import { createRequire } from 'node:module'
import { legacyHookDecode } from '@exodus/bytes/encoding.js'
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
/** Browsers look further for a declaration than the 1,024 bytes that the standard names. */
const SNIFFED = 16_384
const CHUNK = 256
const TIE = 0.85

/** What may be guessed: the detector's names, and the WHATWG's. */
const GUESSES: Record<string, string> = {
  ...Object.fromEntries([874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((n) => [`cp${n}`, `windows-${n}`])),
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'iso8859-2': 'iso-8859-2',
  'iso8859-5': 'iso-8859-5',
  'koi8-r': 'koi8-r',
  'koi8-u': 'koi8-u',
  cp866: 'ibm866',
  cp932: 'shift_jis',
  shift_jis_2004: 'shift_jis',
  cp949: 'euc-kr',
  euc_jis_2004: 'euc-jp',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
}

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
  const sniffer = new Sniffer({ maxBytes: SNIFFED, transportLayerEncodingLabel })
  // The sniffer reads all that it is given, so it is fed only until it knows.
  let at = 0
  do sniffer.write(bytes.subarray(at, (at += isMarkup ? CHUNK : 3)))
  while (isMarkup && sniffer.resultType === ResultType.DEFAULT && at < Math.min(SNIFFED, bytes.length))
  const encoding = sniffer.resultType === ResultType.DEFAULT ? undeclared(bytes) : sniffer.encoding.toLowerCase()
  return { text: legacyHookDecode(bytes, encoding), encoding }
}

function undeclared(bytes: Uint8Array): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8'
  // Its models take a tenth of a second to load, and most crawls never need them.
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof import('jschardet')
  const guesses = chardet.detectAll(bytes, {
    includeEncodings: Object.keys(GUESSES),
    compatNames: false,
    ignoreThreshold: true,
  })
  // A few accents fit several code pages about as well. The web's default wins such a tie.
  const tied = guesses.filter(({ confidence }) => confidence >= TIE * guesses[0]!.confidence)
  return GUESSES[(tied.find(({ encoding }) => encoding === 'cp1252') ?? tied[0]!).encoding ?? ''] ?? 'utf-8'
}
