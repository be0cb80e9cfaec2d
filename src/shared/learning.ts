// A code learnt from examples.
import { z } from 'zod'
import type { CorpusEdit } from './corpus'
import { count } from './format'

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

/** The examples as an edit of the corpus, and the rest as suggestions. */
export function toSave(learnt: Learnt, rows: LearntRow[]): { coding: CorpusEdit; suggestions: SaveLearnt } {
  const values = rows.filter((row) => !row.predicted).map(({ url, label }): [string, string] => [url, label])
  const predictions = rows
    .filter((row) => row.predicted)
    .map(({ url, label, confidence }) => ({ url, value: label, confidence }))
  return { coding: { kind: 'code', on: 'page', name: learnt.name, values }, suggestions: { learnt, predictions } }
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`

export function accuracyNote({ accuracy, labels }: Learnt): string {
  if (accuracy === null) return 'The accuracy is unknown, since a value has only one example.'
  const examples = labels.reduce((sum, label) => sum + label.examples, 0)
  return `Right for ${percent(accuracy)} of the ${count(examples)} examples, each held out in cross-validation.`
}

export interface LearntRow {
  url: string
  label: string
  confidence: number
  /** False for an example. */
  predicted: boolean
  /** The words that decided. */
  words: string
}
