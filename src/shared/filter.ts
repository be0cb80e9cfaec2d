// Which nodes the graph, the table and a filtered export show.
import { z } from 'zod'
import { nodeId } from './api/call'
import { dayOf, fieldId, levelSchema, showValue, type FieldInfo, type Level } from './fields'
import { MAX_MATCH } from './match'
import { NODE_STATES, STATE_NAMES, type NodeState } from './model'

const range = z.object({ min: z.number().nullable(), max: z.number().nullable() })
export type Range = z.infer<typeof range>

export const SCORES = ['textinfo', 'hyperinfo', 'information'] as const

/** A test of one field: a range for a number or a date (in milliseconds), a choice of values for a category, or words for a text. */
const testSchema = z.object({
  field: fieldId,
  min: z.number().optional(),
  max: z.number().optional(),
  /** Null stands for no value. */
  values: z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])).optional(),
  words: z.string().max(1000).optional(),
})
export type FieldTest = z.infer<typeof testSchema>

/** Pages pass a test of sites if their site does, and a site passes a test of pages if one of its pages does. */
const conditionSchema = testSchema.extend({ level: levelSchema })
export type Condition = z.infer<typeof conditionSchema>

export const filterSchema = z.object({
  /** Words that the title or the address must have. */
  text: z.string().max(1000),
  states: z.array(z.enum(NODE_STATES)),
  site: z.string().nullable(),
  depth: range,
  score: range.extend({ measure: z.enum(SCORES) }),
  /** A set of nodes that stands in for the choice of states. */
  within: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('neighbourhood'), label: z.string(), node: nodeId, clicks: z.number().int().min(1) }),
      z.object({ kind: z.literal('hole'), label: z.string(), hole: z.number().int() }),
      z.object({ kind: z.literal('nodes'), label: z.string(), nodes: z.array(nodeId) }),
      z.object({ kind: z.literal('sites'), label: z.string(), sites: z.array(z.string()) }),
    ])
    .nullable(),
  // The rest are absent from the filters that earlier releases saved.
  /** The choice of states for a graph of sites. Without one it has all. */
  siteStates: z.array(z.enum(NODE_STATES)).optional(),
  /** Words, phrases and operators that the text of a page must fit. */
  match: z.string().max(MAX_MATCH).optional(),
  conditions: z.array(conditionSchema).max(50).optional(),
  /** Tests of the fields of links, which leave out edges and no node. */
  links: z.array(testSchema).max(50).optional(),
})
export type Filter = z.infer<typeof filterSchema>

export const DEFAULT_FILTER: Filter = {
  text: '',
  states: ['fetched', 'redirect', 'dead', 'failed'],
  site: null,
  depth: { min: null, max: null },
  score: { measure: 'information', min: null, max: null },
  within: null,
}

export function isFiltered(filter: Filter, level: Level = 'pages'): boolean {
  const showsMore = level === 'pages' && filter.states.length > DEFAULT_FILTER.states.length
  return showsMore || describeFilter(filter, level).length > 0
}

/** A condition that is still being filled in lets everything through. */
export function activeConditions({ conditions = [] }: Filter): Condition[] {
  return conditions.filter(
    ({ min, max, values, words }) => min !== undefined || max !== undefined || values || words?.trim(),
  )
}

/** A phrase for each thing that the filter does beyond the default. `infoOf` gives the fields their labels. */
export function describeFilter(
  filter: Filter,
  level: Level,
  infoOf: (level: Level, field: string) => FieldInfo | undefined = () => undefined,
): string[] {
  const { text, site, depth, score, within, match } = filter
  const [states, usual] = level === 'pages' ? [filter.states, DEFAULT_FILTER.states] : [filter.siteStates, NODE_STATES]
  const phrases = [
    within?.label,
    states && states.toSorted().join() !== usual.toSorted().join() && describeStates(states, level),
    site !== null && `site ${site}`,
    text.trim() && `title or address has “${text.trim()}”`,
    match?.trim() && `text matches ${match.trim()}`,
    describeRange('depth', depth),
    describeRange(score.measure.toUpperCase(), score),
    ...activeConditions(filter).map((condition) => {
      const info = infoOf(condition.level, condition.field)
      const owner = condition.level === level ? '' : condition.level === 'sites' ? 'site’s ' : 'a page’s '
      return describeTest(owner + (info?.label ?? condition.field.replace(/^code:/, '')), condition, info)
    }),
    ...(filter.links ?? [])
      .filter(({ field }) => level === 'pages' || field !== 'context')
      .map((test) => describeTest(`a link’s ${test.field}`, test)),
  ]
  return phrases.filter((phrase): phrase is string => Boolean(phrase))
}

/** By what is chosen or by what is left out, whichever is shorter. All states together need no word. */
function describeStates(states: readonly NodeState[], level: Level): string | null {
  const things = level === 'pages' ? 'addresses' : 'sites'
  const named = (some: readonly NodeState[]): string =>
    some.map((state) => STATE_NAMES[state].toLowerCase()).join(' or ')
  const others = NODE_STATES.filter((state) => !states.includes(state))
  if (!others.length) return null
  if (!states.length) return `no ${things}`
  return others.length < states.length ? `without ${named(others)} ${things}` : `only ${named(states)} ${things}`
}

function describeTest(name: string, test: FieldTest, info?: FieldInfo): string | null {
  const { values, words } = test
  const shown = values?.map((value) => (value === null ? 'none' : info ? showValue(info, value) : String(value)))
  if (shown) return `${name}: ${shown.join(' or ') || 'nothing'}`
  if (words?.trim()) return `${name} has “${words.trim()}”`
  return describeRange(name, test, info?.type === 'date')
}

function describeRange(name: string, { min = null, max = null }: Partial<Range>, isDate = false): string | null {
  const [from, to] = [min, max].map((end) => (isDate && end !== null ? dayOf(end) : end))
  if (min !== null && max !== null) return `${name} from ${from} to ${to}`
  if (min !== null) return `${name} ${isDate ? 'from' : 'at least'} ${from}`
  return max !== null ? `${name} ${isDate ? 'until' : 'at most'} ${to}` : null
}
