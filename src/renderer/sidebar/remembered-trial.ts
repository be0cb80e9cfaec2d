import { useEffect } from 'react'
import type { Scoring } from '../../shared/scoring'
import { setScoring } from '../app/steering'
import { useApp } from '../app/store'
import { recall, remember } from '../app/whereabouts'
import { isTrying } from './study-scoring'

/** The period and the links that count are the study's, and no trial. */
const withoutLens = ({ query, fIn, fOut, k, skipMenus }: Scoring): Scoring => ({ query, fIn, fOut, k, skipMenus })

/** A crawl without a query of its own opens with the one last tried on this computer. It is still only a trial. */
export function useRememberedTrial(): void {
  const sessionId = useApp((state) => state.crawl?.sessionId)
  useEffect(() => {
    const { crawl } = useApp.getState()
    if (!crawl) return undefined
    const { trial } = recall(crawl.path)
    if (trial && !crawl.studyScoring.query.trim()) setScoring(withoutLens(trial))
    return useApp.subscribe((state, before) => {
      if (state.crawl?.sessionId !== sessionId || (state.scoring === before.scoring && state.crawl === before.crawl))
        return
      remember(crawl.path, { trial: isTrying(state) ? withoutLens(state.scoring) : null })
    })
  }, [sessionId])
}
