// The comparison of rankings against relevance judgements.
import { useState, type ReactNode } from 'react'
import type { Evaluation } from '../../shared/api/ranking'
import { summaryNote, summaryTable, topicTable } from '../../shared/evaluation'
import { plural } from '../../shared/format'
import { fileName } from '../app/files'
import { useJob } from '../app/jobs'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { JobStatus } from '../ui/JobStatus'
import { pickFile, useJudging, type JudgingFiles } from './draft'
import { Warnings } from './Warnings'

function useFiles(): JudgingFiles {
  const crawl = useApp((state) => state.crawl!.path)
  return useJudging((state) => state[crawl]) ?? {}
}

async function load(kind: 'qrels' | 'topics', title: string): Promise<void> {
  const crawl = useApp.getState().crawl!.path
  const file = await pickFile(title)
  // The same file may have been mended, so each loading counts.
  if (file) useJudging.setState((state) => ({ [crawl]: { ...state[crawl], [kind]: file, round: Date.now() } }))
}

export function LoadJudgements(): ReactNode {
  return <button onClick={() => attempt(load('qrels', 'Load judgements'))}>Load judgements…</button>
}

/** A crawl that was not made from results is searched whole, for which it needs topics. */
export function Judging({ needsTopics = false }: { needsTopics?: boolean }): ReactNode {
  const { qrels, topics, round } = useFiles()
  const paths = !qrels ? null : !needsTopics ? [qrels] : topics ? [qrels, topics] : null
  if (!needsTopics && !paths) return null
  return (
    <section className="rerank-judging card stack" aria-label="Comparison">
      <h3>{needsTopics ? 'Or compare the rankings of this crawl' : `Judged by ${fileName(qrels!)}`}</h3>
      {needsTopics && (
        <>
          <p className="muted">
            A line of topics is an id, a tab and a query. A line of judgements is a topic, an address and a grade.
          </p>
          <div className="row">
            <button onClick={() => attempt(load('topics', 'Load topics'))}>Load topics…</button>
            <span className="muted clip">{topics && fileName(topics)}</span>
            <LoadJudgements />
            <span className="muted clip">{qrels && fileName(qrels)}</span>
          </div>
        </>
      )}
      {paths && <Comparison key={round} paths={paths} />}
    </section>
  )
}

function Comparison({ paths }: { paths: string[] }): ReactNode {
  const job = useJob('search.evaluate', { paths })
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
