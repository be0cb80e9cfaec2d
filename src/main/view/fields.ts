// The window's questions about fields: the table, the choices of a filter, and the inspector's measures.
import type { Handlers } from '../../shared/api/call'
import type { networkCalls } from '../../shared/api/network'
import type { ViewCalls } from '../../shared/api/view'
import type { Analysis } from '../analysis/analysis'
import { coverageOf } from '../analysis/coverage'
import { fieldsOf } from '../analysis/field-set'
import { matching, matchingSites } from '../analysis/filter'
import { groupNames } from '../analysis/group-words'
import type { LiveAnalysis } from './live-analysis'
import type { Table } from './table'

const CATEGORIES_LISTED = 200

type Calls = Pick<ViewCalls, `view.${'fields' | 'rows' | 'rowIndex' | 'names' | 'values' | 'categories'}`> &
  typeof networkCalls

export const fieldHandlers: Handlers<Calls, { analysis: Analysis; live: LiveAnalysis; table: Table }> = {
  'view.fields'({ analysis }) {
    const fields = fieldsOf(analysis)
    // The names come later, as a change of the fields. Without them a community still has its number.
    fields.nameKnownCommunities(groupNames).catch(() => {})
    return { pages: fields.list('pages'), sites: fields.list('sites') }
  },
  'view.rows'({ table, live }, { fields, offset, limit, ...listing }) {
    const ids = table.order(listing, live.version)
    const rows = Array.from(ids.subarray(offset, offset + limit), (id) => table.row(listing.level, id, fields))
    return { total: ids.length, offset, rows }
  },
  'view.rowIndex': ({ table, live, analysis }, { key, ...listing }) =>
    table.order(listing, live.version).indexOf(typeof key === 'number' ? key : analysis.graph.siteNames.indexOf(key)),
  'view.names'({ analysis }, { level, filter }) {
    const { urls, siteNames, isPage } = analysis.graph
    const mask = level === 'sites' ? matchingSites(analysis, filter) : matching(analysis, filter)
    return level === 'sites'
      ? siteNames.filter((_, site) => mask[site])
      : urls.filter((_, id) => mask[id] && isPage[id])
  },
  'view.coverage': ({ analysis }) => coverageOf(analysis).counts(),
  'view.communitiesRenamed': ({ analysis }) => fieldsOf(analysis).renewNames(),
  'view.communityNamed'({ analysis }, { community, name }) {
    const fields = fieldsOf(analysis)
    return fields.communityNames.renamed(fields.column('sites', 'community'), community, name)
  },
  'view.values': ({ analysis }, { id, fields }) =>
    analysis.graph.has(id) ? fieldsOf(analysis).values('pages', fields, id) : {},
  'view.categories'({ analysis }, { level, field }) {
    const all = fieldsOf(analysis).categories(level, field, level === 'sites' ? analysis.sites.ids : analysis.ids())
    return { first: all.slice(0, CATEGORIES_LISTED), total: all.length }
  },
}
