// Which pages or sites an export holds.
import { InputError } from '../../shared/errors'
import type { FieldState, Level } from '../../shared/fields'
import { DEFAULT_FILTER, type Condition, type Filter } from '../../shared/filter'
import type { ExportRequest } from '../../shared/formats'
import { NODE_STATES } from '../../shared/model'
import type { Analysis } from '../analysis/analysis'
import { fieldsOf } from '../analysis/field-set'
import { computeFiltered, matching, matchingSites } from '../analysis/filter'
import type { Export } from './export'

export async function select(
  analysis: Analysis,
  given: ExportRequest,
): Promise<Pick<Export, 'request' | 'ids' | 'siteIds'>> {
  const filter = await filterOf(analysis, given)
  const request = { ...given, filter }
  if (filter) await computeFiltered(analysis, filter)
  if (!request.sites) return { request, ids: [...analysis.ids(filter && matching(analysis, filter))], siteIds: null }
  const { sites, graph } = analysis
  const chosen = filter ? matchingSites(analysis, filter) : sites.has
  const ids = [...analysis.ids()].filter((id) => chosen[graph.site[id]!])
  return { request, ids, siteIds: sites.ids.filter((site) => chosen[site]) }
}

async function filterOf(
  analysis: Analysis,
  { filter, match, where = [], sites }: ExportRequest,
): Promise<Filter | undefined> {
  if (match === undefined && !where.length) return filter
  const base = filter ?? { ...DEFAULT_FILTER, states: [...NODE_STATES] }
  const conditions = [...(base.conditions ?? [])]
  for (const text of where) conditions.push(await readCondition(analysis, sites ? 'sites' : 'pages', text))
  return { ...base, match: match ?? base.match, conditions }
}

/** `FIELD=A|B`, `FIELD>=N` or `FIELD<=N`. `site.FIELD` and `page.FIELD` test the other level. */
async function readCondition(analysis: Analysis, own: Level, text: string): Promise<Condition> {
  const [, owner, name, sign, wanted] =
    /^(?:(site|page)\.)?([^<>=]+)([<>]?=)(.*)$/s.exec(text)?.map((part) => part?.trim()) ?? []
  if (!name || wanted === undefined) {
    throw new InputError(`"${text}" is no condition. Write FIELD=VALUE, FIELD>=NUMBER or FIELD<=NUMBER.`)
  }
  const level = owner ? (`${owner}s` as Level) : own
  const info = fieldsOf(analysis).named(level, name)
  const tested = { level, field: info.id }
  if (sign === '=' && info.type === 'text') return { ...tested, words: wanted }
  if (sign === '=' && info.type === 'category')
    return { ...tested, values: await valuesNamed(analysis, level, info, wanted) }
  if (info.valueType !== 'int' && info.valueType !== 'double') {
    throw new InputError(`${info.label} is no number, so "${text}" cannot be tested.`)
  }
  const number = wanted ? Number(wanted) : NaN
  if (!Number.isFinite(number)) throw new InputError(`"${wanted}" is no number, in "${text}".`)
  return { ...tested, ...(sign !== '<=' && { min: number }), ...(sign !== '>=' && { max: number }) }
}

/** A value that nothing has is refused, as it is probably misspelt. An empty one stands for no value. */
async function valuesNamed(
  analysis: Analysis,
  level: Level,
  { id, label }: FieldState,
  wanted: string,
): Promise<Condition['values']> {
  const fields = fieldsOf(analysis)
  await fields.compute(level, [id])
  const known = fields
    .categories(level, id, level === 'sites' ? analysis.sites.ids : analysis.ids())
    .map(({ value }) => value)
  return wanted.split('|').flatMap((part) => {
    const found = known.filter((value) => String(value ?? '').toLowerCase() === part.trim().toLowerCase())
    if (found.length || !part.trim()) return found
    const some = known
      .filter((value) => value !== null)
      .slice(0, 10)
      .join(', ')
    throw new InputError(`None of the ${level} has the ${label} "${part.trim()}".${some && ` There is ${some}.`}`)
  })
}
