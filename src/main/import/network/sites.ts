// Makes a site of each node: its name, its prefixes and its codes.
import { z } from 'zod'
import type { SiteRecord } from '../../../shared/corpus'
import { plainLine, plural } from '../../../shared/format'
import type { Point } from '../../../shared/map/geometry'
import type { Seed } from '../../../shared/seeds'
import { FIELDS } from '../../analysis/fields'
import { toPrefix } from '../../corpus/prefixes'
import { findAddresses } from '../../corpus/seeds/addresses'
import { keyOf } from '../../files/table'
import { readNumber } from '../numbers'
import type { GivenNode } from './model'

const LABEL = ['label', 'name', 'title']
const PREFIXES = ['prefixesasurl', 'prefixes', 'prefix']
const ADDRESS = ['url', 'homepage', 'address', 'website', 'uri', 'link', 'domain', 'start']
/** How a node was drawn, which says nothing about the site. */
const LOOKS = ['x', 'y', 'z', 'size', 'r', 'g', 'b', 'color', 'timeset', 'vx', 'vy', 'fx', 'fy', 'index']
/** Of the fields in our own exports these cannot be measured again, so they become codes where sites differ in them. */
const KEPT_FIELDS = ['status', 'coverage', 'language', 'communityName']
const INDEX_FILE = /\/(?:index|default|home|main|welcome)\.\w+$/i
/** How R and Python write that there is no value. */
const MISSING = /^(?:NA|NaN|nan)$/

const originSchema = z.object({
  generator: z.string().startsWith('Orbweaver'),
  study: z.object({ sites: z.array(z.object({ name: z.string(), prefixes: z.array(z.string()) })) }).optional(),
})
type Origin = z.infer<typeof originSchema>

/** What one of our own exports says of its study, or undefined for another tool's file. */
export function ownOrigin(origin: unknown): Origin | undefined {
  try {
    return originSchema.parse(typeof origin === 'string' ? JSON.parse(origin) : origin)
  } catch {
    return undefined
  }
}

export interface NodeSite {
  record: SiteRecord
  position: Point | null
}

export function sitesOf(nodes: GivenNode[], origin: Origin | undefined, warn: (text: string) => void): NodeSite[] {
  const defined = new Map(origin?.study?.sites.map(({ name, prefixes }) => [name, prefixes]))
  const isKept = (id: string): boolean =>
    KEPT_FIELDS.includes(id) && new Set(nodes.map(({ attributes }) => attributes.get(id))).size > 1
  const measures = origin ? [...FIELDS.map(({ id }) => id), ...KEPT_FIELDS].filter((id) => !isKept(id)) : []
  const [names, owned] = [new Set<string>(), new Set<string>()]
  const [renamed, sharing] = [[] as string[], [] as string[]]
  const sites = nodes.map((node) => {
    const { label, prefixes, start, codes, position } = describe(node, measures)
    const wanted = defined.get(label)?.length ? defined.get(label)! : prefixes
    const free = wanted.filter((prefix) => !owned.has(prefix))
    let name = label
    for (let n = 2; names.has(name); n++) name = `${label} (${n === 2 && free[0] && free[0] !== label ? free[0] : n})`
    if (name !== label) renamed.push(name)
    if (wanted.length && !free.length) sharing.push(name)
    names.add(name)
    for (const prefix of free) owned.add(prefix)
    const entrance = free.length ? [start && free.some((prefix) => covers(prefix, start)) ? start : free[0]!] : []
    return { record: { name, prefixes: free, status: 'in' as const, start: entrance, codes }, position }
  })
  if (renamed.length) {
    warn(
      `${plural(renamed.length, 'node has', 'nodes have')} the label of another, and stay apart, as “${renamed[0]}”.`,
    )
  }
  if (sharing.length) {
    warn(`${plural(sharing.length, 'node')}, such as “${sharing[0]}”, cannot be crawled: another has the same address.`)
  }
  return sites
}

const covers = (prefix: string, address: string): boolean => toPrefix(address)?.startsWith(prefix) ?? false

interface Described extends Pick<SiteRecord, 'prefixes' | 'codes'>, Pick<NodeSite, 'position'> {
  label: string
  start: string | undefined
}

function describe({ id, attributes, position }: GivenNode, measures: string[]): Described {
  const left = new Map(attributes.entries().filter(([, value]) => value.trim() && !MISSING.test(value)))
  const byKey = new Map(left.keys().map((name) => [keyOf(name), name]))
  /** The first of these attributes that gives something. It is then no code. */
  function use<Value>(keys: string[], read: (text: string) => Value[]): Value[] {
    for (const name of keys.flatMap((key) => byKey.get(key) ?? [])) {
      const found = read(left.get(name) ?? '')
      if (found.length && left.delete(name)) return found
    }
    return []
  }
  const addresses = (text: string): Seed[] => findAddresses(text.replace(LRU, addressOfLru)).seeds
  const [x, y] = ['x', 'y'].map((axis) => use([axis], (text) => [readNumber(text)])[0] ?? NaN) as Point
  const label = plainLine(use(LABEL, (text) => [text])[0] ?? id).normalize() || id
  const [listed, [home]] = [use(PREFIXES, addresses), use(ADDRESS, addresses)]
  const [named, identified] = [label, id].map((text) => (/\s/.test(text) ? undefined : addresses(text)[0]))
  const first = home ?? listed[0] ?? named ?? identified
  const prefixOf = ({ url }: Seed): string[] => [toPrefix(url.replace(INDEX_FILE, '/')) ?? []].flat()
  const codes = left
    .entries()
    .filter(
      ([name, value]) => !LOOKS.includes(name) && !measures.includes(name) && !(name === 'name' && value === label),
    )
    .map(([name, value]) => [plainLine(name.replace(/^code:/, '')).slice(0, 200), value.trim()])
  const place = position ?? [x, y]
  return {
    label: (named && /^https?:/i.test(label) && prefixOf(named)[0]) || label,
    prefixes: [...new Set((listed.length ? listed : first ? [first] : []).flatMap(prefixOf))],
    start: first && (first.bare ? first.url.replace('https://', '') : first.url),
    codes: Object.fromEntries(codes),
    position: place.every(Number.isFinite) ? [place[0], -place[1] || 0] : null,
  }
}

/** Hyphe writes a prefix as its stems, from the most general: `s:http|h:org|h:example|p:news|`. */
const LRU = /s:https?\|(?:[thpq]:[^|]*\|)+/g

function addressOfLru(lru: string): string {
  const stems = (kind: string): string[] => lru.split('|').flatMap((stem) => (stem[0] === kind ? stem.slice(2) : []))
  const query = stems('q').map((text) => `?${text}`)
  return ` ${stems('s')[0]}://${stems('h').reverse().join('.')}/${stems('p').join('/')}${query[0] ?? ''} `
}
