// The links between groups of sites, and Krackhardt and Stern's E-I index.
import type { Group, GroupMatrix } from '../../shared/api/corpus'

/** More would not fit a screen or a page. */
const MOST_GROUPS = 16

export interface GroupedSite {
  /** Null for a site that has no value. */
  group: string | null
  isCrawled: boolean
}

export interface Grouped {
  matrix: GroupMatrix
  /** The row and column of a site, or undefined. */
  placeOf(site: number): number | undefined
}

/** `sites` are those that take part, by id. Edges with another end are passed over. */
export function groupMatrix(
  sites: ReadonlyMap<number, GroupedSite>,
  edges: Iterable<{ source: number; target: number }>,
): Grouped {
  const members = Map.groupBy(sites.values(), ({ group }) => group)
  const leftOut = { sites: members.get(null)?.length ?? 0, edges: 0 }
  members.delete(null)
  const byName = new Intl.Collator('en', { numeric: true }).compare
  const names = ([...members.keys()] as string[]).sort(
    (a, b) => members.get(b)!.length - members.get(a)!.length || byName(a, b),
  )
  const size = Math.min(names.length, MOST_GROUPS)
  const others = names.length > size ? `${names.length - size + 1} other groups` : null
  const kept = others ? size - 1 : size
  const shown = names.slice(0, kept).sort(byName)
  const places = new Map(names.map((name, i) => [name, i < kept ? shown.indexOf(name) : kept]))

  const cells = Array.from({ length: size }, () => Array.from({ length: size }, () => 0))
  const internal = new Int32Array(size)
  const [sent, received] = [new Map<string, number>(), new Map<string, number>()]
  for (const { source, target } of edges) {
    const [from, to] = [sites.get(source)?.group, sites.get(target)?.group]
    if (from === undefined || to === undefined) continue
    if (from === null || to === null) {
      leftOut.edges++
      continue
    }
    cells[places.get(from)!]![places.get(to)!]!++
    if (from === to) internal[places.get(from)!]!++
    sent.set(from, (sent.get(from) ?? 0) + 1)
    received.set(to, (received.get(to) ?? 0) + 1)
  }

  const groups = (others ? [...shown, others] : shown).map((name, place): Group => {
    const own = (place < kept ? [name] : names.slice(kept)).flatMap((group) => members.get(group)!)
    const uncrawled = own.filter(({ isCrawled }) => !isCrawled).length
    return { name, sites: own.length, uncrawled, ei: eiIndex(internal[place]!, sum(cells[place]!)) }
  })
  const total = sum(sent.values())
  const byChance = sum(Array.from(sent, ([group, count]) => (count * (received.get(group) ?? 0)) / total))
  return {
    matrix: { groups, cells, ei: eiIndex(sum(internal), total), expected: eiIndex(byChance, total), leftOut, others },
    placeOf: (site) => places.get(sites.get(site)?.group as string),
  }
}

function sum(values: Iterable<number>): number {
  let total = 0
  for (const value of values) total += value
  return total
}

function eiIndex(internal: number, all: number): number | null {
  return all ? (all - 2 * internal) / all : null
}

/** A header and a row for each group, as in a spreadsheet. */
export function groupRows({ groups, cells, ei, expected }: GroupMatrix): (string | number | null)[][] {
  const all = (key: 'sites' | 'uncrawled'): number => sum(groups.map((group) => group[key]))
  return [
    ['group', 'sites', 'uncrawled', ...groups.map(({ name }) => `to ${name}`), 'ei', 'eiExpected'],
    ...groups.map((group, from) => [group.name, group.sites, group.uncrawled, ...cells[from]!, group.ei, null]),
    [
      '(all)',
      all('sites'),
      all('uncrawled'),
      ...groups.map((_, to) => sum(cells.map((row) => row[to]!))),
      ei,
      expected,
    ],
  ]
}
