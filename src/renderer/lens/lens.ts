// Changing the lens. The links that count are the study's at once; a period is only looked at until it is kept.
import { lensOf, type Lens } from '../../shared/lens'
import { call } from '../app/bridge'
import { setScoring } from '../app/steering'
import { useApp } from '../app/store'
import { attempt } from '../app/toasts'

export const useLens = (): Lens => lensOf(useApp((state) => state.scoring))

export function showPeriod(at: string): void {
  useApp.setState({ until: null })
  setScoring({ at })
}

/** Shows the change and stores it, without storing a query that is only being tried. */
export function keepLens(change: Partial<Lens>): void {
  setScoring(change)
  const { crawl, status } = useApp.getState()
  if (!crawl || status?.readOnly) return
  const studyScoring = { ...crawl.studyScoring, ...change }
  useApp.setState({ crawl: { ...crawl, studyScoring } })
  attempt(call('app.keepScoring', studyScoring))
}
