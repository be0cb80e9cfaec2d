// Endless sequences and duplicate spaces: pages that bring nothing new and keep naming more of their own kind.
// Only addresses that no page with new content names are ever cut.
import { hashWord, type Fingerprint } from '../../readers/fingerprint'
import { originOf } from '../../graph/url'
import type { HoleRecord } from '../../store/records'
import { FLAG, type Nodes } from '../nodes'
import { diagnose, type Member } from './diagnosis'
import type { Findings } from './findings'
import { narrowPattern, parameterNames, widePattern } from './patterns'
import type { SessionIds } from './session-ids'

const ENOUGH_PAGES = 25
/** Many short runs of empty pages are no black hole: one run must be this long. */
const LONG_RUN = 10
/** Filters end after a few clicks, but in a great many combinations. */
const MANY_FILTERS = { pages: 50, combinations: 8 }
/** A wider family is blamed only if it spans so many narrower ones. */
const VARIETY = 4
/** Barren pages of another pattern, named from inside a black hole, after which that pattern is cut as well. */
const TRIES = 3
const CREDIT = 10
const KIN_DISTANCE = 4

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

  constructor(
    private readonly nodes: Nodes,
    private readonly findings: Findings,
    private readonly sessionIds: SessionIds,
  ) {}

  /** Known for barren pages that named new addresses. */
  shapeOf(id: number): number | undefined {
    return this.shapes.get(id)
  }

  /** `named` are the links that this page was the first to name. Returns those to request first. */
  notePage(id: number, { shape, exact }: Fingerprint, named: readonly number[]): number[] {
    const { nodes } = this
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
    keys.forEach((key, level) => {
      if (!kin.some((other) => other[level] === key)) return
      const family = this.families.get(key) ?? { members: [] }
      this.families.set(key, family)
      if (family.hole !== undefined) return
      family.members.push({ id, url: nodes.url(id), from: nodes.url(run[0]!), exact })
      if (!nodes.hole[id] && this.isProven(family.members, level, run.length + 1)) this.declare(family, keys, level)
    })

    // Following one run to its end settles the matter soonest; one link of another kind may still clear it.
    const own =
      named.find((node) => narrowPattern(nodes.url(node)) === keys[0]) ??
      named.find((node) => widePattern(nodes.url(node)) === keys[1])
    const other = named.find((node) => narrowPattern(nodes.url(node)) !== keys[0] && node !== own)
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
    return [narrowPattern(url), widePattern(url), `shape ${this.shapes.get(id) ?? `of ${id}`}`]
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
    if (members.length < ENOUGH_PAGES || (run < LONG_RUN && level !== 1)) return false
    const recent = members.slice(-200)
    const variety = (of: (url: string) => string): number => new Set(recent.map(({ url }) => of(url))).size
    if (run >= LONG_RUN) return level === 0 || variety(level === 1 ? narrowPattern : widePattern) >= VARIETY
    return members.length >= MANY_FILTERS.pages && variety(parameterNames) >= MANY_FILTERS.combinations
  }

  private declare(family: Family, keys: Keys, level: number): void {
    const { nodes } = this
    const members = family.members.splice(0)
    const region = new Set(members.flatMap(({ id }) => [id, ...this.runBefore(id)]))
    for (let id = [...region].reduce((a, b) => Math.min(a, b)); id < nodes.size; id++) {
      if (region.has(nodes.parent[id]!) && nodes.has(id, FLAG.barren) && !nodes.has(id, FLAG.trusted)) region.add(id)
    }
    const { kind, evidence } = diagnose(members)
    const pattern = level < 2 ? keys[level]! : `${commonFolder(members.map(({ url }) => url))}…`
    family.hole = this.findings.report(kind, pattern, [...region], evidence)
    if (family.hole?.kind === 'duplicate-space') this.sessionIds.learn(family.hole, members)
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
