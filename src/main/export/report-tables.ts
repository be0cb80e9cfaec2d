// The statistics, link health and catalogue as flat tables. A table says in a row of its own what was not looked at.
import { count, plural } from '../../shared/format'
import { CATALOGUE_FIELDS, type CatalogueEntry } from '../../shared/reports/catalogue'
import { FINDING_KINDS, FINDINGS, type LinkHealth } from '../../shared/reports/link-health'
import { isTally, SECTIONS } from '../../shared/reports/measures'
import type { MarkupErrors, Statistics } from '../../shared/reports/statistics'
import { formatCsv } from '../files/csv-rows'
import type { Chunks } from '../files/write-whole'
import { catalogueEntries } from '../reports/catalogue'
import { affordable, survey, type Holds } from '../reports/survey'
import type { Export } from './export'

const NOT_CHECKED = 'not-checked'
const ADVICE = 'Export with --full, which in the window is "With all statistics".'

/** The report files of the CSV export, by name. */
export async function reportTables(source: Export): Promise<{ files: Record<string, Chunks>; holds: Holds }> {
  const holds = affordable(source, source.request.full)
  const { statistics, links } = await survey(source, holds)
  const leftOut = [
    ...(holds.bodyMeasures ? [] : ['text measures', 'most of the catalogue']),
    ...FINDING_KINDS.flatMap((kind) => (links.counts[kind] === null ? FINDINGS[kind].title.toLowerCase() : [])),
    ...(holds.markupErrors ? [] : ['markup errors']),
  ]
  if (leftOut.length) source.warn(`To be quick, this export leaves out ${leftOut.join(', ')}. ${ADVICE}`)
  const files = {
    'statistics.csv': statisticsCsv(statistics),
    'markup-errors.csv': formatCsv(['rule', 'url', 'line', 'message'], markupErrorRows(statistics.markupErrors)),
    'link-health.csv': formatCsv(FINDING_FIELDS, findingRows(links)),
    'catalogue.csv': catalogueCsv(catalogueEntries(source, holds.bodyMeasures)),
  }
  return { files, holds }
}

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
  for (const measure of ['pages', 'addresses', 'bytes', 'componentCount', 'loopCount', 'pdfs', 'rendered'] as const) {
    yield { measure, value: statistics[measure] }
  }
  for (const measure of SECTIONS.flatMap((section) => section.measures)) {
    if (!statistics[measure]) {
      yield { measure, name: NOT_CHECKED }
      continue
    }
    if (isTally(measure)) {
      for (const [name, use] of Object.entries(statistics[measure]!)) yield { measure, name, ...use }
      continue
    }
    const spread = statistics[measure]!
    for (const name of ['least', 'median', 'mean', 'greatest'] as const) {
      yield { measure, name, documents: spread.documents, value: spread[name] }
    }
    for (const bin of spread.histogram) yield { measure, name: 'histogram', ...bin }
  }
  if (!markupErrors) return yield { measure: 'markupCheck', name: NOT_CHECKED }
  for (const name of ['checked', 'withErrors', 'every', 'tooLarge'] as const) {
    yield { measure: 'markupCheck', name, value: markupErrors[name] }
  }
  for (const error of markupErrors.commonest) yield { measure: 'markupErrors', name: error.rule, ...error }
}

function statisticsCsv(statistics: Statistics): Iterable<string> {
  return formatCsv(['measure', 'name', 'documents', 'occurrences', 'value', 'from', 'to'], statisticRows(statistics))
}

function* markupErrorRows(
  errors: MarkupErrors | undefined,
): Generator<{ rule: string; url?: string; line?: number; message: string }> {
  if (!errors) return yield { rule: NOT_CHECKED, message: `Markup errors were not looked for. ${ADVICE}` }
  const { every, tooLarge, commonest } = errors
  for (const { rule, examples } of commonest) yield* examples.map((example) => ({ rule, ...example }))
  if (every > 1) yield { rule: NOT_CHECKED, message: `Only one page in ${count(every)} was checked.` }
  if (tooLarge) yield { rule: NOT_CHECKED, message: `Too large for the checker: ${plural(tooLarge, 'page')}.` }
  if (commonest.some(({ documents, examples }) => documents > examples.length)) {
    yield {
      rule: 'not-listed',
      message: 'These are examples of the commonest errors. statistics.csv has their counts.',
    }
  }
}

const FINDING_FIELDS = [
  'kind',
  'url',
  'status',
  'reason',
  'final',
  'others',
  'referrer',
  'anchor',
  'via',
  'count',
] as const

/** A row for each referrer. The copies of a page get a row each, as there may be more than a cell can hold. */
function* findingRows({
  counts,
  findings,
}: LinkHealth): Generator<Partial<Record<(typeof FINDING_FIELDS)[number], unknown>>> {
  for (const kind of FINDING_KINDS) {
    if (counts[kind] === null)
      yield { kind: NOT_CHECKED, reason: `${FINDINGS[kind].title} were not looked for. ${ADVICE}` }
  }
  for (const finding of findings) {
    const others = finding.others.map(({ url }) => url)
    const row = { ...finding, others: others.join(' ') }
    for (const { url, ...link } of finding.referrers) yield { ...row, ...link, kind: finding.kind, referrer: url }
    if (finding.kind === 'duplicate' || finding.kind === 'mirrored') {
      for (const copy of others) yield { ...row, others: copy }
    } else if (!finding.referrers.length) {
      yield row
    }
  }
}

function catalogueCsv(entries: IteratorObject<CatalogueEntry>): Iterable<string> {
  const rows = entries.map((entry) => ({
    ...entry,
    keywords: entry.keywords?.join(', '),
    textKeywords: entry.textKeywords?.join(', '),
    note: entry.words === null ? `${NOT_CHECKED}: an empty cell says nothing about this page` : null,
  }))
  return formatCsv([...CATALOGUE_FIELDS, 'note'], rows)
}
