// The links between groups of sites, and Krackhardt and Stern's E-I index.
import type { Group, GroupMatrix } from '../../shared/api/corpus'
import { InputError } from '../../shared/errors'
import { codeFieldId, type FieldState } from '../../shared/fields'
import { COMMUNITY } from '../../shared/network'
import type { Analysis } from '../analysis/analysis'
import { fieldsOf } from '../analysis/field-set'
import { eiIndex, expectedEi, sum } from '../graph/mixing'

/** More would not fit a screen or a page. */
export const MOST_GROUPS = 16

export const byName = new Intl.Collator('en', { numeric: true }).compare

/** A code of sites in any letter case, or else a field such as `community`, which null also means. */
export function findGroupField(analysis: Analysis, code: string | null): FieldState | undefined {
  const fields = fieldsOf(analysis).list('sites')
  if (code === null || code === COMMUNITY) return fields.find(({ id }) => id === COMMUNITY)
  const withId = (wanted: string): FieldState | undefined =>
    fields.find(({ id }) => id === wanted) ?? fields.find(({ id }) => id.toLowerCase() === wanted.toLowerCase())
  const field = withId(codeFieldId(code)) ?? withId(code)
  return field?.code || field?.type === 'category' ? field : undefined
}

/** The same, with its values worked out. */
export async function groupField(analysis: Analysis, code: string | null): Promise<FieldState> {
  const field = findGroupField(analysis, code)
  if (!field) {
    const names = analysis.graph.corpus.codeNames()
    const known = names.length ? `The codes are ${names.join(', ')}.` : 'There are no codes yet.'
    throw new InputError(`No site has the code “${code}”. ${known}`)
  }
  await fieldsOf(analysis).compute('sites', [field.id])
  return field
}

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
  edges: Iterable<{ source: number; target: number; weight?: number }>,
): Grouped {
  const members = Map.groupBy(sites.values(), ({ group }) => group)
  const leftOut = { sites: members.get(null)?.length ?? 0, edges: 0 }
  members.delete(null)
  const names = ([...members.keys()] as string[]).sort(
    (a, b) => members.get(b)!.length - members.get(a)!.length || byName(a, b),
  )
  const size = Math.min(names.length, MOST_GROUPS)
  const others = names.length > size ? `${names.length - size + 1} other groups` : null
  const kept = others ? size - 1 : size
  const shown = names.slice(0, kept).sort(byName)
  const places = new Map(names.map((name, i) => [name, i < kept ? shown.indexOf(name) : kept]))

  const cells = Array.from({ length: size }, () => Array.from({ length: size }, () => 0))
  const internal = new Float64Array(size)
  for (const { source, target, weight = 1 } of edges) {
    const [from, to] = [sites.get(source)?.group, sites.get(target)?.group]
    if (from === undefined || to === undefined) continue
    if (from === null || to === null) {
      leftOut.edges++
      continue
    }
    cells[places.get(from)!]![places.get(to)!]! += weight
    if (from === to) internal[places.get(from)!]! += weight
  }

  const groups = (others ? [...shown, others] : shown).map((name, place): Group => {
    const own = (place < kept ? [name] : names.slice(kept)).flatMap((group) => members.get(group)!)
    const uncrawled = own.filter(({ isCrawled }) => !isCrawled).length
    return { name, sites: own.length, uncrawled, ei: eiIndex(internal[place]!, sum(cells[place]!)) }
  })
  const total = sum(cells.flat())
  const expected = total ? expectedEi(names.map((name) => members.get(name)!.length)) : null
  return {
    matrix: { groups, cells, ei: eiIndex(sum(internal), total), expected, leftOut, others },
    placeOf: (site) => places.get(sites.get(site)?.group as string),
  }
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
