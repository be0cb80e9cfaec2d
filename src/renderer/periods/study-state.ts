import { lensOf } from '../../shared/lens'
import { useApp } from '../app/store'

/** What a result over several periods depends on. Among a job's arguments, it runs the job again when that changes. */
export function useStudyState(followsPeriod = false): {
  isGrowing: boolean
  pages: number
  corpus?: string
  lens: string
} {
  const isGrowing = useApp((state) => state.status?.phase === 'running')
  const pages = useApp((state) => (isGrowing ? 0 : (state.status?.counts.fetched ?? 0)))
  const lens = useApp((state) => JSON.stringify({ ...lensOf(state.scoring), ...(!followsPeriod && { at: null }) }))
  const corpus = useApp((state) => state.overview?.corpusVersion)
  return { isGrowing, pages, corpus, lens }
}
