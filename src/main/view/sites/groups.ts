import type { Grouping, SiteEdges } from '../../../shared/api/corpus'
import { codeFieldId } from '../../../shared/fields'
import { fieldsOf } from '../../analysis/field-set'
import { groupMatrix, type Grouped } from '../../reports/groups'
import type { SiteIndex } from './site-index'

export function groupsOf({ analysis, network, statuses }: SiteIndex, { code, onlyIn }: Grouping): Grouped {
  const valueOf = fieldsOf(analysis).column('sites', code === null ? 'community' : codeFieldId(code))
  const sites = network.ids
    .filter((site) => !onlyIn || statuses[site] === 'in')
    .map((site) => [site, { group: valueOf(site)?.toString() ?? null, isCrawled: network.pages[site]! > 0 }] as const)
  return groupMatrix(new Map(sites), network.edges())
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
