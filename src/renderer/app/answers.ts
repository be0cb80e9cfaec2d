import { useEffect, useRef, useState } from 'react'
import type { ViewCalls } from '../../shared/api/view'
import { callAny, type Arguments, type Result } from './bridge'
import { useApp } from './store'

/**
 * Keeps the answer to a question about the crawl current. One question is out at a time, so a busy view thread is
 * never handed a queue of outdated ones. The last answer stays until the next has come; null asks nothing.
 */
export function useAnswer<Name extends keyof ViewCalls>(
  name: Name,
  args: Arguments<Name> | null,
  dependsOn?: unknown,
): Result<Name> | undefined {
  const version = useApp((state) => state.version)
  const [answer, setAnswer] = useState<Result<Name>>()
  const line = useRef({ busy: false, next: null as (() => void) | null })
  const key = JSON.stringify({ args })
  useEffect(() => {
    const given = (JSON.parse(key) as { args: Arguments<Name> | null }).args
    const { current } = line
    const ask = (): void => {
      current.next = null
      if (given === null) return
      current.busy = true
      // A crawl that is being closed answers no more, and a thread that crashed has said so itself.
      void callAny(name, given)
        .then(setAnswer, () => {})
        .finally(() => {
          current.busy = false
          current.next?.()
        })
    }
    if (current.busy) current.next = ask
    else ask()
  }, [name, key, version, dependsOn])
  return answer
}
