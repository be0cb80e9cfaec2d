import type { ArgsOf, Handlers, ResultOf } from '../../../shared/api/call'
import type { JobCalls } from '../../../shared/api/jobs'
import type { Job } from '../../../shared/job'

/** A job's file is named for the part of its name before the dot, and is loaded only when it is needed. */
const MODULES = import.meta.glob<Handlers<JobCalls, Job>>('./*.job.ts', { import: 'default' })

/** Does a job on the calling thread. */
export async function doJob<Name extends keyof JobCalls>(
  name: Name,
  args: ArgsOf<JobCalls[Name]>,
  job: Job,
): Promise<ResultOf<JobCalls[Name]>> {
  const handlers = await MODULES[`./${name.split('.')[0]}.job.ts`]!()
  return handlers[name](job, args)
}
