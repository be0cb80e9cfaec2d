// The two scores that answer a query. Without one they have no values.
import type { Analysis, Scores } from '../analysis'
import { relevanceOf, startOf } from '../relevance'
import { bestOfSite, type LiveField, type Reader } from './field'

const hasQuery = ({ scores }: Analysis): boolean => Boolean(scores?.scoring.query.trim())

const SCORE = { type: 'number', valueType: 'double', scale: 'sqrt', sites: bestOfSite, applies: hasQuery } as const

function forQuery(valuesOf: (analysis: Analysis, scores: Scores) => Float64Array): Reader {
  return (analysis) => {
    const { graph, scores } = analysis
    if (!scores?.scoring.query.trim()) return () => null
    const values = valuesOf(analysis, scores)
    return (id) => (graph.isPage[id] && id < scores.textinfo.length ? values[id]! : null)
  }
}

export const relevance: LiveField = {
  ...SCORE,
  id: 'relevance',
  label: 'Relevance',
  about:
    'Which pages matter for the query: own text, what links say, and the pages before and behind. A site has that of its best page.',
  pages: forQuery((analysis, scores) => relevanceOf(analysis, scores).total),
}

export const start: LiveField = {
  ...SCORE,
  id: 'start',
  label: 'Start',
  about:
    'Where to begin: its links, menus aside, lead to much on the query and little else. A site has that of its best page.',
  pages: forQuery((analysis, { scoring, textinfo }) => startOf(analysis, scoring.query, textinfo).scores),
}
