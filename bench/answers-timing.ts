// What the window's view thread does for a new query and for a new phrase.
import { withAnalysis } from '../src/main/analysis/analysis'
import { matchingPages } from '../src/main/analysis/match'
import { relevanceOf, startOf } from '../src/main/analysis/relevance'
import { DEFAULT_SCORING } from '../src/shared/scoring'

function timed<Result>(work: () => Result): [seconds: number, result: Result] {
  const before = process.threadCpuUsage()
  const result = work()
  const { user, system } = process.threadCpuUsage(before)
  return [(user + system) / 1e6, result]
}

export function timeAnswers(
  file: string,
  texts: string[],
  withPhrases: boolean,
): Promise<Record<string, string | number>[]> {
  return withAnalysis({ file }, (analysis) =>
    texts.map((query) => {
      const [released, scores] = timed(() => analysis.score({ ...DEFAULT_SCORING, query }))
      const [relevance] = timed(() => relevanceOf(analysis, scores))
      const [start] = timed(() => startOf(analysis, query, scores.textinfo))
      const row = {
        Text: query,
        INFORMATION: released,
        Relevance: relevance,
        Start: start,
        'Whole query': released + relevance + start,
      }
      if (!withPhrases) return row
      const [phrase, pages] = timed(() => matchingPages(analysis, `"${query}"`))
      return { ...row, 'As a phrase': phrase, 'Pages with it': pages.reduce((sum, is) => sum + is, 0) }
    }),
  )
}
