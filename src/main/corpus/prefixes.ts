// A prefix is a host without `www.`, and perhaps a path and a query, in the spelling of a node's address.
import { hostOf, normaliseUrl, plainHost, restOf } from '../graph/url'
import { handleAt, placeOn, platformOf } from '../web/platforms'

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

/** The same for prefixes that mean the same, such as twitter.com/Ana and x.com/ana. */
export function usualPrefix(prefix: string): string {
  const [host, rest] = partsOf(prefix)
  const platform = platformOf(host)
  return platform ? placeOn(platform, rest) : usualHandle(host, rest)
}

/** Folds the case of `/@name`, and leaves any other place as it is. */
export function usualHandle(host: string, rest: string): string {
  const handle = rest.startsWith('/@') ? handleAt(host, rest) : null
  return handle ? handle + rest.replace(/^\/[^/?]*/, '') : host + rest
}
