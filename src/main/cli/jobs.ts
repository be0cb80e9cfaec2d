import type { ArgsOf, ResultOf } from '../../shared/api/call'
import type { JobCalls } from '../../shared/api/jobs'
import { count } from '../../shared/format'
import { doJob, progressReporter, type Job } from '../api'
import { scoringOf, type Options } from './options'
import { clearProgress, interrupt, showProgress } from './terminal'

/** Does a job with a progress line. `options` may hold scoring options. */
export async function job<Name extends keyof JobCalls>(
  name: Name,
  args: ArgsOf<JobCalls[Name]>,
  file: Job['file'],
  options: Options = {},
): Promise<ResultOf<JobCalls[Name]>> {
  const progress = progressReporter(interrupt, ({ done, total, text }) => {
    // Results that go to the same terminal would be mixed up with it.
    if (options['output'] !== '-') showProgress(total ? `${text}: ${count(done)} of ${count(total)}` : text)
  })
  try {
    return await doJob(name, args, { file, scoring: scoringOf(options), signal: interrupt, progress })
  } finally {
    clearProgress()
  }
}
