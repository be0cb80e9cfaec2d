import type { ReactNode } from 'react'
import type { Progress } from '../../shared/api/call'
import { count } from '../../shared/format'
import type { JobState } from '../app/jobs'

export function ProgressRow(props: { title: string; progress: Progress | null; cancel(): void }): ReactNode {
  const { done = 0, total = 0, text = '' } = props.progress ?? {}
  return (
    <div className="row">
      <div className="field grow">
        <span className="clip">{props.title}</span>
        <progress
          aria-label={props.title}
          max={total || 1}
          value={total ? done : undefined}
          style={{ width: '100%' }}
        />
        <span className="muted number clip">
          {total ? `${text}: ${count(done)} of ${count(total)}` : text || 'Starting'}
        </span>
      </div>
      <button onClick={props.cancel}>Cancel</button>
    </div>
  )
}

/** The busy, failed and cancelled states of `useJob`. Nothing once it is done. */
export function JobStatus({ title, job }: { title: string; job: JobState<unknown> }): ReactNode {
  if (job.phase === 'done' || job.phase === 'idle') return null
  return (
    <div className="card" style={{ width: 380, maxWidth: '100%', textAlign: 'left' }}>
      {job.phase === 'running' ? (
        <ProgressRow title={title} progress={job.progress} cancel={job.cancel} />
      ) : (
        <div className="row">
          <span className={`grow wrap ${job.error ? 'bad' : ''}`} role="alert">
            {job.error ?? `${title} was cancelled.`}
          </span>
          <button onClick={job.again}>Try again</button>
        </div>
      )}
    </div>
  )
}
