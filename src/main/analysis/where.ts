// Reads the conditions of `--where` into a filter.
import { InputError } from '../../shared/errors'
import { isQuantity, type FieldInfo, type FieldValue, type Level } from '../../shared/fields'
import { DEFAULT_FILTER, type FieldTest, type Filter } from '../../shared/filter'
import { NODE_STATES } from '../../shared/model'
import { spanOf } from '../../shared/period'
import type { Analysis } from './analysis'
import { fieldsOf } from './field-set'
import { LINK_FIELDS } from './fields/links'

/** `site.`, `page.` and `link.` before a field say whose it is. */
const CONDITION = /^(?:(site|page|link)\.)?([^<>=]+)([<>]=?|=)(.*)$/s

export interface Narrowing {
  filter?: Filter | undefined
  match?: string | undefined
  where?: string[] | undefined
}

/** `filter`, with what `match` and `where` add to it. */
export async function filterOf(
  analysis: Analysis,
  own: Level,
  { filter, match, where = [] }: Narrowing,
): Promise<Filter | undefined> {
  if (match === undefined && !where.length) return filter
  const base = filter ?? { ...DEFAULT_FILTER, states: [...NODE_STATES] }
  const [conditions, links] = [[...(base.conditions ?? [])], [...(base.links ?? [])]]
  const fields = fieldsOf(analysis)
  for (const text of where) {
    const [, owner, name, sign, wanted] = CONDITION.exec(text)?.map((part) => part?.trim()) ?? []
    if (!name || !sign || wanted === undefined) {
      throw new InputError(`"${text}" is no condition. Write FIELD=VALUE, FIELD>=NUMBER or FIELD<=NUMBER.`)
    }
    if (owner === 'link') {
      const info = linkField(own, name)
      const known = (): FieldValue[] => (info.names ? [...Object.keys(info.names), null] : [true, false])
      links.push(testOf(info, { text, sign, wanted, things: 'links' }, known))
      continue
    }
    const level = owner ? (`${owner}s` as Level) : own
    const info = fields.named(level, name)
    await fields.compute(level, [info.id])
    const known = (): FieldValue[] =>
      fields
        .categories(level, info.id, level === 'sites' ? analysis.sites.ids : analysis.ids())
        .map(({ value }) => value)
    conditions.push({ level, ...testOf(info, { text, sign, wanted, things: level }, known) })
  }
  return { ...base, match: match ?? base.match, conditions, ...(links.length > 0 && { links }) }
}

function linkField(level: Level, name: string): FieldInfo {
  const found = LINK_FIELDS[level].find(({ id }) => id.toLowerCase() === name.toLowerCase())
  if (found) return found
  const names = LINK_FIELDS[level].map(({ id }) => id).join(', ')
  throw new InputError(`The links between ${level} have no field "${name}". They have ${names}.`)
}

interface Typed {
  text: string
  sign: string
  wanted: string
  things: string
}

function testOf(info: FieldInfo, typed: Typed, known: () => FieldValue[]): FieldTest {
  const { text, sign, wanted } = typed
  const field = info.id
  if (sign === '=' && info.type === 'text') return { field, words: wanted }
  if (sign === '=' && (!isQuantity(info) || !wanted || wanted.includes('|')))
    return { field, values: valuesNamed(info, typed, known()) }
  if (info.type !== 'date' && info.valueType !== 'int' && info.valueType !== 'double') {
    throw new InputError(`${info.label} is no number, so "${text}" cannot be tested.`)
  }
  const { first, last, step } = rangeOf(info, typed)
  if (sign === '=') return { field, min: first, max: last }
  if (sign.startsWith('>')) return { field, min: sign === '>' ? last + step : first }
  return { field, max: sign === '<' ? first - step : last }
}

/** One value, `A..B`, or all the days of a period. `step` leads to the next value outside it. */
function rangeOf({ type, valueType }: FieldInfo, { text, wanted }: Typed): Record<'first' | 'last' | 'step', number> {
  if (type === 'date') {
    const span = spanOf(wanted)
    if (span && span.from < span.to && Number.isFinite(span.from))
      return { first: span.from, last: span.to - 1, step: 1 }
    throw new InputError(`"${wanted}" is no date such as 2009, 2009-05-01 or 2005..2009, in "${text}".`)
  }
  const ends = wanted.split('..').map((end) => (end.trim() ? Number(end) : NaN))
  if (ends.length > 2 || !ends.every(Number.isFinite)) throw new InputError(`"${wanted}" is no number, in "${text}".`)
  const [first, last] = [ends[0]!, ends.at(-1)!]
  const isWhole = valueType === 'int' && ends.every(Number.isInteger)
  return { first, last, step: isWhole ? 1 : Math.max(Math.abs(last) * Number.EPSILON, Number.MIN_VALUE) }
}

/** A value that nothing has is refused, as it is probably misspelt. An empty one stands for no value. */
function valuesNamed({ label, names }: FieldInfo, { wanted, things }: Typed, known: FieldValue[]): FieldValue[] {
  return wanted.split('|').flatMap((part) => {
    const isNamed = (text?: string): boolean => text?.toLowerCase() === part.trim().toLowerCase()
    const found = known.filter((value) => isNamed(String(value ?? '')) || isNamed(names?.[String(value)]))
    if (found.length || !part.trim()) return found
    const some = known
      .filter((value) => value !== null)
      .slice(0, 10)
      .join(', ')
    throw new InputError(`None of the ${things} has the ${label} "${part.trim()}".${some && ` There is ${some}.`}`)
  })
}
