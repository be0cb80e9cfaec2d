import type { Grouping, SiteEdges } from '../../../shared/api/corpus'
import { isUnknown } from '../../../shared/coverage'
import { coverageOf } from '../../analysis/coverage'
import { fieldsOf } from '../../analysis/field-set'
import { findGroupField, groupMatrix, type Grouped } from '../../reports/groups'
import type { SiteIndex } from './site-index'

export function groupsOf({ analysis, network, statuses }: SiteIndex, { code, onlyIn }: Grouping): Grouped {
  const valueOf = fieldsOf(analysis).column('sites', findGroupField(analysis, code)?.id ?? '')
  const isRead = (site: number): boolean => !isUnknown(coverageOf(analysis).of(site).coverage)
  const sites = network.ids
    .filter((site) => !onlyIn || statuses[site] === 'in')
    .map((site) => [site, { group: valueOf(site)?.toString() ?? null, isCrawled: isRead(site) }] as const)
  const edges = network.edges().map((edge) => ({ ...edge, weight: network.weights?.[edge.at] ?? 1 }))
  return groupMatrix(new Map(sites), edges)
}

/** The edges in one cell of the matrix, those of most links first. */
export function edgesOfCell(index: SiteIndex, cell: Grouping & { from: number; to: number; limit: number }): SiteEdges {
  const { placeOf } = groupsOf(index, cell)
  const all = index.network.edges()
  const edges = all
    .filter(({ source, target }) => placeOf(source) === cell.from && placeOf(target) === cell.to)
    .toArray()
  const first = edges.sort((a, b) => b.count - a.count).slice(0, cell.limit)
  return {
    total: edges.length,
    first: first.map(({ source, target, count }) => ({
      source: index.nameOf(source),
      target: index.nameOf(target),
      links: count,
    })),
  }
}
