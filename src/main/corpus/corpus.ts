// A corpus as it stands at one moment.
import { NOTE, type Codes, type SiteRecord, type SiteStatus } from '../../shared/corpus'
import type { Seed } from '../../shared/seeds'
import { normaliseUrl } from '../graph/url'
import { Sites } from './sites'

export class Corpus {
  readonly sites: Sites
  readonly records: ReadonlyMap<string, SiteRecord>
  private readonly seeded: Set<string>

  /** `seeds` are the addresses of the seeds, and those at which their redirects end. */
  constructor(
    records: readonly SiteRecord[] = [],
    readonly seeds: readonly string[] = [],
  ) {
    this.sites = new Sites(records)
    this.records = new Map(records.map((record) => [record.name, record]))
    this.seeded = new Set(seeds.map((url) => this.sites.nameOf(url)))
  }

  status(site: string): SiteStatus {
    return this.records.get(site)?.status ?? (this.seeded.has(site) ? 'in' : 'undecided')
  }

  codes(site: string): Codes {
    return this.records.get(site)?.codes ?? {}
  }

  /** The codes that some site has, in alphabetical order with the note last. */
  codeNames(): string[] {
    const names = new Set(this.records.values().flatMap(({ codes }) => Object.keys(codes)))
    return [...names].sort((a, b) => Number(a === NOTE) - Number(b === NOTE) || a.localeCompare(b, 'en'))
  }

  /** Where the robot enters the sites that were taken in, besides the seeds. */
  starts(): Seed[] {
    const starts = [...this.records.values()].flatMap(({ name, start }) => (this.status(name) === 'in' ? start : []))
    return starts.flatMap((start) => toStart(start) ?? [])
  }
}

/** As in a seed list, a bare name tries `https://` first, and one with a port or an IP address means `http://`. */
export function toStart(text: string): Seed | null {
  const hasScheme = /^[a-z][\w+.-]*:\/\//i.test(text)
  const bare = !hasScheme && !/^(?:[^/]*:\d+|[\d.]+|\[.*\])(?:[/?]|$)/.test(text)
  const url = normaliseUrl(hasScheme ? text : `${bare ? 'https' : 'http'}://${text}`)
  return url ? { url, bare } : null
}
