// Crawls that the window visits again at an interval. They are kept with the application's settings and not in the
// crawl file, so that opening a colleague's file never starts a robot.
import { z } from 'zod'

const outcomeSchema = z.object({
  at: z.number(),
  /** The visit's own file. Null if it failed. */
  path: z.string().nullable(),
  text: z.string(),
  /** It found changes or failed, and the researcher has not looked at that yet. */
  isNews: z.boolean(),
})
export type Outcome = z.infer<typeof outcomeSchema>

export const repeatSchema = z.object({
  /** The crawl on which Repeat was chosen. */
  first: z.string(),
  /** The last visit that was finished, which the next one is compared with. */
  latest: z.string(),
  /** Milliseconds. 0 once the repeating has been ended. */
  every: z.number().min(0),
  nextAt: z.number(),
  /** The researcher's script, if the visits run one. */
  script: z.string().optional(),
  /** The researcher agreed that an archive's sites are visited on today's web. */
  live: z.boolean().optional(),
  /** The newest first. */
  outcomes: z.array(outcomeSchema),
})
export type Repeat = z.infer<typeof repeatSchema>

export const repeatsSchema = z.array(repeatSchema).catch([])

/** Every crawl file that belongs to a series, the newest first. */
export function filesOf({ first, latest, outcomes }: Repeat): string[] {
  return [...new Set([latest, ...outcomes.flatMap(({ path }) => path ?? []), first])]
}
