import { useEffect, useRef, useState, type ReactNode } from 'react'
import type { RerankedList, Reranking } from '../../shared/api/ranking'
import { useJob, type JobState } from '../app/jobs'
import { useApp } from '../app/store'
import { JobStatus } from '../ui/JobStatus'
import { useChoices } from './choices'
import { Judging } from './Judging'
import './rerank.css'
import { Results } from './Results'
import { ResultsForm } from './ResultsForm'

export default function Rerank(): ReactNode {
  const isOpen = useApp((state) => state.crawl !== null)
  return isOpen ? (
    <OfCrawl />
  ) : (
    <div className="rerank-page stack">
      <ResultsForm />
    </div>
  )
}

function OfCrawl(): ReactNode {
  const choices = useChoices()
  const job = useRanking(choices && (choices.by ?? 'information'))
  const [isStartingOver, setStartingOver] = useState(false)
  const lists = job.value
  if (!lists) {
    return (
      <div className="empty">
        <JobStatus title="Reading the crawl" job={job} />
      </div>
    )
  }
  if (lists.length && !isStartingOver) return <Results lists={lists} job={job} onNew={() => setStartingOver(true)} />
  return (
    <div className="rerank-page stack">
      <ResultsForm onCancel={lists.length ? () => setStartingOver(false) : undefined} />
      {!lists.length && <Judging needsTopics />}
    </div>
  )
}

/** Follows the crawl and its scoring. The larger a running crawl is, the longer the ranking rests in between. */
function useRanking(by: Reranking | undefined): JobState<RerankedList[]> {
  const job = useJob('rerank.rank', by ? { by } : null)
  const version = useApp((state) => state.version)
  const isRunning = useApp((state) => state.status?.phase === 'running')
  const [ranked, setRanked] = useState(version)
  const again = useRef(job.again)
  useEffect(() => void (again.current = job.again))
  const isDue = job.phase === 'done' && job.value!.length > 0 && ranked !== version
  useEffect(() => {
    if (!isDue) return undefined
    const rest = isRunning ? 1000 + (useApp.getState().status?.counts.fetched ?? 0) : 0
    const timer = setTimeout(() => {
      setRanked(useApp.getState().version)
      again.current()
    }, rest)
    return () => clearTimeout(timer)
  }, [isDue, isRunning])
  return job
}
