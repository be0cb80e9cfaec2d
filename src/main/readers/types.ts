// Which replies a reader takes.
import { mediaTypeOf, PAGE_TYPES, pageTypeOf, type PageType } from '../files/decode'

/** Lower-case names. A repeated header has one line for each value. */
export type Headers = Record<string, string>

export type DocumentType = PageType | 'pdf'

/** '' stands for a reply without a type. */
const TYPES = ['', ...PAGE_TYPES.keys()]
/** Many servers give a PDF the type of any download. */
const WITH_PDF = ['pdf', 'x-pdf', 'octet-stream', 'download', 'force-download', 'x-download', 'binary']
  .map((type) => `application/${type}`)
  .concat('binary/octet-stream', TYPES)
/** Viewers allow this much before the mark. */
const PDF_MARK_WITHIN = 1024

/** The media types that are worth reading past the headers. */
export function typesToRead(pdf: boolean): string[] {
  return pdf ? WITH_PDF : TYPES
}

/** The same for a reply in hand, whose file name may tell that a download is no PDF. */
export function mayBeRead(headers: Headers, pdf: boolean): boolean {
  const type = mediaTypeOf(headers['content-type'])
  if (TYPES.includes(type) || !typesToRead(pdf).includes(type)) return TYPES.includes(type)
  return (
    type.endsWith('pdf') ||
    !/filename.*\.(?!pdf)\w{1,4}"?\s*$/i.test(headers['content-disposition']?.slice(0, 1000) ?? '')
  )
}

/** Null when the reply is nothing that a reader takes. A PDF is known by its content, whatever it is called. */
export function documentTypeOf(bytes: Uint8Array, headers: Headers): DocumentType | null {
  const mark = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, PDF_MARK_WITHIN)).indexOf('%PDF-')
  const type = pageTypeOf(headers['content-type'], bytes)
  if (mark === 0 || type) return mark === 0 ? 'pdf' : type
  return mark > 0 || mediaTypeOf(headers['content-type']).endsWith('pdf') ? 'pdf' : null
}
