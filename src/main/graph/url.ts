// One spelling for each node.
import { getDomain } from 'tldts'
import { isPlatformItself } from '../web/platforms'

/** The address of a node, or null for anything that is not a valid http(s) URL. */
export function normaliseUrl(href: string, base?: string): string | null {
  const url = URL.parse(href, base)
  return url && addressOf(url)
}

export function addressOf(url: URL): string | null {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return null
  if (url.username || url.password) url.username = url.password = ''
  // Twitter and Facebook once wrote their addresses as twitter.com/#!/name.
  if (url.hash.startsWith('#!') && isPlatformItself(url.hostname)) {
    return normaliseUrl(`${url.origin}/${url.hash.replace(/^#!\/*/, '')}`)
  }
  const { href } = url
  const fragment = href.indexOf('#')
  return normaliseEscapes(fragment < 0 ? href : href.slice(0, fragment))
}

/** RFC 3986, section 6.2.2: unreserved characters are never escaped, and other escapes are in capitals. */
export function normaliseEscapes(text: string): string {
  if (!text.includes('%')) return text
  return text.replace(/%[\da-f]{2}/gi, (escape, at: number) => {
    const character = String.fromCharCode(parseInt(escape.slice(1), 16))
    // After a stray %, decoding could spell a new escape.
    const safe = text[at - 1] !== '%' && text[at - 2] !== '%'
    return safe && /[\w.~-]/.test(character) ? character : escape.toUpperCase()
  })
}

// The functions below take a normalised address, and slice it because they run for every link.

export function originOf(address: string): string {
  return address.slice(0, address.indexOf('/', 8))
}

export function hostOf(address: string): string {
  const authority = address.slice(address.indexOf('/') + 2, address.indexOf('/', 8))
  const colon = authority.lastIndexOf(':')
  return colon > authority.lastIndexOf(']') ? authority.slice(0, colon) : authority
}

export function plainHost(host: string): string {
  return host.replace(/^www\.(?=.)/, '').replace(/\.$/, '')
}

/** The path and the query. */
export function restOf(address: string): string {
  return address.slice(address.indexOf('/', 8))
}

/** What is requested for a node. Only the routes of rendered pages (`#/…`, `#!…`) keep a fragment. */
export function withoutRoute(address: string): string {
  const route = address.indexOf('#')
  return route < 0 ? address : address.slice(0, route)
}

/** The path without the query. */
export function pathOf(address: string): string {
  const page = withoutRoute(address)
  const query = page.indexOf('?')
  return page.slice(page.indexOf('/', 8), query < 0 ? undefined : query)
}

/** The address up to the last slash of its path. */
export function folderOf(address: string): string {
  const path = pathOf(address)
  return originOf(address) + path.slice(0, path.lastIndexOf('/') + 1)
}

/** The lower-case extension of the last path segment, or ''. */
export function extensionOf(address: string): string {
  return /\.([a-z\d]{1,8})$/i.exec(pathOf(address))?.[1]!.toLowerCase() ?? ''
}

export function siteOfHost(host: string): string {
  return getDomain(host, { allowPrivateDomains: true, validateHostname: false }) ?? host
}

export function siteOf(address: string): string {
  return siteOfHost(hostOf(address))
}
