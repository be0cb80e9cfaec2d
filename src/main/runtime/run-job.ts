import type { ArgsOf, Progress, ResultOf } from '../../shared/api/call'
import type { JobCalls } from '../../shared/api/jobs'
import type { Job } from '../../shared/job'
import { Thread } from './thread'

/** How long a cancelled job may take to tidy up. */
const GRACE_MS = 3000

export interface JobSetup extends Pick<Job, 'file' | 'scoring'> {
  cancelled: Int32Array
}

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
  const thread = new Thread<Progress>(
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
    return await thread.call(name, args)
  } finally {
    signal.removeEventListener('abort', cancel)
    await thread.terminate()
  }
}
