// The corpus table that `sites` prints.
import type { CorpusRow } from '../../../shared/api/corpus'
import { codeValue } from '../../../shared/corpus'
import { joinsOtherSites } from '../../corpus/sites'
import { STAMP_HEADING, stampOf } from '../../corpus/stamp'
import { editableCells } from '../../corpus/table'
import { codeHeading } from '../../corpus/table-columns'
import { writtenStarts } from '../../corpus/table-edit'
import { listSites, measuresOf, SITE_MEASURES, siteRow } from './rows'
import type { SiteIndex } from './site-index'

/** For a site that has no start of its own yet. */
const CITED_WRITTEN = 10

/** The most cited first. `cells` begins with the header. */
export function corpusTable(index: SiteIndex): { sites: CorpusRow[]; cells: unknown[][] } {
  const { corpus, analysis } = index
  const measures = measuresOf(analysis).map(({ id }) => id)
  const names = corpus.codeNames()
  const studyId = analysis.reader.studyId()
  const joins = joinsOtherSites(index.graph.siteNames)
  const order = listSites(index, { status: null, text: '', sort: { key: 'visibility', descending: true } })
  const sites = order.map((site): CorpusRow => {
    const { measures: values, codes, ...row } = siteRow(index, site, measures)
    const own = corpus.entrances(row.site)
    // An address that is only printed would become a start in a new study.
    const start = own.length || row.status === 'in' ? own : index.citedAddresses(site).slice(0, CITED_WRITTEN)
    return { ...row, start, ...values, codes }
  })
  const rows = sites.map((row) => {
    const { site: name, status } = row
    // As a prefix, a platform's domain would join its accounts.
    const prefixes = !corpus.sites.named(name).defined && joins(name) ? [] : row.prefixes
    const start = writtenStarts(row.start)
    const codes = names.map((code): [string, string] => [code, codeValue(row.codes, code) ?? ''])
    return [
      name,
      prefixes.join(' '),
      status,
      start.join(' '),
      ...measures.map((id) => row[id]),
      ...codes.map(([, value]) => value),
      stampOf(studyId, editableCells({ name, prefixes, status, start, codes })),
    ]
  })
  const codes = names.map((name) => codeHeading(name, SITE_MEASURES))
  return { sites, cells: [['site', 'prefixes', 'status', 'start', ...measures, ...codes, STAMP_HEADING], ...rows] }
}
