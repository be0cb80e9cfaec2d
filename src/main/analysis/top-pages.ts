import type { NodeRow } from '../../shared/model'
import type { Analysis } from './analysis'
import { best } from './best'
import { fieldsOf } from './field-set'

export function topPages(analysis: Analysis, field: string, limit: number): NodeRow[] {
  const value = fieldsOf(analysis).numbers('pages', field)
  const { urls } = analysis.graph
  const pages = best(analysis.ids(analysis.graph.isPage), limit, value).filter((id) => value(id) > 0)
  pages.sort((a, b) => value(b) - value(a) || (urls[a]! < urls[b]! ? -1 : 1))
  return pages.map((id) => analysis.row(id))
}
