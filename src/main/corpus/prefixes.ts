// A prefix is a host without `www.`, and perhaps a path and a query, in the spelling of a node's address.
import { hostOf, normaliseUrl } from '../graph/url'

export function plainHost(host: string): string {
  return host.replace(/^www\.(?=.)/, '').replace(/\.$/, '')
}

/** The path and the query of a normalised address. */
export function restOf(address: string): string {
  return address.slice(address.indexOf('/', 8))
}

/** The prefix that someone means by this text, or null if it is no address. */
export function toPrefix(text: string): string | null {
  const typed = text.trim().replace(/^(https?:\/\/)?\*\./i, '$1')
  const address = normaliseUrl(/^[a-z][\w+.-]*:\/\//i.test(typed) ? typed : `http://${typed}`)
  const host = address ? plainHost(hostOf(address)) : ''
  if (!address || !/^[\w-]+(?:\.[\w-]+)*$|^\[/.test(host)) return null
  return (
    host +
    restOf(address)
      .replace(/\/\*$/, '')
      .replace(/[/?&]+$/, '')
  )
}

/** The host of a prefix, and its path and query, which may be empty. */
export function partsOf(prefix: string): [host: string, rest: string] {
  const slash = prefix.indexOf('/')
  return slash < 0 ? [prefix, ''] : [prefix.slice(0, slash), prefix.slice(slash)]
}

/** An address that the prefix fits. */
export function addressIn(prefix: string): string {
  const [host, rest] = partsOf(prefix)
  return `http://${host}${rest || '/'}`
}
