import { z } from 'zod'
import { call } from './call'

export const rankingJobs = {
  /** Returns warnings. */
  'score.graph': call(z.object({ path: z.string(), output: z.string() })).returns<string[]>(),
}
export const rankingAppCalls = {}
