// What the robot has not read, each with the one click that reads it.
import { X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { describeMissed, type Omission } from '../../shared/missed'
import { configure, resume, retryFailures, signIn } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import './missed.css'

const BUTTONS = { scripts: 'Render', logins: 'Sign in…', pdfs: 'Read PDFs', forms: 'Fill in forms' }

export function MissedNotice(): ReactNode {
  const { missed, settings, phase, readOnly } = useApp((state) => state.status!)
  const [dismissed, setDismissed] = useState('')
  const omissions = describeMissed(missed, settings)
  const summary = omissions.map(({ text }) => text).join()
  if (phase === 'running' || !omissions.length || summary === dismissed) return null

  async function read({ kind, change }: Omission): Promise<void> {
    if (kind === 'logins') return signIn(missed.signInAt!)
    if (!change) return retryFailures()
    if (await configure(change)) await resume()
  }

  return (
    <div className="notice missed row" role="group" aria-label="Not read">
      <ul className="grow">
        {omissions.map((omission) => (
          <li key={omission.kind}>
            {omission.text}{' '}
            {!readOnly && (
              <button className="link" onClick={() => attempt(read(omission))}>
                {BUTTONS[omission.kind]}
              </button>
            )}
          </li>
        ))}
      </ul>
      <button className="quiet" aria-label="Hide what was not read" onClick={() => setDismissed(summary)}>
        <X size={14} />
      </button>
    </div>
  )
}
