// A thread for one piece of long work.
import { workerData } from 'node:worker_threads'
import type { ArgsOf, Progress, ResultOf } from '../../../shared/api/call'
import type { JobCalls } from '../../../shared/api/jobs'
import { doJob } from '../jobs'
import { progressReporter } from '../jobs/progress'
import type { JobSetup } from '../messages'
import { emit, serve } from '../thread'

const { file, scoring, cancelled } = workerData as JobSetup
const controller = new AbortController()

// A busy loop reads no messages, so the word to cancel comes through shared memory.
function checkCancelled(): void {
  if (Atomics.load(cancelled, 0)) controller.abort(new Error('Cancelled.'))
}
setInterval(checkCancelled, 100)

const progress = progressReporter(controller.signal, (report) => {
  checkCancelled()
  emit<Progress>(report)
})

const served = {
  run: <Name extends keyof JobCalls>(name: Name, args: ArgsOf<JobCalls[Name]>): Promise<ResultOf<JobCalls[Name]>> =>
    doJob(name, args, { file, scoring, signal: controller.signal, progress }),
}
export type JobThread = typeof served

serve(served)
