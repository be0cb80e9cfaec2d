import { useMemo, useState, type ReactNode } from 'react'
import { count } from '../../shared/format'
import { PERIOD_UNITS, periodOf } from '../../shared/period'
import { timelineCharts } from '../../shared/reports/timeline-chart'
import type { TimelineRequest, TimelineRow } from '../../shared/timeline'
import { showTimelineValue, TIMELINE_NAMES, timelineColumns } from '../../shared/timeline'
import { useAnswer } from '../app/answers'
import { announceExport, pickOutput } from '../app/exports'
import { runTask, useJob } from '../app/jobs'
import { attempt } from '../app/toasts'
import { LineChart } from '../charts/Chart'
import { useDebounced } from '../ui/debounced'
import { Empty } from '../ui/Empty'
import { JobStatus } from '../ui/JobStatus'
import { SearchInput } from '../ui/SearchInput'
import { useStudyState } from './study-state'
import './periods.css'

const MOST_ROWS = 1000

/** `periods` are the study's. With fewer than two, only the pages' own dates make a timeline. */
export function TimelinePanel({ periods }: { periods: string[] }): ReactNode {
  const codes = useAnswer('view.fields', undefined)?.sites.filter(
    ({ code, type }) => code && !code.predicted && type === 'category',
  )
  const ownUnit = PERIOD_UNITS.find((unit) => periodOf(0, unit).length === periods.at(-1)?.length) ?? 'year'
  const [chosen, setChosen] = useState<TimelineRequest>({})
  const [typed, setTyped] = useState('')
  const { by = periods.length > 1 ? 'captured' : 'published', every = ownUnit, code = codes?.[0]?.id } = chosen
  const match = useDebounced(typed.trim(), 400)
  const request = { by, every, code: code || undefined, match: match || undefined }
  const args = { ...request, study: useStudyState(by === 'published') }
  const job = useJob('changes.timeline', codes ? args : null)
  const codeName = codes?.find(({ id }) => id === code)?.label

  const choice = (key: 'by' | 'every' | 'code', label: string, value: string, options: string[][]): ReactNode => (
    <label className="row">
      {label}
      <select value={value} onChange={({ target }) => setChosen({ ...chosen, [key]: target.value })}>
        {options.map(([option, text = option]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  )

  return (
    <div className="timeline-panel stack">
      <div className="row flow">
        {choice(
          'every',
          'Every',
          every,
          PERIOD_UNITS.map((unit) => [unit]),
        )}
        {choice('by', 'By date of', by, [
          ['captured', 'capture'],
          ['published', 'publication'],
        ])}
        {codes?.[0] &&
          choice('code', 'E-I index of', code ?? '', [['', 'nothing'], ...codes.map(({ id, label }) => [id, label])])}
        <SearchInput
          aria-label="Count the pages that match"
          placeholder="Count the pages that match…"
          value={typed}
          onChange={setTyped}
        />
        <span className="grow" />
        <button disabled={job.phase !== 'done' || !job.value?.rows.length} onClick={() => attempt(save(request))}>
          Save as CSV…
        </button>
      </div>
      <JobStatus title="Measuring each period" job={job} />
      {job.phase === 'done' && job.value && (
        <>
          {job.value.warnings.length > 0 && <p className="notice">{job.value.warnings.join(' ')}</p>}
          {job.value.rows.length ? (
            <Figures rows={job.value.rows} match={request.match} code={codeName} />
          ) : (
            <Empty
              title={by === 'published' ? `No page gives its ${every} of publication` : 'Nothing has been captured yet'}
            >
              <p>Add a period to see how these sites changed.</p>
            </Empty>
          )}
        </>
      )}
    </div>
  )
}

function Figures({ rows, match, code }: { rows: TimelineRow[] } & Pick<TimelineRequest, 'match' | 'code'>): ReactNode {
  const charts = useMemo(() => timelineCharts(rows, { match, code }), [rows, match, code])
  const columns = timelineColumns({ match, code }).filter((column) =>
    rows.some((row) => (row[column] ?? null) !== null),
  )
  return (
    <>
      <div className="timeline-charts">
        {charts.map((chart) => (
          <figure key={chart.title} className="card">
            <figcaption>
              <b>{chart.title}</b> <span className="muted">{chart.about}</span>
            </figcaption>
            <LineChart chart={chart} />
          </figure>
        ))}
      </div>
      <table className="data" aria-label="Timeline">
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th key={column} className={i ? 'right' : undefined}>
                {TIMELINE_NAMES[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(-MOST_ROWS).map((row) => (
            <tr key={row.period}>
              {columns.map((column, i) => (
                <td key={column} className={i ? 'right number' : undefined}>
                  {showTimelineValue(column, row[column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST_ROWS && (
        <p className="muted">These are the last {count(MOST_ROWS)} rows. The CSV file has them all.</p>
      )}
    </>
  )
}

async function save(request: TimelineRequest): Promise<void> {
  const output = await pickOutput('Timeline', 'csv', '-timeline')
  if (output && (await runTask('Saving the timeline', 'changes.timeline', { ...request, output })))
    announceExport(output)
}
