// Where one author's part of a shared site ends, as far as addresses tell.
import type { CorpusEdit } from '../../shared/corpus'
import { hostOf, pathOf, plainHost, siteOf } from '../graph/url'
import { isSectionName } from '../web/sections'

/** A folder whose entries are people. */
const PEOPLE = /^(?:u|r|c|in|users?|people|members?|profiles?|channel|community|groups|staff|homes?|blogs|view|site)$/i
/** What a site calls its own sections and services. */
const SECTION =
  /^(?:[a-z]{2}(?:-[a-z]{2})?|m|www\d*|about|api|apps?|archives?|articles?|blog|category|cdn|contact|docs?|downloads?|faq|feed|files|forums?|help|images?|img|index|login|mail|main|media|news|pages?|posts?|privacy|rss|search|shop|static|store|support|tags?|terms|weblog|wiki)$/i
/** A year, a file, or the words of a headline. */
const DOCUMENT = /^(?:19|20)\d\d$|\.(?:s?html?|php\d?|aspx?|jsp|cfm|cgi|pdf|txt|xml|md)$|(?:[-_][^-_]+){3}/i

export interface Part {
  prefix: string
  /** The address is the part's home page, or next to it. */
  isHome: boolean
  /** The address says that this is a person's, as /~ana and /users/ana do. */
  isPersonal: boolean
}

/** Letters and digits at random, as a shortener gives them out. */
function isCode(name: string): boolean {
  return /^[A-Za-z\d]{3,14}$/.test(name) && !/^(?:[A-Z]?[a-z]{2,}(?:[A-Z][a-z]+)*|[A-Z]{2,4})\d*$/.test(name)
}

/** Whether the parts of a site are named as authors are, and not as sections or short links. */
export function namesAuthors(parts: readonly Part[]): boolean {
  const names = parts.filter(({ isPersonal }) => !isPersonal).map(({ prefix }) => nameIn(prefix))
  return 4 * names.filter(isSectionName).length < parts.length && 2 * names.filter(isCode).length < parts.length
}

const nameIn = (prefix: string): string => (prefix.includes('/') ? prefix.split('/').at(-1)! : prefix.split('.', 1)[0]!)

function segmentsOf(url: string): string[] {
  return pathOf(url)
    .split('/')
    .filter((segment) => segment && !/^(?:index|default)\.\w+$/i.test(segment))
}

/** The part of its host that an address lies in, or null if its first folder is no name. */
export function folderPart(url: string): Part | null {
  const segments = segmentsOf(url)
  const [first] = segments
  const isListed = first !== undefined && PEOPLE.test(first)
  const name = segments[Number(isListed)]
  if (!name) return null
  const isPersonal = isListed || /^[~@]/.test(name)
  if (DOCUMENT.test(name) || (!isPersonal && SECTION.test(name))) return null
  const length = isListed ? 2 : 1
  const prefix = [plainHost(hostOf(url)), ...segments.slice(0, length)].join('/')
  return { prefix, isHome: segments.length <= length + Number(isPersonal), isPersonal }
}

/** The subdomain that an address lies in, or null if it has none that could be a name. */
export function hostPart(url: string): Part | null {
  const host = plainHost(hostOf(url))
  if (host === plainHost(siteOf(url)) || SECTION.test(host.split('.')[0]!)) return null
  return { prefix: host, isHome: segmentsOf(url).length <= 1, isPersonal: false }
}

/** The part that a split's pattern makes of an address, or null. */
export function partByPattern(pattern: string, url: string): string | null {
  const [before, after] = pattern.split('*') as [string, string]
  const host = plainHost(hostOf(url))
  if (after) {
    const name = host.endsWith(after) ? host.slice(0, -after.length).split('.').at(-1)! : ''
    return name && !SECTION.test(name) ? name + after : null
  }
  const place = host + pathOf(url)
  const name = place.startsWith(before) ? place.slice(before.length).split('/', 1)[0]! : ''
  const isOwn = DOCUMENT.test(name) || (before === `${host}/` && (SECTION.test(name) || PEOPLE.test(name)))
  return name && !isOwn ? before + name : null
}

/** The pattern that gives this part and others like it. */
export function patternOf(prefix: string): string {
  return prefix.includes('/') ? prefix.replace(/(?<=\/[~@]?)[^/~@][^/]*$/, '*') : prefix.replace(/^[^.]+/, '*')
}

/** The splits that would keep each seed to its own part of a larger site. */
export function seedSplits(seeds: readonly string[]): (CorpusEdit & { kind: 'split' })[] {
  return [...Map.groupBy(seeds, siteOf)].flatMap(([site, urls]) => {
    const hosts = Map.groupBy(urls, hostOf)
    const prefixes = urls.map((url) => {
      const ownsHost = hosts.size > 1 && hosts.get(hostOf(url))!.length === 1
      return seedPrefix(url, ownsHost)
    })
    // A seed at the root asks for the whole site, of which the others are then only pages.
    if (prefixes.includes(null)) return []
    const parts = [...new Set(prefixes as string[])].map((prefix) => ({ name: prefix, prefixes: [prefix] }))
    return [{ kind: 'split' as const, site, parts }]
  })
}

function seedPrefix(url: string, ownsHost: boolean): string | null {
  const [folder, host] = [folderPart(url), hostPart(url)]
  if (folder?.isPersonal) return folder.prefix
  if (host && (ownsHost || !folder)) return host.prefix
  const segments = segmentsOf(url)
  const end = segments.findIndex((segment) => DOCUMENT.test(segment))
  const folders = end < 0 ? segments : segments.slice(0, end)
  const isDeep = folder !== null || folders.length > 1
  return isDeep ? [plainHost(hostOf(url)), ...folders].join('/') : null
}
