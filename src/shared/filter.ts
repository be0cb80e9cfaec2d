// Which nodes the graph, the table and a filtered export show.
import { z } from 'zod'
import { nodeId } from './api/call'
import { NODE_STATES } from './model'

const range = z.object({ min: z.number().nullable(), max: z.number().nullable() })
export type Range = z.infer<typeof range>

export const SCORES = ['textinfo', 'hyperinfo', 'information'] as const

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
    ])
    .nullable(),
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

export function isFiltered({ text, states, site, depth, score, within }: Filter): boolean {
  const limits = [site, within, depth.min, depth.max, score.min, score.max]
  return text !== '' || states.join() !== DEFAULT_FILTER.states.join() || limits.some((limit) => limit !== null)
}
