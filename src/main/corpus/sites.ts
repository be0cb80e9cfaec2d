// Which site an address belongs to: that of the longest prefix that fits, or else its account on a platform, or else its
// registrable domain.
import type { SiteDefinition, SplitRule } from '../../shared/corpus'
import { hostOf, plainHost, restOf, siteOfHost } from '../graph/url'
import { copiedPage, isShortLink } from '../graph/wrappers'
import { accountAt, handleAt, hostsBlogs, placeOn, platformOf, wasOneSite, type PlatformHost } from '../web/platforms'
import { isShortener } from '../web/shorteners'
import { keepsCopies } from '../web/wrappers'
import { partByPattern } from './authors'
import { partsOf, usualHandle, usualPrefix } from './prefixes'

/** From 0 without gaps: the defined sites, then the others in the order in which they were met. */
export type SiteId = number

export interface Site extends SiteDefinition {
  id: SiteId
  /** False for a domain or an account, which is then its only prefix. */
  defined: boolean
}

/** Ends the name of a domain whose own name a defined site has taken. */
const REST = ' (rest)'

interface Paths {
  sites: Map<string, SiteId>
  longest: number
}

/** What is worked out once for a host. */
interface Host {
  name: string
  plain: string
  platform: PlatformHost | null
  isShortener: boolean
  /** The defined site that covers all of it. */
  defined: SiteId | undefined
  /** The site of its domain, or -1 until an address needs it. */
  domain: SiteId
}

export class Sites {
  /** By id. It grows as addresses are resolved. */
  readonly names: string[] = []
  /** The same for the same definitions, so that what was worked out from them can be kept. */
  readonly version: string
  private readonly all: Site[] = []
  private readonly ids = new Map<string, SiteId>()
  private readonly byHost = new Map<string, SiteId>()
  private readonly byPath = new Map<string, Paths>()
  private readonly splits = new Map<string, { patterns: string[]; except: Set<string> }>()
  private readonly hosts = new Map<string, Host>()
  private readonly byDomain: boolean

  /** With `byDomain` nothing is known of platforms, archives or splits, as in files of format 1 and 2. */
  constructor(definitions: Iterable<SiteDefinition & { split?: SplitRule }> = [], { byDomain = false } = {}) {
    this.byDomain = byDomain
    const all = [...definitions]
    for (const { name, prefixes, split } of all) {
      if (split && !byDomain) this.splits.set(name, { patterns: split.patterns, except: new Set(split.except) })
      if (prefixes.length) this.add(name, prefixes, true)
    }
    // Where two sites spell one prefix differently, each keeps the addresses that are spelt its way.
    for (const spell of byDomain ? [String] : [otherSpelling, String]) {
      for (const { id, prefixes } of this.all) for (const prefix of prefixes) this.addPrefix(spell(prefix), id)
    }
    this.version = JSON.stringify(
      all.flatMap(({ name, prefixes, split }) => (prefixes.length || split ? [name, prefixes, split] : [])),
    )
  }

  /** Takes a normalised address. */
  of(url: string): SiteId {
    const host = this.hostOf(url)
    const rest = restOf(url)
    const isKnown = !this.byDomain && (host.platform !== null || rest.startsWith('/@'))
    const place = !isKnown ? null : host.platform ? placeOn(host.platform, rest) : usualHandle(host.plain, rest)
    const defined = this.definedAt(host, rest, place)
    if (defined !== undefined && !this.splits.has(this.names[defined]!)) return defined

    const original = this.byDomain || defined !== undefined ? null : copiedPage(url)
    if (original) return this.of(original)
    const account = place && (host.platform ? accountAt(host.platform, place) : handleAt(host.plain, rest))
    if (account) return this.undefinedSite(account)
    const site = defined ?? this.domainOf(host)
    return this.partOf(site, url) ?? site
  }

  nameOf(url: string): string {
    return this.names[this.of(url)]!
  }

  get(id: SiteId): Site {
    return this.all[id]!
  }

  /** The site of this name. A name that is neither defined nor met yet is taken for a domain or an account. */
  named(name: string): Site {
    const prefix = name.endsWith(REST) ? name.slice(0, -REST.length) : name
    return this.get(this.ids.get(name) ?? this.add(name, [prefix], false))
  }

  /** A short link cites nobody until it is followed, unless the researcher has made a site of its shortener. */
  citesNobody(end: string): boolean {
    return this.hostOf(end).isShortener && isShortLink(end) && !this.get(this.of(end)).defined
  }

  private hostOf(url: string): Host {
    const name = hostOf(url)
    let host = this.hosts.get(name)
    if (host) return host
    const plain = plainHost(name)
    const platform = this.byDomain ? null : platformOf(plain)
    host = { name, plain, platform, isShortener: isShortener(plain), defined: this.covering(plain), domain: -1 }
    this.hosts.set(name, host)
    return host
  }

  /** `place` is the usual spelling of an address on a platform. */
  private definedAt(host: Host, rest: string, place: string | null): SiteId | undefined {
    if (!this.byHost.size && !this.byPath.size) return undefined
    const written = longestFit(this.byPath.get(host.plain), rest)
    if (place === null) return written?.site ?? host.defined
    const [usualHost, usualRest] = partsOf(place)
    const usual = longestFit(this.byPath.get(usualHost), usualRest)
    const byPath = usual && usual.length > (written?.length ?? 0) ? usual : written
    const blog = usualHost === host.platform?.domain ? undefined : this.byHost.get(usualHost)
    return byPath?.site ?? blog ?? host.defined ?? this.covering(usualHost)
  }

  /** A prefix without a path covers its subdomains. */
  private covering(host: string): SiteId | undefined {
    const site = this.byHost.get(host)
    return (
      site ?? (this.byHost.size && host.includes('.') ? this.covering(host.slice(host.indexOf('.') + 1)) : undefined)
    )
  }

  private domainOf(host: Host): SiteId {
    if (host.domain < 0) host.domain = this.undefinedSite(host.platform?.domain ?? siteOfHost(host.name))
    return host.domain
  }

  /** The site that an earlier split makes of this address. */
  private partOf(site: SiteId, url: string): SiteId | undefined {
    const split = this.splits.size ? this.splits.get(this.names[site]!) : undefined
    const part = split?.patterns.map((pattern) => partByPattern(pattern, url)).find(Boolean)
    return part && !split!.except.has(part) ? this.undefinedSite(part) : undefined
  }

  private undefinedSite(name: string): SiteId {
    const site = this.named(name)
    return (site.defined ? this.named(name + REST) : site).id
  }

  private add(name: string, prefixes: string[], defined: boolean): SiteId {
    const id = this.names.push(name) - 1
    this.ids.set(name, id)
    this.all.push({ id, name, prefixes, defined })
    return id
  }

  private addPrefix(prefix: string, id: SiteId): void {
    const [host, rest] = partsOf(prefix)
    if (!rest) return void this.byHost.set(host, id)
    const paths = this.byPath.get(host) ?? { sites: new Map(), longest: 0 }
    paths.sites.set(rest, id)
    paths.longest = Math.max(paths.longest, rest.length)
    this.byPath.set(host, paths)
  }
}

/** Tells the domains that, as a prefix, would cover other sites among `names`, or accounts that are still to be found. */
export function joinsOtherSites(names: Iterable<string>): (domain: string) => boolean {
  const withAccounts = new Set([...names].flatMap((name) => (name.includes('/@') ? siteOfHost(partsOf(name)[0]) : [])))
  return (domain) => withAccounts.has(domain) || wasOneSite(domain) || isShortener(domain) || keepsCopies(domain)
}

/** The prefix blogspot.fr is not taken to mean every blog of blogspot.com. */
function otherSpelling(prefix: string): string {
  const usual = usualPrefix(prefix)
  const platform = platformOf(usual)
  return platform?.domain === usual && hostsBlogs(platform) ? prefix : usual
}

/** A prefix ends where a segment or a parameter does. */
function longestFit(paths: Paths | undefined, rest: string): { site: SiteId; length: number } | undefined {
  if (!paths) return undefined
  const query = rest.indexOf('?')
  for (let end = Math.min(rest.length, paths.longest); end > 0; end--) {
    const next = rest[end]
    const isEnd = next === undefined || next === '/' || end === query || (next === '&' && query >= 0 && end > query)
    const site = isEnd ? paths.sites.get(rest.slice(0, end)) : undefined
    if (site !== undefined) return { site, length: end }
  }
  return undefined
}
