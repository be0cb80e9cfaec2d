// Which nodes the graph, the table and a filtered export show.
import { z } from 'zod'
import { nodeId } from './api/call'
import { fieldId, levelSchema, showValue, type FieldInfo, type Level } from './fields'
import { MAX_MATCH } from './match'
import { NODE_STATES, STATE_NAMES, type NodeState } from './model'

const range = z.object({ min: z.number().nullable(), max: z.number().nullable() })
export type Range = z.infer<typeof range>

export const SCORES = ['textinfo', 'hyperinfo', 'information'] as const

/** A test of one field: a range for a number, a choice of values for a category, or words for a text. */
const conditionSchema = z.object({
  /** Pages pass a test of sites if their site does, and a site passes a test of pages if one of its pages does. */
  level: levelSchema,
  field: fieldId,
  min: z.number().optional(),
  max: z.number().optional(),
  /** Null stands for no value. */
  values: z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])).optional(),
  words: z.string().max(1000).optional(),
})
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
  return describeFilter(filter, level).length > 0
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
  const named = (state: NodeState): string => STATE_NAMES[state].toLowerCase()
  const phrases = [
    within?.label,
    states &&
      states.toSorted().join() !== usual.toSorted().join() &&
      `states: ${states.map(named).join(', ') || 'none'}`,
    site !== null && `site ${site}`,
    text.trim() && `title or address has “${text.trim()}”`,
    match?.trim() && `text matches ${match.trim()}`,
    describeRange('depth', depth),
    describeRange(score.measure.toUpperCase(), score),
    ...activeConditions(filter).map((condition) => {
      const { field, values, words } = condition
      const info = infoOf(condition.level, field)
      const owner = condition.level === level ? '' : condition.level === 'sites' ? 'site’s ' : 'a page’s '
      const name = owner + (info?.label ?? field.replace(/^code:/, ''))
      const shown = values?.map((value) => (value === null ? 'none' : info ? showValue(info, value) : String(value)))
      if (shown) return `${name}: ${shown.join(' or ') || 'nothing'}`
      return words?.trim() ? `${name} has “${words.trim()}”` : describeRange(name, condition)
    }),
  ]
  return phrases.filter((phrase): phrase is string => Boolean(phrase))
}

function describeRange(name: string, { min = null, max = null }: Partial<Range>): string | null {
  if (min !== null && max !== null) return `${name} from ${min} to ${max}`
  return min !== null ? `${name} at least ${min}` : max !== null ? `${name} at most ${max}` : null
}
