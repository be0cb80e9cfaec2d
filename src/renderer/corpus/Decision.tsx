import { useState, type ReactNode } from 'react'
import { STATUS_NAMES, STATUSES, type SiteStatus } from '../../shared/corpus'
import { attempt } from '../app/toasts'
import './corpus.css'
import { decide, useReadOnly } from './edits'
import { definitionItems } from './menus'

/** In, out or undecided, with the reason, and the ways to redefine. `status` is that of a single site. */
export function Decision({ sites, status }: { sites: string[]; status?: SiteStatus }): ReactNode {
  const [note, setNote] = useState('')
  if (useReadOnly()) return status && <p className={`status ${status}`}>{STATUS_NAMES[status]}</p>
  return (
    <>
      <div className="row decision" role="group" aria-label="Status">
        {STATUSES.map((choice) => (
          <button
            key={choice}

            aria-pressed={choice === status}
            onClick={() => attempt(decide(sites, choice, note).then(() => setNote('')))}
          >
            {STATUS_NAMES[choice]}
          </button>
        ))}
      </div>
      <input
        aria-label="Reason"
        placeholder="Reason for the decision"
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <p className="row flow">
        {definitionItems(sites).map(({ label, run }) => (
          <button key={label} className="link" onClick={run}>
            {label}
          </button>
        ))}
      </p>
    </>
  )
}
