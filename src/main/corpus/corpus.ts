// A corpus as it stands at one moment.
import { codeValue, NOTE, type Codes, type SiteRecord, type SiteStatus } from '../../shared/corpus'
import type { Seed } from '../../shared/seeds'
import { normaliseUrl, plainHost } from '../graph/url'
import { toPrefix } from './prefixes'
import { Sites } from './sites'

export interface CorpusSeed {
  url: string
  /** Where its redirects end. */
  end: string
  /** The other columns of its row in a seed list. */
  codes: Codes
}

export class Corpus {
  readonly sites: Sites
  readonly records: ReadonlyMap<string, SiteRecord>
  /** By site. A seed belongs to the site that it names, and to the one where it ends. */
  private readonly seedsBySite = new Map<string, CorpusSeed[]>()
  private codesBySite: Map<string, Codes> | undefined

  constructor(
    records: readonly SiteRecord[] = [],
    readonly seeds: readonly CorpusSeed[] = [],
  ) {
    this.sites = new Sites(records)
    this.records = new Map(records.map((record) => [record.name, record]))
    for (const seed of seeds) {
      for (const site of new Set([this.sites.nameOf(seed.url), this.sites.nameOf(seed.end)])) {
        if (!this.seedsBySite.get(site)?.push(seed)) this.seedsBySite.set(site, [seed])
      }
    }
  }

  status(site: string): SiteStatus {
    return this.records.get(site)?.status ?? (this.seedsBySite.has(site) ? 'in' : 'undecided')
  }

  /** None for a node of an imported network that has only a label. */
  prefixesOf(site: string): string[] {
    const { defined, prefixes } = this.sites.named(site)
    const [own] = prefixes as [string]
    const isAddress = /[.:]|^localhost$/.test(own) && toPrefix(own) === plainHost(own)
    return defined || isAddress || !this.records.has(site) || this.seedsBySite.has(site) ? prefixes : []
  }

  seedsOf(site: string): readonly CorpusSeed[] {
    return this.seedsBySite.get(site) ?? []
  }

  /** Its own codes, over those that its seeds bring. */
  codes(site: string): Codes {
    return this.coded().get(site) ?? {}
  }

  /** These stay with the seed's address, so that a split gives them to the right part and to no other. */
  seedCodes(site: string): Codes {
    return joinCodes(
      this.seedsOf(site).map(({ url, codes }) => {
        const named = this.sites.nameOf(url)
        return named === site ? codes : { ...codes, ...this.records.get(named)?.codes }
      }),
    )
  }

  /** The codes that some site has, in alphabetical order with the note last. */
  codeNames(): string[] {
    const names = new Set(this.coded().values().flatMap(Object.keys))
    return [...names].sort((a, b) => Number(a === NOTE) - Number(b === NOTE) || a.localeCompare(b, 'en'))
  }

  /** The values of a code, on all sites but those in `except`. */
  valuesOf(code: string, except: ReadonlySet<string> = new Set()): string[] {
    const values = new Set<string>()
    for (const [site, codes] of this.coded()) if (!except.has(site)) values.add(codeValue(codes, code) ?? '')
    return [...values].filter(Boolean)
  }

  /** A site's seeds and starts. */
  entrances(site: string): string[] {
    const seeds = this.seedsOf(site).map(({ url, end }) => (this.sites.nameOf(url) === site ? url : end))
    return [...new Set([...seeds, ...this.startsOf(site)])]
  }

  /** Where the robot enters the sites that were taken in, besides the seeds. */
  starts(): Seed[] {
    const sites = [...this.records.keys()].filter((site) => this.status(site) === 'in')
    return sites.flatMap((site) => this.startsOf(site).map((start) => toStart(start)!))
  }

  private coded(): ReadonlyMap<string, Codes> {
    const codesOf = (site: string): [string, Codes] => {
      const codes = { ...this.seedCodes(site), ...this.records.get(site)?.codes }
      return [site, Object.fromEntries(Object.entries(codes).filter(([, value]) => value))]
    }
    return (this.codesBySite ??= new Map([...this.records.keys(), ...this.seedsBySite.keys()].map(codesOf)))
  }

  /** A bare name is made a seed, which then stands for it. */
  private startsOf(site: string): string[] {
    const start = this.records.get(site)?.start ?? []
    return this.seedsBySite.has(site) ? start.filter((text) => !toStart(text)!.bare) : start
  }
}

/** Values that differ are all kept, with semicolons between them. */
export function joinCodes(all: readonly Codes[]): Codes {
  const names = new Set(all.flatMap((codes) => Object.keys(codes)))
  return Object.fromEntries(
    names.values().map((name) => {
      const values = new Set(all.flatMap((codes) => codeValue(codes, name)?.split('; ') ?? []))
      return [name, [...values].filter(Boolean).join('; ')]
    }),
  )
}

/** As in a seed list, a bare name tries `https://` first, and one with a port or an IP address means `http://`. */
export function toStart(text: string): Seed | null {
  const hasScheme = /^[a-z][\w+.-]*:\/\//i.test(text)
  const bare = !hasScheme && !/^(?:[^/]*:\d+|[\d.]+|\[.*\])(?:[/?]|$)/.test(text)
  const url = normaliseUrl(hasScheme ? text : `${bare ? 'https' : 'http'}://${text}`)
  return url ? { url, bare } : null
}
