import type { ReactNode } from 'react'
import { count, plural } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { call } from '../app/bridge'
import { runTask } from '../app/jobs'
import { attempt, notify } from '../app/toasts'
import { useKeptJob } from '../reports/kept-job'
import { JobStatus } from '../ui/JobStatus'
import { Section } from '../ui/Section'
import { exportCsv } from './files'

const LISTED = 500
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

const exportRecord = (): Promise<void> =>
  exportCsv('Study record', '-record', (output) => runTask('Exporting the record', 'sites.study', { output }))

export function StudyRecord(): ReactNode {
  const record = useAnswer('sites.record', undefined)
  // The paragraph comes at once, and again with the figures, which take time.
  const full = useKeptJob('method', 'sites.study', {})
  if (!record) return null
  const { entries } = record
  const method = (full.phase === 'done' && !full.stale && full.value?.method) || record.method
  const copy = (): void => attempt(call('app.copy', method).then(() => notify('Copied the method.')))
  return (
    <div className="study-record" tabIndex={0}>
      <div className="stack">
        <Section
          title="Method"
          aside={
            <button className="primary" onClick={copy}>
              Copy method
            </button>
          }
        >
          <p className="card wrap">{method}</p>
          <JobStatus title="Adding the network’s figures" job={full} />
        </Section>
        <Section
          title={`Record · ${count(entries.length)}`}
          aside={<button onClick={() => attempt(exportRecord())}>Export record…</button>}
        >
          {!entries.length && (
            <p className="muted">
              Nothing is recorded yet. Every round, setting, definition and decision from now on will be.
            </p>
          )}
          <ol className="lines">
            {entries
              .slice(-LISTED)
              .toReversed()
              .map(({ id, at, text, undone }) => (
                <li key={id}>
                  <time className="muted number">{TIME.format(at)}</time>
                  {undone ? <s className="muted wrap">{text}</s> : <span className="wrap">{text}</span>}
                </li>
              ))}
          </ol>
          {entries.length > LISTED && (
            <p className="muted">
              The export has {plural(entries.length - LISTED, 'earlier entry', 'earlier entries')} too.
            </p>
          )}
        </Section>
      </div>
    </div>
  )
}
