import { useState, type ReactNode, type SyntheticEvent } from 'react'
import { messageOf } from '../../shared/errors'
import { Dialog } from '../ui/Dialog'
import './corpus.css'
import { closeCorpusDialog } from './open-dialogs'

interface Props {
  title: string
  /** The words on the button. */
  action: string
  disabled?: boolean
  onSubmit(): Promise<void>
  /** A second edit, which Enter never makes. */
  other?: { action: string; run(): Promise<void> }
  children: ReactNode
}

/** A form that stays open, with what was typed, if the edit is refused. */
export function EditDialog({ title, action, disabled, onSubmit, other, children }: Props): ReactNode {
  const [problem, setProblem] = useState<string>()
  const [busy, setBusy] = useState(false)
  function submit(event: SyntheticEvent, edit = onSubmit): void {
    event.preventDefault()
    setBusy(true)
    edit().then(closeCorpusDialog, (error: unknown) => {
      setProblem(messageOf(error))
      setBusy(false)
    })
  }
  return (
    <Dialog title={title} onClose={closeCorpusDialog}>
      <form className="stack corpus-form" onSubmit={submit}>
        {children}
        {problem && (
          <p className="notice" role="alert">
            {problem}
          </p>
        )}
        <div className="row">
          {other && (
            <button type="button" disabled={busy} onClick={(event) => submit(event, other.run)}>
              {other.action}
            </button>
          )}
          <span className="grow" />
          <button type="button" onClick={closeCorpusDialog}>
            Cancel
          </button>
          <button className="primary" disabled={busy || disabled}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  )
}
