import type { ReactNode } from 'react'
import { plural } from '../../shared/format'
import type { Repeat } from '../../shared/repeats'
import { attempt } from '../app/toasts'
import { moment } from './kinds'
import { markSeen, repeatOf, setRepeat, useRepeats } from './repeats'
import { showVisit, stemOf } from './visits'

/** The repeated visits of the open crawl, and the other crawls that are repeated. */
export function Series({ path }: { path: string }): ReactNode {
  const repeats = useRepeats((state) => state.repeats)
  const own = repeatOf(repeats, path)
  const others = repeats.filter((repeat) => repeat !== own && repeat.every)
  if (!own && !others.length) return null
  return (
    <div className="changes-series stack">
      {own && own.every > 0 && (
        <p role="status">Next visit: {moment(own.nextAt)}, or when Orbweaver is next open after that.</p>
      )}
      {own?.outcomes[0] && (
        <details>
          <summary>
            {plural(own.outcomes.length, 'visit')}, the last {moment(own.outcomes[0].at)}: {own.outcomes[0].text}
          </summary>
          <Outcomes repeat={own} open={path} />
        </details>
      )}
      {others.map(({ first, nextAt }) => (
        <p key={first} className="muted">
          {stemOf(first)} is repeated too, next {moment(nextAt)}.{' '}
          <button className="link" onClick={() => attempt(setRepeat(first, 0))}>
            Stop that
          </button>
        </p>
      ))}
    </div>
  )
}

function Outcomes({ repeat: { first, outcomes }, open }: { repeat: Repeat; open: string }): ReactNode {
  return (
    <ul className="lines">
      {outcomes.map((outcome) => {
        const { at, path, text } = outcome
        return (
          <li key={at} className={path ? undefined : 'bad'}>
            {moment(at)}: {text}{' '}
            {path && path !== open && (
              <button className="link" onClick={() => attempt(showVisit(path).then(() => markSeen(first, outcome)))}>
                Open that visit
              </button>
            )}
          </li>
        )
      })}
    </ul>
  )
}
