import { z } from 'zod'
import { lensSchema } from './lens'
import { wholeNumber } from './settings'

export const MAX_K = 6
export const MAX_QUERY = 10_000

const error = 'must be a number from 0 up to, but not including, 1'
const factor = z.number({ error }).min(0, { error }).lt(1, { error })

export const scoringSchema = z.object({
  query: z.string().max(MAX_QUERY, { error: `must have at most ${MAX_QUERY} characters` }),
  fIn: factor,
  fOut: factor,
  k: wholeNumber(1, MAX_K),
  /** HYPERINFO follows no menu link. Absent unless chosen, so that the scoring of a released file reads as it did. */
  skipMenus: z.boolean().optional(),
  ...lensSchema.partial().shape,
})
export type Scoring = z.infer<typeof scoringSchema>
export type Factors = Pick<Scoring, 'fIn' | 'fOut' | 'k'>

export const PRESETS = {
  default: { name: 'Default', factors: { fIn: 0.2, fOut: 0.3, k: 2 } },
  'marchiori-1997': { name: 'Marchiori 1997', factors: { fIn: 0, fOut: 0.75, k: 1 } },
} as const satisfies Record<string, { name: string; factors: Factors }>

export const DEFAULT_SCORING: Scoring = { query: '', ...PRESETS.default.factors }

/** An interval this narrow is called exact. */
export const EXACT = 1e-9

export const RELEVANCE_PARTS = ['text', 'anchors', 'incoming', 'outgoing'] as const
export type RelevancePart = (typeof RELEVANCE_PARTS)[number]

export const PART_NAMES: Record<RelevancePart, string> = {
  text: 'Own text',
  anchors: 'What links say',
  incoming: 'Pages that lead here',
  outgoing: 'Pages it leads to',
}
