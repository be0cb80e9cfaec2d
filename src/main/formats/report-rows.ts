// The statistics, link health and catalogue as flat tables.
import { CATALOGUE_FIELDS, type CatalogueEntry } from '../../shared/reports/catalogue'
import type { Finding } from '../../shared/reports/link-health'
import { isTally, SECTIONS } from '../../shared/reports/measures'
import type { MarkupErrors, Statistics } from '../../shared/reports/statistics'
import { csvRows } from '../files/csv-rows'

interface StatisticRow {
  measure: string
  name?: string
  documents?: number
  occurrences?: number
  value?: number | null
  from?: number
  to?: number
}

function* statisticRows(statistics: Statistics): Generator<StatisticRow> {
  const { documents, markupErrors } = statistics
  yield { measure: 'documents', documents, occurrences: documents, value: documents }
  for (const measure of ['pages', 'addresses', 'bytes', 'componentCount', 'loopCount'] as const) {
    yield { measure, value: statistics[measure] }
  }
  for (const measure of SECTIONS.flatMap((section) => section.measures)) {
    if (isTally(measure)) {
      for (const [name, use] of Object.entries(statistics[measure] ?? {})) yield { measure, name, ...use }
      continue
    }
    const spread = statistics[measure]
    if (!spread) continue
    for (const name of ['least', 'median', 'mean', 'greatest'] as const) {
      yield { measure, name, documents: spread.documents, value: spread[name] }
    }
    for (const bin of spread.histogram) yield { measure, name: 'histogram', ...bin }
  }
  if (!markupErrors) return
  for (const name of ['checked', 'withErrors', 'every', 'tooLarge'] as const) {
    yield { measure: 'markupCheck', name, value: markupErrors[name] }
  }
  for (const error of markupErrors.commonest) yield { measure: 'markupErrors', name: error.rule, ...error }
}

export function statisticsCsv(statistics: Statistics): Iterable<string> {
  return csvRows(['measure', 'name', 'documents', 'occurrences', 'value', 'from', 'to'], statisticRows(statistics))
}

export function markupErrorsCsv(errors: MarkupErrors | undefined): Iterable<string> {
  const rows = errors?.commonest.flatMap(({ rule, examples }) => examples.map((example) => ({ rule, ...example })))
  return csvRows(['rule', 'url', 'line', 'message'], rows ?? [])
}

const FINDING_FIELDS = ['kind', 'url', 'status', 'reason', 'final', 'others', 'referrer', 'anchor', 'via'] as const

/** A row for each referrer. The copies of a page get a row each, as there may be more than a cell can hold. */
function* findingRows(findings: Finding[]): Generator<Partial<Record<(typeof FINDING_FIELDS)[number], unknown>>> {
  for (const finding of findings) {
    const others = finding.others.map(({ url }) => url)
    const row = { ...finding, others: others.join(' ') }
    for (const { url, anchor, via } of finding.referrers) yield { ...row, referrer: url, anchor, via }
    if (finding.kind === 'duplicate' || finding.kind === 'mirrored') {
      for (const copy of others) yield { ...row, others: copy }
    } else if (!finding.referrers.length) {
      yield row
    }
  }
}

export function linkHealthCsv(findings: Finding[]): Iterable<string> {
  return csvRows(FINDING_FIELDS, findingRows(findings))
}

export function catalogueCsv(entries: IteratorObject<CatalogueEntry>): Iterable<string> {
  const rows = entries.map((entry) => ({
    ...entry,
    keywords: entry.keywords?.join(', '),
    textKeywords: entry.textKeywords?.join(', '),
  }))
  return csvRows(CATALOGUE_FIELDS, rows)
}
