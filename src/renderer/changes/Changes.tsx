import { useEffect, useState, type ReactNode } from 'react'
import { call } from '../app/bridge'
import { fileName } from '../app/files'
import { useJob } from '../app/jobs'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { Empty } from '../ui/Empty'
import { JobStatus } from '../ui/JobStatus'
import { addToSeries, repeatOf, setRepeat, useRepeats } from './repeats'
import { Report } from './Report'
import { Series } from './Series'
import { chooseEarlier, useVisits, visitNow } from './visits'
import './changes.css'

const HOUR = 3_600_000
const INTERVALS = [
  [0, 'Never'],
  [HOUR / 4, 'Every 15 minutes'],
  [HOUR, 'Every hour'],
  [6 * HOUR, 'Every 6 hours'],
  [24 * HOUR, 'Every day'],
  [7 * 24 * HOUR, 'Every week'],
] as const

export default function Changes(): ReactNode {
  const crawl = useApp((state) => state.crawl)
  return crawl && <ChangesOf key={crawl.path} path={crawl.path} />
}

function ChangesOf({ path }: { path: string }): ReactNode {
  /** Undefined until it is known. */
  const [recorded, setRecorded] = useState<string | null>()
  useEffect(() => void call('changes.findEarlier').then(setRecorded, () => setRecorded(null)), [])
  const { isVisiting, chosen } = useVisits()
  const earlier = chosen[path] ?? recorded
  const isCrawling = useApp((state) => state.status?.phase === 'running')
  const every = useRepeats(({ repeats }) => repeatOf(repeats, path)?.every ?? 0)

  return (
    <div className="changes">
      <header className="changes-bar row flow">
        <span className="grow clip">
          {earlier ? (
            <>
              Compared with <b title={earlier}>{fileName(earlier)}</b>
            </>
          ) : (
            <span className="muted">No earlier visit</span>
          )}
        </span>
        <button onClick={() => attempt(chooseEarlier(path))}>Compare with…</button>
        <label className="row">
          Repeat
          <select
            value={every}
            disabled={isCrawling && !every}
            onChange={({ target }) => attempt(setRepeat(path, Number(target.value)))}
          >
            {INTERVALS.map(([interval, label]) => (
              <option key={interval} value={interval}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <button
          className="primary"
          disabled={isVisiting || isCrawling}
          title={isCrawling ? 'Wait for this crawl to end, or pause it' : undefined}
          onClick={() => attempt(visitNow(path).then((done) => done && addToSeries(path, done, false)))}
        >
          {isVisiting ? 'Visiting…' : 'Visit again'}
        </button>
      </header>
      <Series path={path} />
      {earlier && <Comparison key={earlier} earlier={earlier} />}
      {earlier === null && (
        <Empty title="See what has changed">
          <p>
            Visit again to crawl the same seeds with the same settings into a new file. Servers are asked to send only
            what has changed, and this crawl stays as it is.
          </p>
          <p>If you have an earlier crawl of these sites, compare with that.</p>
        </Empty>
      )}
    </div>
  )
}

function Comparison({ earlier }: { earlier: string }): ReactNode {
  const job = useJob('changes.report', { path: earlier })
  const fetched = useApp((state) => state.status?.counts.fetched)
  const [comparedAt, setComparedAt] = useState(fetched)
  function refresh(): void {
    setComparedAt(fetched)
    job.again()
  }
  if (job.phase !== 'done' || !job.value) {
    return (
      <div className="empty">
        <JobStatus title="Comparing" job={job} />
      </div>
    )
  }
  return <Report earlier={earlier} report={job.value} refresh={fetched === comparedAt ? null : refresh} />
}
