// Long work as the renderer sees it: with progress, and with cancel.
import { useEffect, useState } from 'react'
import { create } from 'zustand'
import type { Calls } from '../../shared/api'
import type { Progress } from '../../shared/api/call'
import { messageOf } from '../../shared/errors'
import { call, callAny, listen, type Arguments, type Result } from './bridge'

export interface Running<Value> {
  /** Null if it was cancelled. */
  result: Promise<Value | null>
  cancel(): void
}

let nextJob = Date.now()

export function startJob<Name extends keyof Calls>(
  name: Name,
  args: Arguments<Name>,
  onProgress: (progress: Progress) => void = () => {},
): Running<Result<Name>> {
  const job = nextJob++
  let cancelled = false
  const stop = listen((event) => event.type === 'progress' && event.job === job && onProgress(event.progress))
  const result = callAny(name, args, job)
    .catch((error: unknown) => (cancelled ? null : Promise.reject(error)))
    .finally(stop)
  function cancel(): void {
    cancelled = true
    void call('app.cancelJob', job)
  }
  return { result, cancel }
}

export interface Task {
  title: string
  progress: Progress | null
  cancel(): void
}

export const useTasks = create<{ tasks: Task[] }>(() => ({ tasks: [] }))

/** Runs a job with its progress and a Cancel button in the corner of the window. Null if it was cancelled. */
export async function runTask<Name extends keyof Calls>(
  title: string,
  name: Name,
  args: Arguments<Name>,
): Promise<Result<Name> | null> {
  const update = (change: (tasks: Task[]) => Task[]): void =>
    useTasks.setState(({ tasks }) => ({ tasks: change(tasks) }))
  const running: Running<Result<Name>> = startJob(name, args, (progress) =>
    update((tasks) => tasks.map((task) => (task.cancel === running.cancel ? { ...task, progress } : task))),
  )
  const { result, cancel } = running
  update((tasks) => [...tasks, { title, progress: null, cancel }])
  return result.finally(() => update((tasks) => tasks.filter((task) => task.cancel !== cancel)))
}

export interface JobState<Value> {
  phase: 'idle' | 'running' | 'done' | 'failed' | 'cancelled'
  /** The last result, which stays while a newer one is worked out. */
  value: Value | null
  progress: Progress | null
  error: string | null
  cancel(): void
  /** Runs it again. */
  again(): void
}

/** Runs a job whenever its arguments change, and cancels it when they do or the view is left. Null runs nothing. */
export function useJob<Name extends keyof Calls>(name: Name, args: Arguments<Name> | null): JobState<Result<Name>> {
  type Known = Omit<JobState<Result<Name>>, 'again'>
  const [round, setRound] = useState(0)
  const [state, setState] = useState<Known>({ phase: 'idle', value: null, progress: null, error: null, cancel() {} })
  const key = JSON.stringify({ args })
  useEffect(() => {
    const given = (JSON.parse(key) as { args: Arguments<Name> | null }).args
    if (given === null) return undefined
    let isCurrent = true
    const update = (change: Partial<Known>): void => void (isCurrent && setState((known) => ({ ...known, ...change })))
    const { result, cancel } = startJob(name, given, (progress) => update({ progress }))
    update({ phase: 'running', progress: null, error: null, cancel })
    result.then(
      (value) => update(value === null ? { phase: 'cancelled' } : { phase: 'done', value }),
      (error: unknown) => update({ phase: 'failed', error: messageOf(error) }),
    )
    return () => {
      isCurrent = false
      cancel()
    }
  }, [name, key, round])
  return { ...state, again: () => setRound(round + 1) }
}
