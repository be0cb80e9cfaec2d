// Long work. Each job runs on a thread of its own, with progress and cancel.
import { z } from 'zod'
import { exportSchema } from '../formats'
import type { SeedList } from '../seeds'
import { learnJobs, textJobs } from './answers'
import { archivesJobs } from './archives'
import { call, nothing } from './call'
import { changesJobs } from './changes'
import { corpusJobs, sitesJobs } from './corpus'
import { networkJobs } from './network'
import { rankingJobs } from './ranking'
import { reportsJobs } from './reports'

export const exportJobs = {
  /** Returns warnings. */
  export: call(exportSchema).returns<string[]>(),
}

export const seedJobs = {
  'seeds.read': call(z.string()).returns<SeedList>(),
  'seeds.readFile': call(z.object({ path: z.string() })).returns<SeedList>(),
}

export const fileJobs = {
  /** Returns warnings about the crawl file itself. */
  'file.inspect': call(nothing).returns<string[]>(),
}

export const jobCalls = {
  ...fileJobs,
  ...seedJobs,
  ...corpusJobs,
  ...sitesJobs,
  ...networkJobs,
  ...exportJobs,
  ...rankingJobs,
  ...textJobs,
  ...learnJobs,
  ...reportsJobs,
  ...archivesJobs,
  ...changesJobs,
}
export type JobCalls = typeof jobCalls
