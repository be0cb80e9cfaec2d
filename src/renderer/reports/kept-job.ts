// A report's job outlives its tab, so that a look at the pages behind a bar does not start the work afresh.
import { useEffect } from 'react'
import { create } from 'zustand'
import type { JobCalls } from '../../shared/api/jobs'
import { messageOf } from '../../shared/errors'
import { lensOf } from '../../shared/lens'
import type { Arguments, Result } from '../app/bridge'
import { startJob, type JobState } from '../app/jobs'
import { useApp, type State } from '../app/store'

export interface KeptJob<Value> extends JobState<Value> {
  /** The crawl has changed since it was started. */
  stale: boolean
}

interface Kept extends JobState<unknown> {
  key: string
  stamp: string
}

const IDLE = { phase: 'idle', value: null, progress: null, error: null, cancel() {}, again() {} } as const

const useKept = create<Record<string, Kept>>(() => ({}))

/** What the researcher has chosen in the report views. */
export const useChoices = create<Record<string, unknown>>(() => ({}))

useApp.subscribe((state, before) => {
  if (state.crawl?.sessionId === before.crawl?.sessionId) return
  Object.keys(useKept.getState()).forEach(abandon)
  useKept.setState({}, true)
  useChoices.setState({}, true)
})

/** Like `useState`, but it lasts for as long as the crawl is open. */
export function useChoice<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const value = useChoices((choices) => (name in choices ? (choices[name] as Value) : initial))
  return [value, (chosen) => useChoices.setState({ [name]: chosen })]
}

const stampOf = ({ status, overview, scoring }: State): string =>
  JSON.stringify([status?.counts, status?.exclusions, status?.requests, overview?.corpusVersion, lensOf(scoring)])

/** Ends work that is no longer wanted. Unlike Cancel, this leaves no trace. */
function abandon(slot: string): void {
  const { [slot]: kept, ...others } = useKept.getState()
  if (kept?.phase !== 'running') return
  kept.cancel()
  useKept.setState(others, true)
}

function run<Name extends keyof JobCalls>(slot: string, name: Name, key: string): void {
  const before = useKept.getState()[slot]
  abandon(slot)
  const update = (change: Partial<Kept>): void =>
    useKept.setState((all) => (all[slot]?.cancel === cancel ? { [slot]: { ...all[slot], ...change } } : all))
  const { result, cancel } = startJob(name, JSON.parse(key) as Arguments<Name>, (progress) => update({ progress }))
  const value = before?.key === key ? before.value : null
  const again = (): void => run(slot, name, key)
  useKept.setState({
    [slot]: { ...IDLE, phase: 'running', key, stamp: stampOf(useApp.getState()), value, cancel, again },
  })
  result.then(
    (found) => update(found === null ? { phase: 'cancelled' } : { phase: 'done', value: found }),
    (error: unknown) => update({ phase: 'failed', error: messageOf(error) }),
  )
}

/**
 * Runs a job when its arguments change, and again when the crawl has changed and come to rest. It waits for as long
 * as the job before it, `after`, is not done.
 */
export function useKeptJob<Name extends keyof JobCalls>(
  slot: string,
  name: Name,
  args: Arguments<Name>,
  after?: KeptJob<unknown>,
): KeptJob<Result<Name>> {
  const key = JSON.stringify(args)
  const kept = useKept((all) => all[slot])
  const stamp = useApp(stampOf)
  const atRest = useApp((state) => state.status?.phase !== 'running')
  const current = kept?.key === key ? kept : undefined
  const stale = current !== undefined && current.stamp !== stamp
  const isDue = !current || (stale && atRest)
  const mayStart = !after || (after.phase === 'done' && !(after.stale && atRest))
  useEffect(() => {
    if (isDue && mayStart) run(slot, name, key)
    else if (isDue) abandon(slot)
  }, [isDue, mayStart, slot, name, key])
  return { ...(current ?? IDLE), stale } as KeptJob<Result<Name>>
}
