// A thread for one piece of long work.
import { workerData } from 'node:worker_threads'
import type { Progress } from '../../../shared/api/call'
import type { JobCalls } from '../../../shared/api/jobs'
import { doJob } from '../jobs'
import { progressReporter } from '../jobs/progress'
import type { JobSetup } from '../run-job'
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

serve((name, args) => doJob(name as keyof JobCalls, args, { file, scoring, signal: controller.signal, progress }))
