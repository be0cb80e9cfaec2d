// What the records of a set of archives say about web addresses.
import { stat } from 'node:fs/promises'
import { InputError } from '../../../shared/errors'
import { explainFileError } from '../../files/errors'
import type { Job } from '../../../shared/job'
import { mayBePage } from '../../files/decode'
import { MAX_URL_LENGTH } from '../../readers/limits'
import { normaliseUrl } from '../../graph/url'
import { isSuccess } from '../../fetch/http/replies'
import type { ResponseRecord, Verdict } from '../../store/records'
import { BrokenArchive } from './bytes'
import { outcomeRecord, ownKind, readOwn } from './own-records'
import { warcRecords, type WarcRecord } from './records'

export interface Capture {
  url: string
  at: number
  /** Null for a revisit without headers, and for an address that never answered. */
  response: ResponseRecord | null
  /** Its body is that of another record. */
  isRevisit: boolean
  /** Set where the archive itself says what became of the address. */
  verdict?: Verdict
}

/** Calls `visit` with each record of the files in turn, and a number that rises from each to the next. */
export async function eachRecord(
  paths: readonly string[],
  { job, doing, warn }: { job: Job; doing: string; warn?: (text: string) => void },
  visit: (record: WarcRecord, ordinal: number) => Promise<void>,
): Promise<void> {
  let total = 0
  for (const path of paths) total += await sizeOf(path)
  let done = 0
  const onRead = (size: number): void =>
    job.progress(Math.round((done += size) / 1e6), Math.ceil(total / 1e6), `${doing} (MB)`)
  for (const [index, path] of paths.entries()) {
    // A file that is still growing must not shift the numbers in those after it.
    let ordinal = index * 2 ** 32
    let hasStrays = false
    try {
      for await (const record of warcRecords(path, onRead, () => (hasStrays = true))) await visit(record, ordinal++)
    } catch (error) {
      if (!(error instanceof BrokenArchive)) throw explainFileError(error, path, 'read')
      warn?.(`${path} ${error.message}. Only its complete records up to that point are used.`)
    }
    if (hasStrays) warn?.(`${path} is damaged in places. Bytes that belong to no record were passed over.`)
  }
}

async function sizeOf(path: string): Promise<number> {
  const stats = await stat(path).catch((error: unknown) => {
    throw explainFileError(error, path, 'read')
  })
  if (stats.isFile()) return stats.size
  throw new InputError(`${path} is ${stats.isDirectory() ? 'a folder. Name the WARC files in it' : 'not a file'}.`)
}

/** WARC 1.0 had addresses in angle brackets, and wget writes them so. */
export function addressIn({ fields }: WarcRecord, field = 'warc-target-uri'): string | null {
  return normaliseUrl(fields[field]?.replace(/^<(.*)>$/, '$1') ?? '')?.slice(0, MAX_URL_LENGTH + 1) ?? null
}

/** Reads a record up to its body. Null if it is no capture of a web address. */
export async function readCapture(record: WarcRecord): Promise<Capture | null> {
  const { type, fields } = record
  const isOutcome = ownKind(record) === 'outcome'
  const url = isOutcome || /^(?:response|revisit|resource)$/.test(type) ? addressIn(record) : null
  if (!url) return null
  const at = Date.parse(fields['warc-date'] ?? '') || 0
  const capture = { url, at, isRevisit: type === 'revisit' }
  const timing = { method: 'GET', startedAt: at, elapsed: null }
  if (isOutcome) {
    const outcome = await readOwn(record, outcomeRecord)
    const response = outcome?.response ? { ...timing, ...outcome.response } : null
    return outcome && { ...capture, response, verdict: outcome.verdict }
  }
  const head =
    type === 'resource'
      ? { status: 200, headers: { 'content-type': fields['content-type'] ?? '' } }
      : await record.response()
  return head || capture.isRevisit ? { ...capture, response: head && { ...timing, ...head } } : null
}

export function needsBody({ response, verdict, isRevisit }: Capture): boolean {
  if (verdict) return false
  if (!response || (isRevisit && response.status === 304)) return true
  return isSuccess(response.status) && mayBePage(response.headers['content-type'])
}

/** The names by which a revisit may refer to this record or, if it is one, by which it refers to its original. */
export function payloadKeys(record: WarcRecord): string[] {
  const { fields } = record
  const [id, url, date] =
    record.type === 'revisit'
      ? [fields['warc-refers-to'], addressIn(record, 'warc-refers-to-target-uri'), fields['warc-refers-to-date']]
      : [fields['warc-record-id'], addressIn(record), fields['warc-date']]
  const moment = url && date && `${url} ${Math.floor(Date.parse(date) / 1000)}`
  const digest = fields['warc-payload-digest']?.toLowerCase()
  // For a 304 the digest is that of its own empty body.
  const isOwn = /not-modified/.test(fields['warc-profile'] ?? '')
  return [id, moment, !isOwn && digest].filter((key): key is string => Boolean(key))
}
