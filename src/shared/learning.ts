// A code learnt from examples.
import { z } from 'zod'

/** The words that tell one value of a code, heaviest first. The best has the weight 1. */
const goalSchema = z.array(z.tuple([z.string(), z.number()]))
export type Goal = z.infer<typeof goalSchema>

/** What the crawl file keeps of a learning, under the note `learnt:NAME`. */
export const learntSchema = z.object({
  name: z.string().min(1).max(200),
  /** The share of examples that come out right when they are held out. Null with too few to hold any out. */
  accuracy: z.number().nullable(),
  labels: z.array(
    z.object({
      label: z.string(),
      examples: z.number(),
      /** How many of them come out right when held out. */
      right: z.number(),
      words: goalSchema,
    }),
  ),
})
export type Learnt = z.infer<typeof learntSchema>

export const saveLearntSchema = z.object({
  learnt: learntSchema,
  predictions: z.array(z.object({ url: z.string(), value: z.string(), confidence: z.number() })),
})
export type SaveLearnt = z.infer<typeof saveLearntSchema>
