import type { ReactNode } from 'react'
import { plural } from '../../shared/format'
import { resume } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { openCorpusDialog } from '../corpus/open-dialogs'
import { useReadOnly } from '../corpus/edits'

/** The foot of a list of sites: its keys, and the two ways to go on. */
export function Growing(): ReactNode {
  const waiting = useApp(({ status }) => (status?.phase === 'running' ? 0 : (status?.counts.queued ?? 0)))
  if (useReadOnly()) return <span />
  return (
    <div className="row growing">
      <button onClick={() => openCorpusDialog({ kind: 'snowball' })}>Snowball…</button>
      {waiting > 0 && (
        <button onClick={() => attempt(resume())}>Crawl {plural(waiting, 'queued address', 'queued addresses')}</button>
      )}
      <span className="muted clip grow">
        <kbd>I</kbd> in <kbd>O</kbd> out <kbd>U</kbd> undecided <kbd>C</kbd> code <kbd>Shift</kbd> selects several
      </span>
    </div>
  )
}
