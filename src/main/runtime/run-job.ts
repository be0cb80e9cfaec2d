import type { ArgsOf, Progress, ResultOf } from '../../shared/api/call'
import type { JobCalls } from '../../shared/api/jobs'
import type { Job } from '../../shared/job'
import type { JobSetup } from './messages'
import { Thread } from './thread'
import type { JobThread } from './threads/job'

/** How long a cancelled job may take to tidy up. */
const GRACE_MS = 3000

export interface JobOptions extends Pick<Job, 'file' | 'scoring' | 'signal'> {
  onProgress(progress: Progress): void
}

/** Does a job on a thread of its own. */
export async function runJob<Name extends keyof JobCalls>(
  name: Name,
  args: ArgsOf<JobCalls[Name]>,
  { file, scoring, signal, onProgress }: JobOptions,
): Promise<ResultOf<JobCalls[Name]>> {
  signal.throwIfAborted()
  const cancelled = new Int32Array(new SharedArrayBuffer(4))
  const thread = new Thread<JobThread, Progress>(
    'job',
    { workerData: { file, scoring, cancelled } satisfies JobSetup },
    onProgress,
  )
  const cancel = (): void => {
    Atomics.store(cancelled, 0, 1)
    setTimeout(() => void thread.terminate(), GRACE_MS).unref()
  }
  signal.addEventListener('abort', cancel)
  try {
    return (await thread.call('run', name, args)) as ResultOf<JobCalls[Name]>
  } finally {
    signal.removeEventListener('abort', cancel)
    await thread.terminate()
  }
}
