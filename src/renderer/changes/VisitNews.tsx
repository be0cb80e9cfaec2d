import { X } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { plural } from '../../shared/format'
import { attempt } from '../app/toasts'
import { moment } from './kinds'
import { markSeen, startRepeats, useRepeats } from './repeats'
import { showVisit, stemOf } from './visits'

/** What repeated visits have found. It stays, also over a restart, until it has been looked at or dismissed. */
export function VisitNews(): ReactNode {
  useEffect(startRepeats, [])
  return useRepeats((state) => state.repeats).map(({ first, latest, outcomes }) => {
    const [news, ...older] = outcomes.filter(({ isNews }) => isNews)
    return (
      news && (
        <div key={first} className={news.path ? 'card row' : 'card row error'} role="status">
          <span className="grow wrap">
            <b>{stemOf(first)}</b>, {moment(news.at)}: {news.text}
            {older.length > 0 && (
              <span className="muted"> There is news from {plural(older.length, 'earlier visit')} too.</span>
            )}
          </span>
          <button
            className="link"
            onClick={() => attempt(showVisit(news.path ?? latest).then(() => markSeen(first, news)))}
          >
            Show
          </button>
          <button className="quiet" aria-label="Dismiss" onClick={() => markSeen(first)}>
            <X size={14} />
          </button>
        </div>
      )
    )
  })
}
