// Which pages or sites an export holds.
import type { ExportRequest } from '../../shared/formats'
import type { Analysis } from '../analysis/analysis'
import { computeFiltered, matching, matchingSites } from '../analysis/filter'
import { filterOf } from '../analysis/where'
import type { Export } from './export'

export async function select(
  analysis: Analysis,
  given: ExportRequest,
): Promise<Pick<Export, 'request' | 'ids' | 'siteIds'>> {
  const filter = await filterOf(analysis, given.sites ? 'sites' : 'pages', given)
  const request = { ...given, filter }
  if (filter) await computeFiltered(analysis, filter)
  if (!request.sites) return { request, ids: [...analysis.ids(filter && matching(analysis, filter))], siteIds: null }
  const { sites, graph } = analysis
  const chosen = filter ? matchingSites(analysis, filter) : sites.has
  const ids = [...analysis.ids()].filter((id) => chosen[graph.site[id]!])
  return { request, ids, siteIds: sites.ids.filter((site) => chosen[site]) }
}
