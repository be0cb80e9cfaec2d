import type { ReactNode } from 'react'
import { useAnswer } from '../app/answers'
import { attempt } from '../app/toasts'
import { undoEdit, useReadOnly } from '../corpus/edits'
import { Tabs } from '../ui/Tabs'
import { useChoices } from './choices'
import { CorpusTable } from './CorpusTable'
import { Groups } from './Groups'
import './sites.css'
import { StudyRecord } from './StudyRecord'

const TABS = [
  ['table', 'Corpus'],
  ['groups', 'Groups'],
  ['record', 'Study record'],
] as const

/** The Sites tab. */
export default function SitesView(): ReactNode {
  const [{ tab }, choose] = useChoices()
  const summary = useAnswer('sites.summary', undefined)
  const readOnly = useReadOnly()
  const lastEdit = summary?.lastEdit
  return (
    <div className="sites">
      <header className="row">
        <Tabs label="Parts of the study" tabs={TABS} value={tab} onChange={(chosen) => choose({ tab: chosen })} />
        <span className="muted clip grow right">{lastEdit?.text}</span>
        <button disabled={!lastEdit || readOnly} onClick={() => attempt(undoEdit())}>
          Undo last change
        </button>
      </header>
      {summary && tab === 'table' && <CorpusTable summary={summary} />}
      {summary && tab === 'groups' && <Groups summary={summary} />}
      {tab === 'record' && <StudyRecord />}
    </div>
  )
}
