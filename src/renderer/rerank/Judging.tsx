// The comparison of rankings against relevance judgements.
import { useState, type ReactNode } from 'react'
import type { Evaluation, JudgingFiles, ListFile } from '../../shared/api/ranking'
import { summaryNote, summaryTable, topicTable } from '../../shared/evaluation'
import { plural } from '../../shared/format'
import { runTask, startJob, useJob } from '../app/jobs'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { JobStatus } from '../ui/JobStatus'
import { choose, currentChoices, useChoices } from './choices'
import { pickFile } from './draft'
import { Warnings } from './Warnings'

/** A file takes the place of the one before only if it can be used. */
async function load(kind: keyof JudgingFiles, title: string, needsTopics: boolean): Promise<void> {
  const crawl = useApp.getState().crawl?.sessionId
  const path = await pickFile(title)
  const file = path && (await startJob('search.readList', { path, kind }).result)
  if (!file) return
  const { qrels, topics } = await currentChoices()
  // New topics may well need new judgements, so only the judgements have to fit.
  const mustFit = kind === 'qrels' && qrels && (topics || !needsTopics)
  const files = { qrels: file, topics: needsTopics ? topics : undefined }
  if (mustFit && !(await runTask(`Checking ${file.name}`, 'search.compare', files))) return
  if (useApp.getState().crawl?.sessionId === crawl) await choose({ [kind]: file })
}

export function LoadJudgements({ needsTopics = false }: { needsTopics?: boolean }): ReactNode {
  return <button onClick={() => attempt(load('qrels', 'Load judgements', needsTopics))}>Load judgements…</button>
}

/** A crawl that was not made from results is searched whole, for which it needs topics. */
export function Judging({ needsTopics = false }: { needsTopics?: boolean }): ReactNode {
  const { qrels, topics } = useChoices() ?? {}
  const files = !qrels ? null : !needsTopics ? { qrels } : topics ? { qrels, topics } : null
  if (!needsTopics && !files) return null
  return (
    <section className="rerank-judging card stack" aria-label="Comparison">
      <h3>{needsTopics ? 'Or compare the rankings of this crawl' : `Judged by ${qrels!.name}`}</h3>
      {needsTopics && (
        <>
          <p className="muted">
            A line of topics is an id, a tab and a query. A line of judgements is a topic, an address and a grade.
          </p>
          <div className="row">
            <button onClick={() => attempt(load('topics', 'Load topics', true))}>Load topics…</button>
            <span className="muted clip">{topics?.name}</span>
            <LoadJudgements needsTopics />
            <span className="muted clip">{qrels?.name}</span>
          </div>
        </>
      )}
      {files && <Comparison files={files} />}
    </section>
  )
}

function Comparison({ files }: { files: JudgingFiles & { qrels: ListFile } }): ReactNode {
  const job = useJob('search.compare', files)
  const version = useApp((state) => state.version)
  const [compared, setCompared] = useState(version)
  if (job.phase !== 'done') return <JobStatus title="Comparing" job={job} />
  function refresh(): void {
    setCompared(version)
    job.again()
  }
  return (
    <>
      {compared !== version && (
        <p className="notice row">
          <span className="grow">The crawl or its scoring has changed since.</span>
          <button onClick={refresh}>Compare again</button>
        </p>
      )}
      <Figures evaluation={job.value!} />
    </>
  )
}

function Figures({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const { topics, warnings } = evaluation
  return (
    <>
      <Table label="Figures of each ranking" rows={summaryTable(evaluation)} />
      <p className="muted">
        {summaryNote(evaluation)}
        {/* With n topics, p is at least 2 / 2^n. */}
        {topics.length < 6 && ` With only ${plural(topics.length, 'topic')}, no difference can be significant.`}
      </p>
      <Warnings warnings={warnings} />
      {topics.length > 1 && (
        <details>
          <summary>Average precision of each of {plural(topics.length, 'topic')}</summary>
          <Table label="Average precision of each topic" rows={topicTable(evaluation)} />
        </details>
      )}
    </>
  )
}

function Table({ label, rows: [header, ...rows] }: { label: string; rows: string[][] }): ReactNode {
  const align = (column: number): string | undefined => (column ? 'right' : undefined)
  return (
    <table className="data" aria-label={label}>
      <thead>
        <tr>
          {header!.map((name, column) => (
            <th key={name} className={align(column)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr key={cells[0]}>
            {cells.map((cell, column) => (
              <td key={column} className={align(column)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
