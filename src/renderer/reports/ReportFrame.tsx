import type { ReactNode } from 'react'
import { DEFAULT_FILTER } from '../../shared/filter'
import { count } from '../../shared/format'
import type { Format } from '../../shared/formats'
import { NODE_STATES } from '../../shared/model'
import { exportCrawl } from '../app/exports'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { Empty } from '../ui/Empty'
import { JobStatus } from '../ui/JobStatus'
import { useChoice, type KeptJob } from './kept-job'
import './reports.css'

const EXPORTS = { report: 'HTML report', csv: 'CSV', rdf: 'RDF', sitemap: 'Sitemap' }

interface Props {
  title: string
  /** In the order in which they run. */
  jobs: KeptJob<unknown>[]
  formats: (keyof typeof EXPORTS)[]
  tools?: ReactNode
  /** Shown once the first job has a result. */
  children: ReactNode
}

/** The site that all three reports are about; null for the whole crawl. */
export function useSite(): [string | null, (site: string | null) => void] {
  return useChoice<string | null>('site', null)
}

/** The bar over a report, and its busy, failed and outdated states. */
export function ReportFrame({ title, jobs, formats, tools, children }: Props): ReactNode {
  const [site, setSite] = useSite()
  const sites = useApp((state) => state.overview?.sites) ?? []
  const first = jobs[0]!
  const open = jobs.find(({ phase }) => phase !== 'done')
  const canUpdate = first.stale && first.phase === 'done'
  return (
    <div className="report">
      <header className="row report-bar">
        <select aria-label="Site" value={site ?? ''} onChange={(event) => setSite(event.target.value || null)}>
          <option value="">Whole crawl</option>
          {site && !sites.some((each) => each.site === site) && <option>{site}</option>}
          {sites.map((each) => (
            <option key={each.site} value={each.site}>
              {each.site} ({count(each.pages)})
            </option>
          ))}
        </select>
        {tools}
        <div className="row grow">
          {first.value !== null && open && <InlineStatus job={open} />}
          {canUpdate && (
            <button className="link" onClick={() => jobs.forEach((job) => job.again())}>
              The crawl has changed. Update
            </button>
          )}
        </div>
        {formats.map((format) => (
          <button key={format} onClick={() => attempt(exportAsShown(format, site))}>
            {EXPORTS[format]}…
          </button>
        ))}
      </header>
      {first.value === null ? (
        <div className="empty">
          <JobStatus title={title} job={first} />
        </div>
      ) : (
        children
      )}
    </div>
  )
}

function exportAsShown(format: Format, site: string | null): Promise<void> {
  const filter = site ? { ...DEFAULT_FILTER, states: [...NODE_STATES], site } : undefined
  return exportCrawl(format, { filter, full: true })
}

function InlineStatus({ job }: { job: KeptJob<unknown> }): ReactNode {
  if (job.phase === 'idle') return null
  if (job.phase !== 'running') {
    return (
      <>
        <span className={job.error ? 'clip bad' : 'clip muted'} role="alert" title={job.error ?? undefined}>
          {job.error ?? 'The rest was cancelled.'}
        </span>
        <button onClick={job.again}>Try again</button>
      </>
    )
  }
  const { done = 0, total = 0, text = 'Starting' } = job.progress ?? {}
  return (
    <>
      <progress aria-label={text} max={total || 1} value={total ? done : undefined} />
      <span className="muted number clip">{total ? `${text}: ${count(done)} of ${count(total)}` : text}</span>
      <button className="quiet" onClick={job.cancel}>
        Cancel
      </button>
    </>
  )
}

export function NoPages(): ReactNode {
  return (
    <Empty title="No pages yet">
      <p>This fills in as the crawl fetches pages. If none come, Link health says what the seeds answered.</p>
    </Empty>
  )
}
