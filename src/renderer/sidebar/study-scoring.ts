// The query and factors that the file holds, apart from those that are only being tried.
import type { Scoring } from '../../shared/scoring'
import { call } from '../app/bridge'
import { useApp, type State } from '../app/store'

const essence = ({ query, fIn, fOut, k, skipMenus = false }: Scoring): string =>
  [query.trim(), fIn, fOut, k, skipMenus].join()

export function isTrying({ crawl, scoring }: State): boolean {
  return crawl !== null && essence(scoring) !== essence(crawl.studyScoring)
}

export async function keepScoring(): Promise<void> {
  const { scoring, crawl } = useApp.getState()
  await call('app.keepScoring')
  if (crawl && crawl === useApp.getState().crawl) useApp.setState({ crawl: { ...crawl, studyScoring: scoring } })
}
