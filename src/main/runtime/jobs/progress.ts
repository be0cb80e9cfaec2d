import type { Progress } from '../../../shared/api/call'
import type { Job } from '../../../shared/job'

const EVERY_MS = 100

/** A job's `progress`: passes on a few reports a second, and throws once the signal is aborted. */
export function progressReporter(signal: AbortSignal, report: (progress: Progress) => void): Job['progress'] {
  let last = -Infinity
  return (done, total, text) => {
    if (performance.now() - last >= EVERY_MS) {
      last = performance.now()
      report({ done, total, text })
    }
    signal.throwIfAborted()
  }
}
