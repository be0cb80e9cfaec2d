import { useState, type ReactNode, type SyntheticEvent } from 'react'
import { readWith } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { Dialog } from '../ui/Dialog'

const MAX_LENGTH = 200

/** Asks what the robot is to type into the sites' search forms. */
export function FormTextDialog({ onClose }: { onClose(): void }): ReactNode {
  const { status, scoring } = useApp.getState()
  const [text, setText] = useState(status!.settings.formText || scoring.query.slice(0, MAX_LENGTH))

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    onClose()
    attempt(readWith({ forms: true, formText: text.trim() }))
  }

  return (
    <Dialog title="Fill in forms" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label className="field">
          <span className="muted">What to search for</span>
          <input maxLength={MAX_LENGTH} value={text} onChange={({ target }) => setText(target.value)} />
        </label>
        <p className="muted">
          The robot types this into each search form, tries the form’s choices, and crawls the results.
        </p>
        <div className="row">
          <span className="grow" />
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button className="primary" disabled={!text.trim()}>
            Search
          </button>
        </div>
      </form>
    </Dialog>
  )
}
