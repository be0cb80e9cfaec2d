// A capture as the site served it, out of the archive's reply.
import type { Headers } from '../../readers'
import { standInOf } from '../../readers/stand-ins'
import type { ResponseRecord } from '../../store/records'
import { copyAddress, lookupIn, rawAddress, type Lookup } from './addresses'

const ORIGINAL = 'x-archive-orig-'
/** They describe the bytes that came, so the archive's own are the true ones. */
const OF_THE_BYTES = /^(?:content-(?:type|encoding|length)|transfer-encoding)$/

/** Stand-ins are short, and a long page is not worth reading twice. */
const LONGEST_STAND_IN = 32 * 1024

/** Only this header marks a capture. Without it the reply is the archive's own, whatever its status. */
export function capturedAt({ headers }: ResponseRecord): number | null {
  const time = Date.parse(headers['memento-datetime']?.split('\n')[0] ?? '')
  return Number.isNaN(time) ? null : time
}

export function originalResponse(prefix: string, asked: Lookup, response: ResponseRecord): ResponseRecord {
  const time = capturedAt(response)!
  const headers = originalHeaders(response.headers)
  const location = response.headers[`${ORIGINAL}location`] ?? response.headers['location']
  // The Wayback Machine rewrites a redirect into the archive, and pywb leaves it as it was.
  if (location) headers['location'] = lookupIn(prefix, location, rawAddress(prefix, asked))?.url ?? location
  headers['memento-datetime'] = response.headers['memento-datetime']!
  headers['link'] = `<${copyAddress(prefix, { url: asked.url, time })}>; rel="memento"`
  return { ...response, headers, startedAt: time }
}

/** Whether the archive's robot was turned away that time, so that another capture may have the page. */
export function isBadMoment(url: string, { status, headers }: ResponseRecord, body: Buffer | null): boolean {
  if ([304, 403, 408, 429].includes(status) || status >= 500) return true
  return standInOf({ url, status, headers }, body && body.length <= LONGEST_STAND_IN ? body : null) !== null
}

/** The address at which an archive shows this capture, or null for a reply of the live web. */
export function archiveCopyOf({ headers }: Pick<ResponseRecord, 'headers'>): string | null {
  const copy = headers['memento-datetime'] && /^<(https?:[^>]+)>; rel="memento"$/.exec(headers['link'] ?? '')
  return copy ? copy[1]! : null
}

/** The Wayback Machine puts the site's headers under a prefix, beside its own. pywb passes them on as they are. */
function originalHeaders(sent: Headers): Headers {
  const entries = Object.entries(sent)
  const prefixed = entries.flatMap(([name, value]): [string, string][] =>
    name.startsWith(ORIGINAL) ? [[name.slice(ORIGINAL.length), value]] : [],
  )
  const site = (prefixed.length ? prefixed : entries).filter(
    ([name]) => !OF_THE_BYTES.test(name) && !name.startsWith('set-cookie'),
  )
  return Object.fromEntries([...site, ...entries.filter(([name]) => OF_THE_BYTES.test(name))])
}
