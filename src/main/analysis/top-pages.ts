import type { Measure, NodeRow } from '../../shared/model'
import type { Analysis } from './analysis'
import { valuesOf } from './values'

export function topPages(analysis: Analysis, measure: Measure, limit: number): NodeRow[] {
  const value = valuesOf(analysis, measure)
  const { urls } = analysis.graph
  const pages = [...analysis.ids(analysis.graph.isPage)]
  pages.sort((a, b) => value(b) - value(a) || (urls[a]! < urls[b]! ? -1 : 1))
  return pages.slice(0, limit).map((id) => analysis.row(id))
}
