// What the records of a set of archives say about web addresses.
import { MAX_URL_LENGTH } from '../../readers/limits'
import { normaliseUrl } from '../../graph/url'
import { isSuccess } from '../../fetch/http/replies'
import type { ResponseRecord, Verdict } from '../../store/records'
import { outcomeRecord, OWN_URI, ownKind, readOwn, renderedRecord } from './own-records'
import type { WarcRecord } from './records'

export interface Capture {
  url: string
  at: number
  /** Null for a revisit without headers, and for an address that never answered. */
  response: ResponseRecord | null
  /** Its body is that of another record. */
  isRevisit: boolean
  /** Set where the archive itself says what became of the address. */
  verdict?: Verdict
  location?: string | null
  /** The wrapper's address under which it was saved. */
  copy?: string
  /** Set for a page that Orbweaver rendered. */
  rendered?: { served: Buffer; html: string }
}

/** WARC 1.0 had addresses in angle brackets, and wget writes them so. */
export function addressIn({ fields }: WarcRecord, field = 'warc-target-uri'): string | null {
  const uri = fields[field]?.replace(/^<(.*)>$/, '$1') ?? ''
  return normaliseUrl(uri.replace(OWN_URI, ''))?.slice(0, MAX_URL_LENGTH + 1) ?? null
}

/** Reads a record up to its body. Null if it is no capture of a web address. See also `asOriginal`. */
export async function readCapture(record: WarcRecord): Promise<Capture | null> {
  const { type, fields } = record
  const own = ownKind(record)
  const url = own || /^(?:response|revisit|resource)$/.test(type) ? addressIn(record) : null
  if (!url) return null
  const at = Date.parse(fields['warc-date'] ?? '') || 0
  const capture = { url, at, isRevisit: type === 'revisit' }
  const timing = { method: 'GET', startedAt: at, elapsed: null }
  if (own === 'rendered') {
    const page = await readOwn(record, renderedRecord)
    if (!page) return null
    const route = /#[/!].*/.exec(fields['warc-target-uri']!)?.[0] ?? ''
    const rendered = { served: Buffer.from(page.served, 'base64'), html: page.html }
    return { ...capture, url: url + route, response: { ...timing, ...page.response }, rendered }
  }
  if (own) {
    const outcome = await readOwn(record, outcomeRecord)
    const response = outcome?.response ? { ...timing, ...outcome.response } : null
    return (
      outcome && {
        ...capture,
        response,
        verdict: outcome.verdict,
        location: outcome.location && normaliseUrl(outcome.location),
      }
    )
  }
  const head =
    type === 'resource'
      ? { status: 200, headers: { 'content-type': fields['content-type'] ?? '' } }
      : await record.response()
  return head || capture.isRevisit ? { ...capture, response: head && { ...timing, ...head } } : null
}

/** Whether it stands for a page or a file, as opposed to a redirect, an error or an outcome. */
export function hasContent({ response, verdict, isRevisit }: Capture): boolean {
  if (verdict) return false
  if (!response || (isRevisit && response.status === 304)) return true
  return isSuccess(response.status)
}

/** The names by which a revisit may refer to this record or, if it is one, by which it refers to its original. */
export function payloadKeys(record: WarcRecord): string[] {
  const { fields } = record
  const [id, url, date] =
    record.type === 'revisit'
      ? [fields['warc-refers-to'], addressIn(record, 'warc-refers-to-target-uri'), fields['warc-refers-to-date']]
      : [fields['warc-record-id'], addressIn(record), fields['warc-date']]
  const moment = url && date && `${url} ${Math.floor(Date.parse(date) / 1000)}`
  // For a 304 the digest is that of its own empty body.
  const digest = !saysNotModified(record) && fields['warc-payload-digest']?.toLowerCase()
  return [id, moment, digest].filter((key): key is string => Boolean(key))
}

export const saysNotModified = ({ fields }: WarcRecord): boolean => /not-modified/.test(fields['warc-profile'] ?? '')
