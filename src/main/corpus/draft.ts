// The site records while an edit is made to them. Whatever happens to a definition, decisions and codes go along.
import { isDeepStrictEqual } from 'node:util'
import {
  codeValue,
  NOTE,
  type SiteDefinition,
  type SiteRecord,
  type SiteStatus,
  type SplitRule,
} from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import { plainHost, siteOf } from '../graph/url'
import type { CrawlReader } from '../store/reader'
import { isPlatformItself } from '../web/platforms'
import { Corpus, joinCodes, toStart } from './corpus'
import { addressIn, toPrefix, usualPrefix } from './prefixes'
import { readCorpus } from './read'
import { joinsOtherSites, Sites } from './sites'

export class Draft {
  readonly records: Map<string, SiteRecord>
  readonly before: Corpus
  readonly studyId: string
  private met: Set<string> | undefined

  constructor(private readonly reader: CrawlReader) {
    this.before = readCorpus(reader)
    this.studyId = reader.studyId()
    this.records = new Map(this.before.records)
  }

  /** Whether the study had a record or an address of this site before the edit. */
  knows(site: string): boolean {
    return this.before.records.has(site) || this.sitesMet().has(site)
  }

  hasNoAddresses(): boolean {
    return this.sitesMet().size === 0
  }

  /** The corpus with the edits so far. */
  corpus(): Corpus {
    return new Corpus([...this.records.values()], this.before.seeds)
  }

  /** The sites whose records differ from what they were. */
  changed(): string[] {
    const { records } = this.before
    const names = new Set([...records.keys(), ...this.records.keys()])
    return [...names].filter((name) => !isDeepStrictEqual(records.get(name), this.records.get(name)))
  }

  get(name: string): SiteRecord {
    return this.records.get(name) ?? { name, prefixes: [], status: null, start: [], codes: {} }
  }

  update(name: string, change: Partial<SiteRecord>): void {
    const record = { ...this.get(name), ...change }
    const { prefixes, status, start, codes, split } = record
    if (prefixes.length || status || start.length || split || Object.keys(codes).length) this.records.set(name, record)
    else this.records.delete(name)
  }

  /** An empty value clears the code. It is stored only where it has to hide what a seed brings. */
  setCode(site: string, name: string, value: string, corpus = this.before): void {
    const others = Object.entries(this.get(site).codes).filter(([other]) => other !== name)
    const isStored = value || codeValue(corpus.seedCodes(site), name)
    this.update(site, { codes: Object.fromEntries(isStored ? [...others, [name, value]] : others) })
  }

  addNote(site: string, note: string | undefined): void {
    if (note) this.setCode(site, NOTE, joinCodes([this.before.codes(site), { [NOTE]: note }])[NOTE]!)
  }

  /** Makes one record of these, under a name that may be new. */
  merge(sites: readonly string[], into: string): SiteDefinition {
    const records = sites.map((site) => this.get(site))
    const own = new Set(records.flatMap(({ codes }) => Object.keys(codes)))
    // What only seeds bring goes on coming from them.
    const codes = Object.entries(joinCodes(sites.map((site) => this.before.codes(site))))
    const prefixes = sites.flatMap((site) => this.before.prefixesOf(site))
    const definition = prefixes.length ? readDefinition({ name: into, prefixes }) : { name: into, prefixes }
    for (const site of sites) this.records.delete(site)
    this.update(into, {
      ...definition,
      status: records.some(({ status }) => status) ? strongest(sites.map((site) => this.before.status(site))) : null,
      start: [...new Set(records.flatMap(({ start }) => start))],
      ...joinSplits(records),
      codes: {
        ...joinCodes(records.map((record) => record.codes)),
        ...Object.fromEntries(codes.filter(([name]) => own.has(name))),
      },
    })
    return definition
  }

  /**
   * Gives each site exactly these prefixes. A new site takes the status, codes and starts of those that it was part
   * of, and a site that loses all its addresses passes them on.
   */
  define(definitions: readonly SiteDefinition[], keepsDomains = false): void {
    if (!definitions.length) return
    const old = new Map(this.records)
    const oldSites = new Sites(old.values())
    const claimed = new Set(definitions.flatMap(({ prefixes }) => prefixes.map(claimOf)))
    for (const record of old.values()) {
      const prefixes = record.prefixes.filter((prefix) => !claimed.has(claimOf(prefix)))
      this.records.set(record.name, { ...record, prefixes })
    }
    for (const { name, prefixes } of definitions) this.update(name, { prefixes })
    if (!keepsDomains) this.undefineDomains(definitions)

    const after = this.corpus()
    const { sites } = after
    const defined = new Set(definitions.map(({ name }) => name))
    for (const { name, prefixes } of definitions) {
      if (old.has(name)) continue
      const parents = new Set(prefixes.map((prefix) => oldSites.nameOf(addressOf(name, prefix))))
      this.inherit(
        name,
        [...parents].flatMap((parent) => old.get(parent) ?? []),
      )
    }
    for (const record of old.values()) {
      if (defined.has(record.name) || this.get(record.name).prefixes.length) continue
      const address = addressOf(record.name, oldSites.named(record.name).prefixes[0]!)
      const heir = sites.nameOf(address)
      // A node of an imported network may have a label and no address.
      if (heir === record.name || oldSites.nameOf(address) !== record.name) continue
      this.records.delete(record.name)
      if (record.split) this.update(heir, joinSplits([this.get(heir), record]))
      // A site that is in by its seed does not drop out by growing.
      this.inherit(heir, [after.seedsOf(heir).length && record.status !== 'in' ? { ...record, status: null } : record])
    }
    this.moveStarts(old.values(), oldSites, sites)
  }

  /** Defines each domain that has accounts, short links or copies of other sites in it as one site. Returns their names. */
  joinAccounts(): string[] {
    const { sites } = this.before
    const domains = new Set<string>()
    for (const { url } of this.reader.facts()) {
      const { name, defined } = sites.get(sites.of(url))
      const domain = siteOf(url)
      // One name of a platform, once defined, covers its other names too.
      const isCovered = defined && !(isPlatformItself(name) && name !== domain)
      if (!isCovered && (name !== domain || isPlatformItself(domain) || sites.citesNobody(url))) domains.add(domain)
    }
    const names = [...domains].filter((name) => !this.get(name).prefixes.length)
    this.define(
      names.map((name) => ({ name, prefixes: [name] })),
      true,
    )
    return names
  }

  private sitesMet(): Set<string> {
    return (this.met ??= new Set(this.reader.facts().map(({ url }) => this.before.sites.nameOf(url))))
  }

  /** The heir's own status stands. */
  private inherit(heir: string, from: readonly SiteRecord[]): void {
    const { status, codes } = this.get(heir)
    this.update(heir, {
      status: status ?? strongest(from.map((record) => record.status)),
      codes: joinCodes([codes, ...from.map((record) => record.codes)]),
    })
  }

  private moveStarts(old: Iterable<SiteRecord>, oldSites: Sites, sites: Sites): void {
    const starts = new Map<string, Set<string>>()
    for (const { name, start } of old) {
      for (const text of start) {
        const { url } = toStart(text)!
        // A table may name a start that lies outside the site's prefixes.
        const owner = this.records.has(name) && oldSites.nameOf(url) !== name ? name : sites.nameOf(url)
        starts.set(owner, (starts.get(owner) ?? new Set()).add(text))
      }
    }
    for (const name of new Set([...this.records.keys(), ...starts.keys()])) {
      this.update(name, { start: [...(starts.get(name) ?? [])] })
    }
  }

  /**
   * A definition that only spells out a domain or an account is dropped: as a prefix, www.gov.uk would cover all of gov.uk.
   * That of a platform stays, since it joins the accounts.
   */
  private undefineDomains(definitions: readonly SiteDefinition[]): void {
    const plain = new Sites()
    const spelt = definitions.filter(({ name, prefixes }) =>
      prefixes.some(
        (prefix) => usualPrefix(prefix) === plainHost(name) && plain.nameOf(addressOf(name, prefix)) === name,
      ),
    )
    if (!spelt.length) return
    const joins = joinsOtherSites(this.sitesMet())
    const needless = new Map(spelt.filter(({ name }) => !joins(name)).map(({ name, prefixes }) => [name, prefixes]))
    const sites = new Sites(this.records.values().filter(({ name }) => !needless.has(name)))
    for (const [name, prefixes] of needless) {
      if (prefixes.every((prefix) => sites.nameOf(addressOf(name, prefix)) === name))
        this.update(name, { prefixes: [] })
    }
  }
}

/** twitter.com/ana and x.com/ana are one prefix, but two sites may have twitter.com and x.com. */
const claimOf = (prefix: string): string => (isPlatformItself(prefix) ? prefix : usualPrefix(prefix))

/** An address under a site's prefix. A domain such as www.gov.uk gets its `www.` back. */
function addressOf(site: string, prefix: string): string {
  return addressIn(prefix === plainHost(site) ? site : prefix)
}

function joinSplits(records: readonly SiteRecord[]): Pick<SiteRecord, 'split'> {
  const rules = records.flatMap(({ split }) => split ?? [])
  const all = (key: keyof SplitRule): string[] => [...new Set(rules.flatMap((rule) => rule[key]))]
  return rules.length ? { split: { patterns: all('patterns'), except: all('except') } } : {}
}

/** Of sites that become one, none that was in drops out. */
function strongest(statuses: readonly (SiteStatus | null)[]): SiteStatus | null {
  return (['in', 'out', 'undecided'] as const).find((status) => statuses.includes(status)) ?? null
}

/** A definition as it was typed, with its prefixes in their one spelling. */
export function readDefinition({ name, prefixes }: SiteDefinition): SiteDefinition {
  const read = prefixes.map((text) => {
    const prefix = toPrefix(text)
    if (!prefix) throw new InputError(`“${text}” is no prefix. Write it like example.org or example.org/ana.`)
    return prefix
  })
  if (!read.length) throw new InputError(`${name} needs at least one prefix.`)
  return { name, prefixes: [...new Set(read)] }
}
