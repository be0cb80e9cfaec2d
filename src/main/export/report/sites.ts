// The report's part on sites. Its figures are those of the site graph, as in the window and the graph exports.
import { NOTE } from '../../../shared/corpus'
import { offered, showValue } from '../../../shared/fields'
import { plural } from '../../../shared/format'
import { fieldsOf } from '../../analysis/field-set'
import type { Export } from '../export'
import { markup, more, table, type Content } from './markup'

const LISTED = 50
const COLUMNS = ['status', 'pages', 'coverage', 'visibility', 'cites', 'community', 'pagerank', 'betweenness']
const MOST_CODES = 4

/** Null where no site cites another. */
export async function siteSection({ analysis, ids, request, job }: Export): Promise<Content> {
  const { graph, sites } = analysis
  if (!sites.targets.length) return null
  const fields = fieldsOf(analysis)
  await fields.compute('sites', COLUMNS, ({ label }) => job.progress(0, 0, `Measuring ${label}`))
  const all = offered(fields.list('sites'))
  const codes = all.filter(({ code }) => code && code.name !== NOTE).slice(0, MOST_CODES)
  const columns = [...COLUMNS.flatMap((id) => all.find((field) => field.id === id) ?? []), ...codes]

  const list = (title: string, some: number[]): Content => {
    const shown = some.toSorted((a, b) => sites.visibility[b]! - sites.visibility[a]!).slice(0, LISTED)
    const rows = shown.map((site) => [
      graph.siteNames[site],
      ...columns.map((field) => showValue(field, fields.column('sites', field.id)(site))),
    ])
    return markup`<h3>${title}</h3>${rows.length ? table(['Site', ...columns.map(({ label }) => label)], rows) : markup`<p>None.</p>`}
${more(shown.length, some.length)}`
  }
  const selected = new Set(sites.inherited ? sites.ids : ids.map((id) => graph.site[id]!))
  const own = sites.ids.filter((site) => selected.has(site))
  const edges = request.filter?.site ? [...sites.edges()] : null
  const lists = edges
    ? [
        list('This site', own),
        list(
          'Sites that cite it',
          edges.flatMap(({ source, target }) => (selected.has(target) ? source : [])),
        ),
        list(
          'Sites that it cites',
          edges.flatMap(({ source, target }) => (selected.has(source) ? target : [])),
        ),
      ]
    : list('The most cited sites', own)
  const notes = columns.flatMap(({ label, about, caveat, code }) =>
    code ? [] : markup`<div><b>${label}.</b> ${about} ${caveat}</div>`,
  )
  return markup`<p class="note">The measures refer to the whole graph of ${plural(sites.ids.length, 'site')} and
${plural(sites.targets.length, 'edge')}. Sites that are out have no part in it. ${!sites.inherited && 'Whom a site cites is not known if it was not read.'}</p>${lists}<div class="note">${notes}</div>`
}
