import { availableParallelism } from 'node:os'
import type { Work } from '../score/hyperinfo/work'
import type { Help } from '../view/live-analysis'
import { Thread } from './thread'
import type { ScoreThread } from './threads/score'

/** Each needs about 150 MB for a million pages. */
const MOST = Math.min(3, availableParallelism() - 1)

/** Starts threads that take slices of this work, if its graph is large enough to be in shared memory. */
export function startHelp(work: Work, most = MOST): Help {
  const wanted = work.taken.buffer instanceof SharedArrayBuffer ? most : 0
  const threads = Array.from({ length: wanted }, () => new Thread<ScoreThread>('score'))
  const calls = Promise.allSettled(threads.map((thread) => thread.call('score', work)))
  return {
    isWhole: calls.then((results) => results.every(({ status }) => status === 'fulfilled')),
    stop: () => threads.forEach((thread) => void thread.terminate()),
  }
}
