// The fields that colour and size a scene, and each thing's values in them.
import { CATEGORIES, TRAP } from '../../shared/map/colours'
import { isQuantity, showValue, type FieldState, type FieldValue, type Level } from '../../shared/fields'
import type { Look } from '../../shared/map/layout'
import type { SceneField, SceneNode } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { fieldsOf } from '../analysis/field-set'
import { bestOfSite, numbersOf, type Column, type LiveField } from '../analysis/fields/field'
import { PAGE } from '../store/records'
import type { CategoryColours } from './category-colours'

/** With this many sites crawled, it is their communities that a map of pages is about. */
export const MANY_SITES = 10
/** The communities of more pages than this are worked out only when they are asked for. */
const MANY_PAGES = 30_000
/** A code of whole numbers that all lie between these is taken for years. */
const YEARS = { from: 1500, to: 2100 }
export const SCORES = new Set(['textinfo', 'hyperinfo', 'hyperinfoMax', 'information', 'relevance', 'start'])

const HOLES: LiveField = {
  id: 'holes',
  label: 'Black holes',
  about: '',
  type: 'number',
  valueType: 'int',
  pages:
    ({ graph: { hole, flags }, measures: { loop } }) =>
    (id) =>
      hole[id] ? TRAP.blackHole : flags[id]! & PAGE.selfLink ? TRAP.selfLink : loop[id] ? TRAP.loop : TRAP.none,
  sites: bestOfSite,
}

/** A field, and the level at which it is read. Pages can show a field of their sites. */
export interface Choice {
  level: Level
  id: string
}

export function colourChoice(
  analysis: Analysis,
  { level, colouring }: Pick<Look, 'level' | 'colouring'>,
  growing = false,
): Choice {
  const chosen = colouring === HOLES.id ? { level, id: colouring } : choice(analysis, level, colouring)
  if (chosen) return chosen
  const { scores, graph, reader, lens } = analysis
  if (level === 'sites' && lens.links.join() === 'embed' && !analysis.sites.inherited) return { level, id: 'service' }
  if ((scores?.scoring ?? reader.scoring()).query.trim()) return { level, id: 'information' }
  if (
    level === 'sites' ||
    (graph.siteNames.length >= MANY_SITES && analysis.sites.pages.filter(Boolean).length >= MANY_SITES)
  )
    return { level: 'sites', id: 'community' }
  return { level, id: growing || graph.size > MANY_PAGES ? 'depth' : 'community' }
}

export function sizeChoice(analysis: Analysis, { level, size }: Pick<Look, 'level' | 'size'>): Choice | null {
  return size === 'none' ? null : (choice(analysis, level, size) ?? { level, id: 'visibility' })
}

function choice(analysis: Analysis, drawn: Level, id: string | null): Choice | undefined {
  const level = [drawn, 'sites' as const].find((tried) => id && fieldsOf(analysis).info(tried, id))
  return level && { level, id: id! }
}

/** Whose values the things of a scene have. */
export interface Members {
  level: Level
  things: number
  /** By node id, or for sites by site id: the position of the thing that stands for it, or -1. */
  standIn: Int32Array
}

export interface Painted {
  field: SceneField
  values: SceneNode['colour'][]
}

function read(analysis: Analysis, { level, id }: Choice, drawn: Level): { column: Column; info: FieldState } {
  const fields = fieldsOf(analysis)
  const isHoles = id === HOLES.id
  const own = isHoles ? HOLES[level]!(analysis, HOLES) : fields.column(level, id)
  const info = isHoles ? { ...HOLES, costly: false, pending: false, caveat: null } : fields.info(level, id)!
  return { info, column: level === drawn ? own : (node) => own(analysis.graph.site[node]!) }
}

/** Rounding keeps a node out of the next batch when its score has hardly moved. */
const rounded = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(4)))

export function valueOfNode(analysis: Analysis, chosen: Choice, id: number): SceneNode['colour'] {
  const { column, info } = read(analysis, chosen, 'pages')
  const value = column(id)
  return value === null ? null : isQuantity(info) ? rounded(numbersOf(column)(id)) : categoryName(info, value)
}

/** Two communities may have been given one name, and must not become one category. */
function categoryName(info: FieldState, value: FieldValue): string {
  const name = showValue(info, value)
  const isShared =
    info.id === 'community' && Object.values(info.names ?? {}).filter((other) => other === name).length > 1
  return isShared ? `${name} (${value})` : name
}

export interface Colouring {
  colours: CategoryColours
  /** A running crawl's categories are not worth remembering. */
  growing: boolean
}

export function paintedBy(analysis: Analysis, chosen: Choice, members: Members, colouring: Colouring): Painted {
  const { level, id } = chosen
  const { column, info } = read(analysis, chosen, members.level)
  const { label, pending, caveat } = info
  const subject = subjectOf(analysis, info, level, members.level)
  const field = { id, label, subject, pending, caveat, extent: null, unit: null, categories: null, namesGroups: false }
  if (isQuantity(info)) {
    const { values, extent } = bestOf(members, numbersOf(column), info.lowIsBest ? -1 : 1)
    const areYears = info.code && info.valueType === 'int' && extent && extent[0] >= YEARS.from && extent[1] <= YEARS.to
    return { values, field: { ...field, extent, unit: info.type === 'date' ? 'date' : areYears ? 'year' : null } }
  }
  const names = new Map<FieldValue, string | null>([[null, null]])
  const nameOf = (value: FieldValue): string | null => {
    if (!names.has(value)) names.set(value, categoryName(info, value))
    return names.get(value)!
  }
  const found = fieldsOf(analysis).categories(level, id, level === 'sites' ? analysis.sites.ids : analysis.ids())
  // Communities are numbered by size already. One alone is not worth a colour.
  if (id === 'community') found.sort((a, b) => Number(a.value) - Number(b.value))
  const largest = found
    .flatMap(({ value, count }) => (id === 'community' && count === 1 ? [] : (value ?? [])))
    .slice(0, CATEGORIES.light.length)
  const colours = coloursOf(analysis, chosen, largest, colouring.colours, !colouring.growing && !pending)
  const categories = largest.map((value, i) => ({ name: nameOf(value)!, colour: colours[i]! }))
  const namesGroups = id === 'community' && largest.some((value) => nameOf(value) !== String(value))
  return { values: commonestOf(members, column).map(nameOf), field: { ...field, categories, namesGroups } }
}

function coloursOf(
  analysis: Analysis,
  { level, id }: Choice,
  values: FieldValue[],
  colours: CategoryColours,
  final: boolean,
): number[] {
  if (id !== 'community') return colours.ofCategories(id, values.map(String), final)
  if (level === 'pages') return [...values.keys()]
  const { sites, graph, lens } = analysis
  const byCitations = sites.ids.toSorted((a, b) => sites.visibility[b]! - sites.visibility[a]!)
  const groups = Map.groupBy(byCitations, fieldsOf(analysis).column(level, id))
  const communities = values.map((value) => groups.get(value)!.map((site) => graph.siteNames[site]!))
  return colours.ofCommunities(Object.values(lens).join(' '), communities, final)
}

function subjectOf({ scores }: Analysis, { id }: FieldState, level: Level, drawn: Level): string {
  if (level !== drawn) return 'of each page’s site'
  if (id === 'depth') return 'in clicks from a seed'
  if (id === 'visibility') return level === 'sites' ? 'as citing sites' : 'as pages that link here'
  if (!SCORES.has(id)) return ''
  const query = scores?.scoring.query.trim()
  return `${query ? `for “${query}”` : 'by amount of text'}${level === 'sites' ? ', of the best page' : ''}`
}

/** The nodes are read in order, as the members of a group lie far apart. */
export function bestOf(
  { things, standIn }: Omit<Members, 'level'>,
  valueOf: (id: number) => number,
  sign: number,
): { values: (number | null)[]; extent: SceneField['extent'] } {
  const tops = new Float64Array(things).fill(-Infinity)
  let [least, most] = [Infinity, -Infinity]
  for (let id = 0; id < standIn.length; id++) {
    const at = standIn[id]!
    if (at < 0) continue
    const value = valueOf(id)
    if (sign * value > tops[at]!) tops[at] = sign * value
    if (value < least) least = value
    if (value > most) most = value
  }
  const values = Array.from(tops, (top) => (top === -Infinity ? null : rounded(sign * top)))
  return { values, extent: least <= most ? [rounded(least), rounded(most)] : null }
}

function commonestOf({ things, standIn }: Members, column: Column): FieldValue[] {
  const leading: FieldValue[] = Array.from({ length: things }, () => null)
  const counts: (Map<FieldValue, number> | undefined)[] = []
  for (let id = 0; id < standIn.length; id++) {
    const at = standIn[id]!
    const value = at < 0 ? null : column(id)
    if (value === null) continue
    // Most things stand for one node, and need no count.
    if (leading[at] === null) {
      leading[at] = value
      continue
    }
    const own = (counts[at] ??= new Map([[leading[at]!, 1]]))
    own.set(value, (own.get(value) ?? 0) + 1)
    if (own.get(value)! > own.get(leading[at]!)!) leading[at] = value
  }
  return leading
}
