import { originOf } from '../graph/url'

/** Browsers leave some characters raw that RFC 3986, and so Turtle and sitemaps, want escaped. */
export function strictUri(address: string): string {
  const origin = originOf(address)
  const rest = address.slice(origin.length).replace(/[[\]]|%(?![\da-f]{2})/gi, encodeURIComponent)
  return (origin + rest).replace(/[\0- "<>\\^`{|}]/g, encodeURIComponent)
}
