// From the references written in a page to its edges.
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js'
import { EDGE_KINDS, type EdgeKind } from '../../shared/model'
import { MAX_LABEL, MAX_LINKS, MAX_URL_LENGTH } from './limits'
import type { Reference, Scanned } from './scan'
import { addressOf, folderOf, normaliseUrl, originOf, siteOf } from './url'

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
/** A path that the URL parser would leave as it is. */
const PLAIN_PATH = /^\/?(?:[\w-][\w.-]*\/)*[\w-][\w.-]*$/
const MAX_CACHED = 50_000

// Neighbouring pages write the same relative links, and URL parsing is the dearest step of reading one.
const cache = new Map<string, Map<string, string | null>>()
let cached = 0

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
  if (cached > MAX_CACHED) {
    cache.clear()
    cached = 0
  }
  const folder = folderOf(base)
  const known = cache.get(folder) ?? new Map<string, string | null>()
  if (!cache.has(folder)) cached++
  cache.set(folder, known)

  const origin = originOf(base)

  return (written) => {
    if (PLAIN_PATH.test(written)) return (written[0] === '/' ? origin : folder) + written
    const fragment = written.indexOf('#')
    if (fragment === 0) return base
    // The mark stays, so that a space before it is not taken for a trailing one.
    let href = fragment < 0 ? written : written.slice(0, fragment + 1)
    if (legacy) href = encodeQuery(href, encoding)
    const dependsOnFolderAlone = /^(?:[\w./-]+(?:[/?#]|$)|https?:\/\/)/.test(href) && href.length < 500
    let target = dependsOnFolderAlone ? known.get(href) : undefined
    if (target === undefined) {
      const url = URL.parse(href, base)
      target = url && addressOf(url)
      if (dependsOnFolderAlone) {
        // A slice would keep its whole page in memory.
        known.set(` ${href}`.slice(1), target)
        cached++
      }
    }
    return target
  }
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
