// Wrappers carry their target in their address: click counters, copies in caches and archives, and tracking parameters.
import { isShortLinkAt } from '../web/shorteners'
import { isTracking } from '../web/tracking'
import { AMP_PARAMETERS, CLICK_COUNTERS, COPIES, FORWARDERS } from '../web/wrappers'
import { hostOf, normaliseUrl, pathOf, plainHost, restOf, withoutRoute } from './url'

export interface Original {
  url: string
  /** When an archive captured it, if the address says so. */
  capturedAt: number | null
}

/** Its groups are in the order of CLICK_COUNTERS. */
const CLICK_COUNTER = new RegExp(String.raw`^(?:${CLICK_COUNTERS.map(([place]) => `(${place})`).join('|')})\?`)
/** One test rules out nearly every address. */
const COPY = new RegExp(COPIES.map(({ source }) => source.replaceAll(/\?<\w+>/g, '?:')).join('|'))

const placeOf = (address: string): string => plainHost(hostOf(address)) + restOf(address)

/** The address that a known wrapper leads to, which may be another wrapper. Null for any other address. */
export function unwrap(address: string): string | null {
  const place = placeOf(address)
  return clickTarget(place) ?? copied(place)?.url ?? withoutTracking(address)
}

/** The page of which this address serves a copy, through every layer. Null if it is no copy, as a click counter is not. */
export function originalOf(address: string): Original | null {
  const copy = copied(placeOf(address))
  const url = copy?.url ?? withoutTracking(address)
  if (!url) return null
  const inner = originalOf(url)
  return { url: inner?.url ?? url, capturedAt: inner?.capturedAt ?? copy?.capturedAt ?? null }
}

/** The page that an archive or a cache holds at this address. */
export function copiedPage(address: string): string | null {
  return copied(placeOf(address))?.url ?? null
}

export function isShortLink(address: string): boolean {
  return isShortLinkAt(plainHost(hostOf(address)), pathOf(address)) && !copiedPage(address)
}

function clickTarget(place: string): string | null {
  const match = CLICK_COUNTER.exec(place)
  if (!match) {
    const forwarder = FORWARDERS.find(([pattern]) => pattern.test(place))
    return forwarder ? normaliseUrl(place.replace(...forwarder)) : null
  }
  const [, names] = CLICK_COUNTERS[match.slice(1).findIndex(Boolean)]!
  const query = place.slice(match[0].length)
  const parameters = new URLSearchParams(query)
  const written = names ? names.split(' ').map((name) => parameters.get(name) ?? '') : [query]
  return written.map((target) => normaliseUrl(target)).find(Boolean) ?? null
}

function copied(place: string): Original | null {
  if (!COPY.test(place)) return null
  const { target, secure, stamp } = COPIES.map((pattern) => pattern.exec(place)).find(Boolean)!.groups!
  // Archives and editors escape the scheme, or fold its two slashes into one.
  const written = target!.replace(/^https?%3A[^?]*/, (escaped) => new URLSearchParams(`a=${escaped}`).get('a')!)
  const url = normaliseUrl(/^https?:/i.test(written) ? written : `${secure ? 'https' : 'http'}://${written}`)
  if (!url) return null
  return { url: without(url, (name) => AMP_PARAMETERS.includes(name)) ?? url, capturedAt: timeOf(stamp) }
}

/** A shorter stamp only asks for the nearest capture, whose time it does not give. */
function timeOf(stamp = ''): number | null {
  const digits = stamp.replaceAll(/\D/g, '')
  if (digits.length !== 14) return null
  return Date.parse(digits.replace(/(.{4})(..)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:$6Z')) || null
}

function withoutTracking(address: string): string | null {
  return address.includes('?') ? without(address, (name) => isTracking(hostOf(address), name)) : null
}

/** Null if there is no such parameter. The others keep their order and spelling. */
function without(address: string, isUnwanted: (parameter: string) => boolean): string | null {
  const page = withoutRoute(address)
  const start = page.indexOf('?')
  if (start < 0) return null
  const all = page.slice(start + 1).split('&')
  // Feeds escape `&amp;` twice.
  const kept = all.filter((pair) => !isUnwanted(pair.split('=', 1)[0]!.replace(/^amp(?:;|%3B)/, '')))
  if (kept.length === all.length) return null
  const query = kept.filter(Boolean).join('&')
  return page.slice(0, start) + (query && `?${query}`) + address.slice(page.length)
}
