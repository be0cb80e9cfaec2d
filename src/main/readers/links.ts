// From the references written in a page to its edges.
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js'
import { EDGE_KINDS, type EdgeKind } from '../../shared/model'
import { MAX_LABEL, MAX_LINKS, MAX_URL_LENGTH } from './limits'
import type { Reference, Scanned } from './scan'
import { folderOf, normaliseUrl, originOf, siteOf } from '../graph/url'

export interface Link {
  url: string
  kind: EdgeKind
  anchor: string
  count: number
  /** Where it first stands among the page's blocks of text. */
  block: number
}

export interface PageLinks {
  links: Link[]
  selfLink: boolean
  /** Links were left out because the page has more than the limit. */
  overflow: boolean
}

const QUERY_ESCAPES = ` "#'<>`
/** A path that the URL parser would leave as it is, but for steps up at its start. */
const PLAIN_PATH = /^(?:\/|(?:\.\.\/){0,99})(?:[\w-][\w.-]*\/)*[\w-][\w.-]*\/?$/
const MAX_CACHED = 10_000

/** The pages of a site write the same whole addresses again and again. */
const absolutes = new Map<string, string | null>()

export function label(text: string): string {
  if (text.length < MAX_LABEL && /^(?:[!-~]+ )*$/.test(text)) return text.slice(0, -1)
  return text.replace(/\s+/g, ' ').trim().slice(0, MAX_LABEL).replaceAll('\0', '\ufffd').toWellFormed()
}

/** Turns an href on this page into the address of a node, or null if it makes none. */
export function resolverFor(
  address: string,
  baseHref: string | null,
  encoding: string,
): (href: string) => string | null {
  const base = (baseHref !== null && normaliseUrl(baseHref, address)) || address
  const legacy = !encoding.startsWith('utf-') && encoding !== 'replacement'
  const origin = originOf(base)
  const folders = [folderOf(base)]
  /** The folder so many steps above the page's own. Steps past the root stay there. */
  const above = (steps: number): string => {
    for (let last = folders.at(-1)!; folders.length <= steps; folders.push(last)) {
      if (last.length > origin.length + 1) last = last.slice(0, last.lastIndexOf('/', last.length - 2) + 1)
    }
    return folders[steps]!
  }

  return (written) => {
    const fragment = written.indexOf('#')
    if (fragment === 0) return base
    // The URL parser is the dearest step of reading a link, and most links do not need it.
    const path = fragment < 0 ? written : written.slice(0, fragment)
    if (PLAIN_PATH.test(path)) {
      let steps = 0
      while (path.startsWith('../', 3 * steps)) steps++
      return path[0] === '/' ? origin + path : above(steps) + path.slice(3 * steps)
    }
    // The mark stays, so that a space before it is not taken for a trailing one.
    const href = fragment < 0 ? written : written.slice(0, fragment + 1)
    return parsed(legacy ? encodeQuery(href, encoding) : href, base)
  }
}

function parsed(href: string, base: string): string | null {
  const isAbsolute = href.length < 500 && /^https?:\/\//.test(href)
  let target = isAbsolute ? absolutes.get(href) : undefined
  if (target !== undefined) return target
  target = normaliseUrl(href, base)
  if (absolutes.size >= MAX_CACHED) absolutes.clear()
  // A slice would keep its whole page in memory.
  if (isAbsolute) absolutes.set(` ${href}`.slice(1), target)
  return target
}

/** Browsers send a query in the encoding of the page that it is written on. */
function encodeQuery(href: string, encoding: string): string {
  const query = href.indexOf('?')
  if (query < 0) return href
  const encode = (run: string): string => percentEncodeAfterEncoding(encoding, run.toWellFormed(), QUERY_ESCAPES)
  return href.slice(0, query) + href.slice(query).replace(/[^\0-\x7f]+/g, encode)
}

export function collectLinks(address: string, page: Scanned, encoding: string): PageLinks {
  const resolve = resolverFor(address, page.base, encoding)
  const links = new Map<string, Link>()
  let selfLink = false
  let overflow = false
  for (const reference of page.references) {
    // An address past the limit is never requested, so its start is enough to show it.
    const url = resolve(reference.href)?.slice(0, MAX_URL_LENGTH + 1)
    if (!url) continue
    if (url === address) {
      selfLink ||= reference.role === 'link' && !reference.href.includes('#')
      continue
    }
    const kind = kindOf(reference, address, url)
    const link = links.get(url)
    if (link) {
      link.count++
      if (EDGE_KINDS.indexOf(kind) < EDGE_KINDS.indexOf(link.kind)) link.kind = kind
      link.anchor ||= label(reference.anchor)
    } else if (links.size < MAX_LINKS) {
      links.set(url, { url, kind, anchor: label(reference.anchor), count: 1, block: reference.block })
    } else {
      overflow = true
      break
    }
  }
  return { links: [...links.values()], selfLink, overflow }
}

function kindOf({ role }: Reference, from: string, to: string): EdgeKind {
  if (role === 'iframe') return siteOf(from) === siteOf(to) ? 'frame' : 'embed'
  return role === 'refresh' ? 'redirect' : role
}
