import { ChevronDown } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { RANKING_NAMES, RERANKINGS, type RerankedList } from '../../shared/api/ranking'
import { count, plural } from '../../shared/format'
import { announceExport, pickOutput } from '../app/exports'
import { fileName } from '../app/files'
import { runTask, type JobState } from '../app/jobs'
import { configure, resume } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { FactorControls } from '../sidebar/ScoringControls'
import { JobStatus } from '../ui/JobStatus'
import { openMenu } from '../ui/Menu'
import { Section } from '../ui/Section'
import { Segmented } from '../ui/Segmented'
import { choose, currentChoices, useChoices } from './choices'
import { Judging, LoadJudgements } from './Judging'
import { PAGES_AT_A_TIME } from './ResultsForm'
import { SlopeChart } from './SlopeChart'

const EXPORTS = [
  ['csv', 'CSV', 'csv'],
  ['json', 'JSON', 'json'],
  ['trec', 'TREC run', 'txt'],
] as const

async function exportAs([format, label, extension]: (typeof EXPORTS)[number]): Promise<void> {
  const output = await pickOutput(label, extension, '-ranking')
  const { by } = await currentChoices()
  if (output && (await runTask(`Exporting ${fileName(output)}`, 'rerank.export', { output, format, by })))
    announceExport(output)
}

export function Results({
  lists,
  job,
  onNew,
}: {
  lists: RerankedList[]
  job: JobState<unknown>
  onNew(): void
}): ReactNode {
  const [shown, setShown] = useState(0)
  const list = lists[shown]!
  const by = useChoices()?.by ?? 'information'
  const typed = useApp((state) => state.scoring.query)
  const isSample = useApp((state) => state.status?.isSample)
  const exports = EXPORTS.map((format) => ({ label: `${format[1]}…`, run: () => attempt(exportAs(format)) }))
  return (
    <div className="rerank">
      <aside className="sidebar stack" aria-label="Re-rank controls">
        <Section title="Results">
          {lists.length > 1 && (
            <select aria-label="Topic" value={shown} onChange={({ target }) => setShown(Number(target.value))}>
              {lists.map(({ topic, query }, i) => (
                <option key={topic} value={i}>
                  {topic}: {query.slice(0, 60)}
                </option>
              ))}
            </select>
          )}
          <p className="muted">
            {list.scored
              ? 'Here a result’s TEXTINFO is the engine’s score over the highest. The graph measures its text instead.'
              : 'The engine gave no scores, so TEXTINFO comes from each page’s text.'}
          </p>
          {isSample && <p className="muted">No engine was asked: the sample’s order and scores are made up.</p>}
          <button onClick={onNew}>Other results…</button>
        </Section>
        <Section title="Order">
          <Segmented
            label="Order"
            options={RERANKINGS.map((order) => [order, RANKING_NAMES[order]] as const)}
            value={by}
            onChange={(order) => attempt(choose({ by: order }))}
          />
        </Section>
        <FactorControls />
        <Section title="Judgements">
          <p className="muted">Say which results are relevant, and see which order is better.</p>
          <LoadJudgements />
        </Section>
      </aside>
      <div className="rerank-main stack">
        <header className="row">
          <div className="grow">
            <h2 className="clip" title={list.query}>
              {plural(list.results.length, 'result')} {list.query.trim() ? `for “${list.query}”` : 'without a query'}
            </h2>
            <p className="muted">
              {summary(list)}
              {lists.length === 1 && typed !== list.query && ' · The results keep this query, whatever you try above'}
            </p>
          </div>
          <button aria-haspopup="menu" onClick={(event) => openMenu('Export ranking', event.currentTarget, exports)}>
            Export ranking <ChevronDown size={14} />
          </button>
        </header>
        {job.phase === 'failed' && <JobStatus title="Re-ranking" job={job} />}
        <Completeness list={list} />
        <Judging />
        <SlopeChart key={shown} results={list.results} by={by} />
      </div>
    </div>
  )
}

function summary({ results }: RerankedList): string {
  const up = results.filter(({ rank, originalRank }) => rank < originalRank).length
  const down = results.filter(({ rank, originalRank }) => rank > originalRank).length
  const missing = results.filter(({ state }) => state !== 'fetched').length
  const moves = up ? `${count(up)} moved up, ${count(down)} down` : 'The order is unchanged'
  return missing ? `${moves} · ${count(missing)} not fetched` : moves
}

function Completeness({ list }: { list: RerankedList }): ReactNode {
  const isRunning = useApp((state) => state.status!.phase === 'running')
  const readOnly = useApp((state) => state.status!.readOnly)
  const partial = list.results.filter(({ unfetched, state }) => unfetched || state === 'queued').length
  if (isRunning) return <p className="notice">The neighbourhoods are being fetched, so the order may still change.</p>
  if (!partial) return null
  return (
    <p className="notice row">
      <span className="grow">
        The neighbourhood of {plural(partial, 'result')} is incomplete, so HYPERINFO may be too low.
      </span>
      <button disabled={readOnly} onClick={() => attempt(fetchMore())}>
        Fetch more
      </button>
    </p>
  )
}

async function fetchMore(): Promise<void> {
  const { status, scoring } = useApp.getState()
  const { maxPages, depth } = status!.settings
  const change = {
    depth: depth === null ? null : Math.max(depth, scoring.k),
    maxPages: maxPages && Math.max(maxPages, status!.counts.fetched + PAGES_AT_A_TIME),
  }
  if (await configure(change)) await resume()
}
