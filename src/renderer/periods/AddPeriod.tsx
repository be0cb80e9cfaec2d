import { useState, type FormEvent, type ReactNode } from 'react'
import { SAMPLE_ARCHIVE } from '../../shared/archive'
import { messageOf } from '../../shared/errors'
import { configure, resume } from '../app/steering'
import { useApp } from '../app/store'
import { Dialog } from '../ui/Dialog'
import { WebOf, type Source } from './WebOf'

/** A button that crawls the open study's sites as they were in another period. */
export function AddPeriod({ className }: { className?: string }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const isRunning = useApp((state) => state.status?.phase === 'running')
  if (useApp((state) => state.status?.readOnly)) return null
  return (
    <>
      <button
        className={className}
        disabled={isRunning}
        title={isRunning ? 'Wait for this crawl to end, or pause it' : undefined}
        onClick={() => setOpen(true)}
      >
        Add a period…
      </button>
      {isOpen && <PeriodDialog onClose={() => setOpen(false)} />}
    </>
  )
}

function PeriodDialog({ onClose }: { onClose(): void }): ReactNode {
  const { settings, isSample } = useApp.getState().status!
  const [source, setSource] = useState<Source>({
    archive: settings.archive || (isSample ? SAMPLE_ARCHIVE : 'wayback'),
    at: '',
  })
  const [problem, setProblem] = useState<string | null>(null)

  async function start(): Promise<void> {
    if (!(await configure(source))) return
    await resume()
    onClose()
  }
  function submit(event: FormEvent): void {
    event.preventDefault()
    start().catch((error: unknown) => setProblem(messageOf(error)))
  }

  return (
    <Dialog title="Add a period" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>
          The same seeds are crawled as they were then, into this study. Every request goes to the archive. What the
          study has of other periods stays.
        </p>
        <WebOf value={source} onChange={setSource} isSample={isSample} onlyPast />
        {problem && (
          <p className="bad" role="alert">
            {problem}
          </p>
        )}
        <div className="row">
          <span className="grow" />
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button className="primary" disabled={!source.at}>
            Crawl that period
          </button>
        </div>
      </form>
    </Dialog>
  )
}
