// Which site an address belongs to: that of the longest prefix that fits, or else its registrable domain.
import type { SiteDefinition } from '../../shared/corpus'
import { hostOf, siteOfHost } from '../graph/url'
import { partsOf, plainHost, restOf } from './prefixes'

/** From 0 without gaps: the defined sites, then the domains in the order in which they were met. */
export type SiteId = number

export interface Site extends SiteDefinition {
  id: SiteId
  /** False for a registrable domain, which is then its only prefix. */
  defined: boolean
}

/** Ends the name of a domain whose own name a defined site has taken. */
const REST = ' (rest)'

interface Paths {
  sites: Map<string, SiteId>
  longest: number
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
  /** Each host is looked up once. Its `site` is -1 until an address fits none of its paths. */
  private readonly hosts = new Map<string, { paths: Paths | undefined; site: SiteId }>()

  constructor(definitions: Iterable<SiteDefinition> = []) {
    for (const { name, prefixes } of definitions) {
      if (!prefixes.length) continue
      const id = this.add(name, prefixes, true)
      for (const [host, rest] of prefixes.map(partsOf)) {
        if (rest) this.addPath(host, rest, id)
        else this.byHost.set(host, id)
      }
    }
    this.version = JSON.stringify(this.all.map(({ name, prefixes }) => [name, prefixes]))
  }

  /** Takes a normalised address. */
  of(url: string): SiteId {
    const name = hostOf(url)
    let host = this.hosts.get(name)
    if (!host) this.hosts.set(name, (host = { paths: this.byPath.get(plainHost(name)), site: -1 }))
    const site = host.paths && longestFit(host.paths, restOf(url))
    if (site !== undefined) return site
    return host.site < 0 ? (host.site = this.ofHost(name)) : host.site
  }

  nameOf(url: string): string {
    return this.names[this.of(url)]!
  }

  get(id: SiteId): Site {
    return this.all[id]!
  }

  /** The site of this name. A name that is neither defined nor met yet is taken for a domain. */
  named(name: string): Site {
    const domain = name.endsWith(REST) ? name.slice(0, -REST.length) : name
    return this.get(this.ids.get(name) ?? this.add(name, [domain], false))
  }

  private ofHost(host: string): SiteId {
    for (let parent = plainHost(host); this.byHost.size; parent = parent.slice(parent.indexOf('.') + 1)) {
      const site = this.byHost.get(parent)
      if (site !== undefined) return site
      if (!parent.includes('.')) break
    }
    const domain = siteOfHost(host)
    const site = this.named(domain)
    return (site.defined ? this.named(domain + REST) : site).id
  }

  private add(name: string, prefixes: string[], defined: boolean): SiteId {
    const id = this.names.push(name) - 1
    this.ids.set(name, id)
    this.all.push({ id, name, prefixes, defined })
    return id
  }

  private addPath(host: string, rest: string, id: SiteId): void {
    const paths = this.byPath.get(host) ?? { sites: new Map(), longest: 0 }
    paths.sites.set(rest, id)
    paths.longest = Math.max(paths.longest, rest.length)
    this.byPath.set(host, paths)
  }
}

/** A prefix ends where a segment or a parameter does. */
function longestFit({ sites, longest }: Paths, rest: string): SiteId | undefined {
  const query = rest.indexOf('?')
  for (let end = Math.min(rest.length, longest); end > 0; end--) {
    const next = rest[end]
    const isEnd = next === undefined || next === '/' || end === query || (next === '&' && query >= 0 && end > query)
    const site = isEnd ? sites.get(rest.slice(0, end)) : undefined
    if (site !== undefined) return site
  }
  return undefined
}
