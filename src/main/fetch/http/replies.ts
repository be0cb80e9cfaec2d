// What a reply means for its node.
import { mediaTypeOf } from '../../files/decode'
import { MAX_URL_LENGTH } from '../../readers/limits'
import { normaliseUrl } from '../../graph/url'
import type { ResponseRecord, Verdict } from '../../store/records'
import { failed, skipped } from './failures'

const REDIRECTS = new Set([300, 301, 302, 303, 307, 308])

export const isSuccess = (status: number): boolean => status >= 200 && status < 300

/** Where a redirect leads, or null if the reply is none or leads off the web. */
export function locationOf(url: string, { status, headers }: ResponseRecord): string | null {
  const location = headers['location']?.split('\n')[0]
  if (!REDIRECTS.has(status) || location === undefined) return null
  // Header values are bytes, one to a character. Browsers escape them as they are, whatever their encoding.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`)
  return normaliseUrl(escaped, url)?.slice(0, MAX_URL_LENGTH + 1) ?? null
}

/** The verdict on a complete reply that is not a page. */
export function verdictOfResponse(url: string, response: ResponseRecord): Verdict {
  const { status, headers } = response
  if (isSuccess(status)) return skipped('type', `Not a page: ${mediaTypeOf(headers['content-type']) || 'binary data'}`)
  if (locationOf(url, response)) return { state: 'redirect', cause: null, reason: null }
  // Importing node:http would load Node's own copy of undici into every thread.
  const { STATUS_CODES } = process.getBuiltinModule('node:http')
  const reason = `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim()
  if (REDIRECTS.has(status)) return failed('malformed', `${reason}, without a web address to go to`)
  return { state: status === 404 || status === 410 ? 'dead' : 'failed', cause: 'status', reason }
}

/** The milliseconds that a busy server asks for, or 0. */
export function retryAfter({ status, headers }: ResponseRecord, now: number): number {
  const value = headers['retry-after']?.trim()
  if (!value || status < 400) return 0
  if (/^\d+(?:\.\d+)?$/.test(value)) return Number(value) * 1000
  // A date is by the server's clock, which may differ from ours.
  return Math.max(0, Date.parse(value) - (Date.parse(headers['date'] ?? '') || now)) || 0
}
