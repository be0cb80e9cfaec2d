import { useState, type ReactNode } from 'react'
import type { Sides } from '../../shared/api/changes'
import { useJob } from '../app/jobs'
import { useStudyState } from '../periods/study-state'
import { JobStatus } from '../ui/JobStatus'
import { PagesReport } from './PagesReport'
import { SitesReport } from './SitesReport'

export type Level = 'sites' | 'pages'

interface Props {
  sides: Sides
  /** With null it shows nothing, and keeps its result. */
  level: Level | null
  onLevel(level: Level): void
}

export function Comparison({ sides, level, onLevel }: Props): ReactNode {
  const study = useStudyState()
  const request = { ...sides, study }
  const job = useJob('changes.report', request)
  const [page, setPage] = useState<string | null>(null)
  if (!level) return null
  if (job.phase !== 'done' || !job.value) {
    return (
      <div className="empty">
        <JobStatus title="Comparing" job={job} />
      </div>
    )
  }
  const { earlierAt, laterAt } = job.value.summary
  function showPage(url: string): void {
    setPage(url)
    onLevel('pages')
  }
  return (
    <>
      {study.isGrowing && <p className="notice">The crawl is still running. This is compared again when it ends.</p>}
      {(earlierAt ?? 0) > (laterAt ?? Infinity) && (
        <p className="notice">The crawl that you chose is the more recent one, so new and gone are swapped.</p>
      )}
      {level === 'sites' ? (
        <SitesReport sides={sides} report={job.value} onPage={showPage} />
      ) : (
        <PagesReport sides={sides} report={job.value} first={page} />
      )}
    </>
  )
}
