import type { Level } from '../../shared/fields'
import type { Measurer } from '../analysis/costly-columns'
import type { Network } from '../graph/network'
import { Thread } from './thread'
import type { FieldThread } from './threads/field'

/** A thread that is left idle for this long ends, and gives its memory back. */
const IDLE_MS = 10_000

interface Helper {
  thread: Thread<FieldThread>
  network?: Network
  idle?: NodeJS.Timeout
}

/** One for each level, so that the map of sites never waits for a measure of a million pages. */
const helpers: Partial<Record<Level, Helper>> = {}

export const measureElsewhere: Measurer = async ({ id }, { network, resolution }, level) => {
  if (!helpers[level]?.thread.isAlive) helpers[level] = { thread: new Thread('field') }
  const helper = helpers[level]
  const { thread } = helper
  clearTimeout(helper.idle)
  const taken = helper.network === network ? undefined : thread.call('take', (helper.network = network))
  try {
    return (await Promise.all([thread.call('measure', id, resolution), taken]))[0]
  } finally {
    if (!thread.load) helper.idle = setTimeout(() => void thread.terminate(), IDLE_MS)
  }
}
