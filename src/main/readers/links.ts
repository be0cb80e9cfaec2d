// From the references written in a page to its edges.
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js'
import { EDGE_KINDS, LINK_CONTEXTS, type EdgeKind, type LinkContext } from '../../shared/model'
import { MAX_ANCHORS, MAX_LABEL, MAX_LINKS, MAX_MALFORMED, MAX_URL_LENGTH } from './limits'
import type { Reference } from './references'
import { folderOf, normaliseUrl, originOf, siteOf, withoutRoute } from '../graph/url'

export interface Link {
  url: string
  kind: EdgeKind
  /** The first that has any text. */
  anchor: string
  moreAnchors: Set<string> | null
  /** The `rel` values of all its mentions, in lower case. */
  rel: string
  /** Of its mentions, the one that comes first in LINK_CONTEXTS. Null unless its kind is `link`. */
  context: LinkContext | null
  /** That mention, and its place among the page's passages. */
  mention: Reference
  passage: number
  count: number
  /** Where it first stands among the page's blocks of text. */
  block: number
}

export interface PageLinks {
  links: Link[]
  malformed: [href: string, anchor: string, count: number][]
  selfLink: boolean
  /** Links were left out because the page has more than the limit. */
  overflow: boolean
}

/** Turns an href on a page into the address of a node, or null if it makes none. */
export type Resolver = (href: string) => string | null

/** Among hrefs that make no node: a web address that is invalid, has a mistyped scheme or none, or is a local path. */
const MEANT_AS_ADDRESS = /^\s*(?:\/\/|(?=\w*t)[htps]{2,7}:|\w{1,2}https?:|www\.|[a-z]:[\\/])/i
/** Cloudflare writes this in place of `mailto:`, and a script turns it back. */
const HIDDEN_MAIL = '/cdn-cgi/l/email-protection'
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

export function resolverFor(address: string, baseHref: string | null, encoding: string): Resolver {
  const base = (baseHref !== null && normaliseUrl(baseHref, address)) || withoutRoute(address)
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

  /** A page names the same few others again and again, and a string that comes again need not be hashed again. */
  const plain = new Map<string, string>()

  return (written) => {
    const fragment = written.indexOf('#')
    if (fragment === 0) return base
    // The URL parser is the dearest step of reading a link, and most links do not need it.
    const path = fragment < 0 ? written : written.slice(0, fragment)
    const known = plain.get(path)
    if (known) return known
    if (PLAIN_PATH.test(path)) {
      let steps = 0
      while (path.startsWith('../', 3 * steps)) steps++
      const url = path[0] === '/' ? origin + path : above(steps) + path.slice(3 * steps)
      plain.set(path, url)
      return url
    }
    // The mark stays, so that a space before it is not taken for a trailing one.
    // Platforms once wrote an account's name after `#!`.
    const href = fragment < 0 || written[fragment + 1] === '!' ? written : written.slice(0, fragment + 1)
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

export function collectLinks(
  address: string,
  references: readonly Reference[],
  resolve: Resolver,
  contextOf: (reference: Reference, url: string) => LinkContext = () => 'text',
): PageLinks {
  const links = new Map<string, Link>()
  const malformed = new Map<string, PageLinks['malformed'][number]>()
  let selfLink = false
  let overflow = false
  for (const reference of references) {
    const { href, role, block } = reference
    // An address past the limit is never requested, so its start is enough to show it.
    const url = resolve(href)?.slice(0, MAX_URL_LENGTH + 1)
    if (!url) {
      if (malformed.size >= MAX_MALFORMED || !MEANT_AS_ADDRESS.test(href)) continue
      const written = label(href.replace(/\/\/[^/]*@/, '//'))
      if (!malformed.has(written)) malformed.set(written, [written, label(reference.anchor), 0])
      malformed.get(written)![2]++
      continue
    }
    if (url === address) {
      selfLink ||= role === 'link' && !href.includes('#')
      continue
    }
    const kind = kindOf(reference, address, url)
    let link = links.get(url)
    if (!link) {
      if (url.endsWith(HIDDEN_MAIL)) continue
      if ((overflow = links.size >= MAX_LINKS)) break
      link = {
        url,
        kind,
        anchor: '',
        moreAnchors: null,
        rel: '',
        context: null,
        mention: reference,
        passage: -1,
        count: 0,
        block,
      }
      links.set(url, link)
    }
    if (kind !== link.kind && EDGE_KINDS.indexOf(kind) < EDGE_KINDS.indexOf(link.kind)) link.kind = kind
    addMention(link, reference)
    if (link.kind !== 'link') link.context = null
    else if (role === 'link' && link.context !== 'text') placeAt(link, reference, contextOf(reference, url))
  }
  return { links: [...links.values()], malformed: [...malformed.values()], selfLink, overflow }
}

function placeAt(link: Link, mention: Reference, context: LinkContext): void {
  if (link.context && LINK_CONTEXTS.indexOf(link.context) <= LINK_CONTEXTS.indexOf(context)) return
  link.context = context
  link.mention = mention
  link.passage = mention.paragraph ?? -1
}

function addMention(link: Link, { role, anchor, rel }: Reference): void {
  link.count++
  if (rel) link.rel = label([...new Set(`${link.rel} ${rel}`.toLowerCase().split(/\s+/))].join(' '))
  const text = label(anchor)
  if (!link.anchor) link.anchor = text
  else if (text && text !== link.anchor && role === 'link') {
    link.moreAnchors ??= new Set()
    if (link.moreAnchors.size < MAX_ANCHORS - 1) link.moreAnchors.add(text)
  }
}

function kindOf({ role }: Reference, from: string, to: string): EdgeKind {
  if (role === 'iframe') return siteOf(from) === siteOf(to) ? 'frame' : 'embed'
  return role === 'refresh' ? 'redirect' : role
}
