// Endless sequences and duplicate spaces: pages that bring nothing new and keep naming more of their own kind.
// Only addresses that no page with new content names are ever cut.
import { hashWord, type Fingerprint } from '../../readers/fingerprint'
import { originOf, siteOf } from '../../graph/url'
import type { HoleRecord } from '../../store/records'
import { FLAG, type Nodes } from '../nodes'
import { diagnose, type Member } from './diagnosis'
import type { Filters } from './filters'
import type { Findings } from './findings'
import type { IdleParameters } from './idle-parameters'
import { isSibling, narrowPattern, parameterNames, widePattern } from './patterns'

const ENOUGH_PAGES = 25
/** Many short runs of empty pages are no black hole: one run must be this long. */
const LONG_RUN = 10
/** Filters and made-up hosts spread in breadth, so no long run is needed, but more pages. */
const IN_BREADTH = { pages: 50, combinations: 8 }
/** Pages of a run that led to a file, which make the run a list of downloads. */
const DOWNLOADS = 3
/** What an endless calendar offers of itself on every page. */
const EXPORT_TYPE = /calendar|rss|atom/
/** A wider family is blamed only if it spans so many narrower ones. */
const VARIETY = 4
/** Barren pages of another pattern, named from inside a black hole, after which that pattern is cut as well. */
const TRIES = 3
const CREDIT = 10
const KIN_DISTANCE = 4
const MAX_CANDIDATES = 500

interface Family {
  members: Member[]
  hole?: HoleRecord | null
}

/** A page's families from narrow to wide: its address, its path, and its text without numbers. */
type Keys = [narrow: string, wide: string, shape: string]

export class BarrenRuns {
  private readonly families = new Map<string, Family>()
  private readonly shapes = new Map<number, number>()
  /** For the patterns of addresses that only barren pages name: barren pages in a row. A new one gives credit. */
  private readonly tried = new Map<string, number>()
  private turn = 0

  constructor(
    private readonly nodes: Nodes,
    private readonly findings: Findings,
    private readonly filters: Filters,
    private readonly idle: IdleParameters,
    private readonly typeOf: (id: number) => string,
  ) {}

  /** Known for barren pages that named new addresses. */
  shapeOf(id: number): number | undefined {
    return this.shapes.get(id)
  }

  /** `named` are the links that this page was the first to name. Returns those to request first. */
  notePage(id: number, fingerprint: Fingerprint, named: readonly number[]): number[] {
    const { nodes } = this
    const { shape, exact } = fingerprint
    this.idle.notePage(id, fingerprint)
    const isBarren = nodes.has(id, FLAG.barren)
    if (!nodes.has(id, FLAG.trusted)) {
      const pattern = narrowPattern(nodes.url(id))
      const before = this.tried.get(pattern) ?? 0
      this.tried.set(pattern, isBarren ? before + 1 : -CREDIT)
      const around = this.findings.of(nodes.parent[id]!)
      if (around && isBarren) nodes.markHole(id, around.id)
    }
    if (!isBarren) this.forgive(id)
    if (!isBarren || !named.length) return []

    this.shapes.set(id, shape ^ hashWord(originOf(nodes.url(id))))
    const keys = this.keysOf(id)
    const run = this.runBefore(id)
    const kin = run.slice(0, KIN_DISTANCE).map((node) => this.keysOf(node))
    const [own, other] = this.probesAmong(named, keys)
    keys.forEach((key, level) => {
      if (!kin.some((other) => other[level] === key)) return
      const family = this.families.get(key) ?? { members: [] }
      this.families.set(key, family)
      if (family.hole !== undefined) return
      family.members.push({ id, url: nodes.url(id), from: nodes.url(run[0]!), exact, probe: other })
      if (nodes.hole[id] || !this.isProven(family.members, level, run.length + 1)) return
      if (family.members.filter(({ probe }) => this.isDownload(probe)).length < DOWNLOADS)
        this.declare(family, keys, level)
      else this.families.delete(key)
    })
    return [own, other].filter((node) => node !== undefined)
  }

  check(id: number): HoleRecord | null {
    const { nodes } = this
    const parent = nodes.parent[id]!
    if (parent < 0 || nodes.has(id, FLAG.trusted)) return null
    const [narrow, wide] = this.keysOf(id)
    const holes = [narrow, wide, this.keysOf(parent)[2]].map((key) => this.families.get(key)?.hole)
    if ((this.tried.get(narrow) ?? 0) >= TRIES) holes.push(this.findings.of(parent))
    return holes.find((hole) => hole && !hole.allowed) ?? null
  }

  private keysOf(id: number): Keys {
    const url = this.nodes.url(id)
    return [narrowPattern(url), this.breadthOf(id) ?? widePattern(url), `shape ${this.shapes.get(id) ?? `of ${id}`}`]
  }

  /** The pattern of a node that is one of many filters, or a host that another host of its site named. */
  private breadthOf(id: number): string | undefined {
    const url = this.nodes.url(id)
    const parent = this.nodes.parent[id]!
    return parent >= 0 && isSibling(url, this.nodes.url(parent)) ? `*.${siteOf(url)}` : this.filters.patternOf(url)
  }

  /** Following one run to its end settles the matter soonest; one link of another kind may still clear it. */
  private probesAmong(named: readonly number[], [narrow, wide]: Keys): (number | undefined)[] {
    const keys = named.slice(0, MAX_CANDIDATES).map((node) => ({ node, keys: this.keysOf(node) }))
    const own = (keys.find((one) => one.keys[0] === narrow) ?? keys.find((one) => one.keys[1] === wide))?.node
    const others = keys.filter((one) => one.keys[0] !== narrow && one.node !== own)
    const unlike = others.filter((one) => one.keys[1] !== wide)
    // The kinds take turns, so that a print view cannot hide a download.
    const kinds = [...Map.groupBy(unlike.length ? unlike : others, (one) => one.keys[0]).values()]
    return [own, kinds[this.turn++ % kinds.length]?.[0]!.node]
  }

  private isDownload(id: number | undefined): boolean {
    const cause = id === undefined ? null : this.nodes.causes[id]
    return (cause === 'type' || cause === 'size') && !EXPORT_TYPE.test(this.typeOf(id!))
  }

  /** The barren pages by which this one was reached, nearest first. Redirects between them are passed over. */
  private runBefore(id: number): number[] {
    const { nodes } = this
    const pages = nodes.ancestors(id, 3 * LONG_RUN).filter((node) => nodes.state(node) !== 'redirect')
    const end = pages.findIndex((node) => !nodes.has(node, FLAG.barren))
    return end < 0 ? pages : pages.slice(0, end)
  }

  /** A page with new content clears its own families, and those of the page that led to it. */
  private forgive(id: number): void {
    if (!this.families.size) return
    for (const node of [id, ...this.runBefore(id).slice(0, 1)]) {
      for (const key of this.keysOf(node)) if (this.families.get(key)?.hole === undefined) this.families.delete(key)
    }
  }

  private isProven(members: Member[], level: number, run: number): boolean {
    if (members.length < ENOUGH_PAGES) return false
    const variety = (of: (url: string) => string): number => new Set(members.slice(-200).map(({ url }) => of(url))).size
    const breadth = level === 1 ? this.breadthOf(members.at(-1)!.id) : undefined
    if (run >= LONG_RUN)
      return level === 0 || !!breadth || variety(level === 1 ? narrowPattern : widePattern) >= VARIETY
    if (!breadth || members.length < IN_BREADTH.pages) return false
    // One script may serve a whole site with a few sets of parameters.
    return !breadth.includes('?') || variety(parameterNames) >= IN_BREADTH.combinations
  }

  private declare(family: Family, keys: Keys, level: number): void {
    const { nodes } = this
    const members = family.members.splice(0)
    const region = new Set(members.flatMap(({ id }) => [id, ...this.runBefore(id)]))
    for (let id = [...region].reduce((a, b) => Math.min(a, b)); id < nodes.size; id++) {
      if (region.has(nodes.parent[id]!) && nodes.has(id, FLAG.barren) && !nodes.has(id, FLAG.trusted)) region.add(id)
    }
    const { kind, evidence } = diagnose(members, this.filters.patternOf(members.at(-1)!.url) !== undefined)
    const pattern = level < 2 ? keys[level]! : `${commonFolder(members.map(({ url }) => url))}…`
    family.hole = this.findings.report(kind, pattern, [...region], evidence)
    // The researcher's word holds for the wider families of these pages too.
    if (!family.hole) for (const key of keys) this.families.set(key, family)
  }
}

function commonFolder(urls: string[]): string {
  let folder = urls[0]!
  do folder = folder.slice(0, folder.lastIndexOf('/', folder.length - 2) + 1)
  while (folder && !urls.every((url) => url.startsWith(folder)))
  return folder
}
