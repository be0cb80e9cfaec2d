// Long work. Each job runs on a thread of its own, with progress and cancel.
import { exportSchema } from '../formats'
import { archivesJobs } from './archives'
import { call } from './call'
import { rankingJobs } from './ranking'
import { reportsJobs } from './reports'

export const exportJobs = {
  /** Returns warnings. */
  export: call(exportSchema).returns<string[]>(),
}

export const jobCalls = { ...exportJobs, ...rankingJobs, ...reportsJobs, ...archivesJobs }
export type JobCalls = typeof jobCalls
