// The addresses of an archive's copies: a prefix, a time stamp of 14 digits, a flag and the page's own address.
import { unescape } from 'node:querystring'

/** One address at one time, in milliseconds since 1970. The archive answers with the capture nearest to it. */
export interface Lookup {
  url: string
  time: number
}

/** A short stamp needs a scheme after it, or a site's own /2009/05/post would pass for a copy. */
const COPY = /^(\d{14}|\d{4,13}(?=\w*\/https?:))(?:[a-z]{2}_)?\/(?:(https?):\/+)?(.+)/i
const EARLIEST = '00000101000000'

function stampOf(time: number): string {
  return new Date(time).toISOString().replace(/\D/g, '').slice(0, EARLIEST.length)
}

function timeOf(stamp: string): number {
  const whole = stamp + EARLIEST.slice(stamp.length)
  return Date.parse(whole.replace(/(....)(..)(..)(..)(..)(..)/, '$1-$2-$3T$4:$5:$6Z'))
}

/** Where a person can read the copy. */
export function copyAddress(prefix: string, { url, time }: Lookup): string {
  return `${prefix}${stampOf(time)}/${url}`
}

/** Where the archive gives the bytes as captured, without its banner and with the links as they were. */
export function rawAddress(prefix: string, { url, time }: Lookup): string {
  return `${prefix}${stampOf(time)}id_/${url}`
}

/** What a `Location` names within the archive, or null if it leads elsewhere. `base` is the address that gave it. */
export function lookupIn(prefix: string, location: string, base: string): Lookup | null {
  const address = URL.parse(location, base)?.href
  if (!address?.startsWith(prefix)) return null
  const copy = COPY.exec(address.slice(prefix.length))
  const time = timeOf(copy?.[1] ?? '')
  return copy && !Number.isNaN(time) ? { url: `${copy[2] ?? 'http'}://${copy[3]}`, time } : null
}

/** Archives file an address without regard to its scheme, port, `www`, case, last slash or the order of its query. */
export function isFiledTogether(one: string, other: string): boolean {
  return keyOf(one) === keyOf(other)
}

function keyOf(address: string): string {
  const url = URL.parse(address.toLowerCase())
  if (!url) return address
  url.searchParams.sort()
  return `${url.hostname.replace(/^www\d*\./, '')}${unescape(url.pathname).replace(/\/$/, '')}?${url.searchParams.toString()}`
}
