import { useMemo, type ReactNode } from 'react'
import { figureOf, headline } from '../../shared/reports/figures'
import { describe, SECTIONS } from '../../shared/reports/measures'
import type { StatisticName } from '../../shared/reports/statistics'
import type { Result } from '../app/bridge'
import { useChoice, useKeptJob, type KeptJob } from '../reports/kept-job'
import { NoPages, ReportFrame, useSite } from '../reports/ReportFrame'
import { Scroller } from '../reports/Scroller'
import { FigureCard, Figures } from './FigureCard'
import { MarkupErrors } from './MarkupErrors'
import './statistics.css'

/** The quick measures come first, then those that read the pages again, then the HTML checker. */
export default function StatisticsView(): ReactNode {
  const [site] = useSite()
  const [all, setAll] = useChoice(`check all ${site}`, false)
  const quick = useKeptJob('quick statistics', 'reports.statistics', { site, bodies: false })
  const full = useKeptJob('statistics', 'reports.statistics', { site, bodies: true }, quick)
  const markup = useKeptJob('markup', 'reports.markup', { site, all }, full)
  const statistics = quick.value?.statistics
  return (
    <ReportFrame title="Counting" jobs={[quick, full, markup]} formats={['report', 'csv']}>
      {!statistics?.pages ? (
        <NoPages />
      ) : (
        <Scroller label="Charts">
          <Figures pairs={headline(statistics)} tiles />
          <p className="muted">Click a bar, or a row of its table, to see the pages behind it.</p>
          {SECTIONS.map(({ title, measures }) => (
            <section key={title} className="stack">
              <h2>{title}</h2>
              <div className="figure-grid">
                {measures.map((name) => (
                  <Measure key={name} name={name} job={statistics[name] ? quick : full} />
                ))}
              </div>
            </section>
          ))}
          <section className="stack">
            <h2>Markup errors</h2>
            {markup.value ? (
              <MarkupErrors result={markup.value} checkAll={() => setAll(true)} />
            ) : (
              <Pending
                title="Commonest markup errors"
                definition="From an HTML checker, which runs last."
                job={markup}
              />
            )}
          </section>
        </Scroller>
      )}
    </ReportFrame>
  )
}

function Measure({ name, job }: { name: StatisticName; job: KeptJob<Result<'reports.statistics'>> }): ReactNode {
  const { value } = job
  const figure = useMemo(() => value && figureOf(value.statistics, name), [value, name])
  return value && figure ? (
    <FigureCard figure={figure} behind={value.behind} />
  ) : (
    <Pending {...describe(name)} job={job} />
  )
}

function Pending({ title, definition, job }: { title: string; definition: string; job: KeptJob<unknown> }): ReactNode {
  return (
    <article className="card figure pending" aria-label={title}>
      <h3>{title}</h3>
      <p className="muted">{definition}</p>
      <div className="empty">{job.phase === 'running' ? 'Reading the pages…' : 'Not worked out yet.'}</div>
    </article>
  )
}
