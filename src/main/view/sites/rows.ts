// The corpus as a table.
import type { SiteListing, SiteRow } from '../../../shared/api/corpus'
import type { FieldState } from '../../../shared/fields'
import type { Analysis } from '../../analysis/analysis'
import { fieldsOf } from '../../analysis/field-set'
import { FIELDS } from '../../analysis/fields'
import { isCostly } from '../../analysis/fields/field'
import type { Measure } from '../../corpus/table-columns'
import type { SiteIndex } from './site-index'

const FIRST = ['pages', 'citedByIn', 'visibility', 'cites']
const LATER = FIELDS.slice(FIELDS.findIndex(({ id }) => id === 'cites'))

/** The fields that describe a site and its place in the network. None depends on the query. */
export const SITE_MEASURES: Measure[] = [
  ...new Set([
    ...FIRST.map((first) => FIELDS.find(({ id }) => id === first)!),
    ...LATER.filter((field) => isCostly(field) || !field.pages || field.id === 'language'),
  ]),
].map(({ id, valueType }) => ({ id, isText: valueType === 'string' }))

export const MEASURE_IDS = SITE_MEASURES.map(({ id }) => id)

/** Those that apply to this study. Scripts rely on the numbers' being there. */
export function measuresOf(analysis: Analysis): FieldState[] {
  const fields = SITE_MEASURES.flatMap(({ id }) => fieldsOf(analysis).info('sites', id) ?? [])
  return fields.filter(({ idle, valueType }) => !idle || valueType !== 'string')
}

export function siteRow(index: SiteIndex, site: number, measures: readonly string[]): SiteRow {
  const name = index.nameOf(site)
  return {
    site: name,
    prefixes: index.prefixesOf(site),
    status: index.statuses[site]!,
    codes: index.corpus.codes(name),
    measures: fieldsOf(index.analysis).values('sites', measures, site),
  }
}

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
const byText = new Intl.Collator('en', { numeric: true }).compare

/** Sites without a value come last either way, and ties go by citations and then by name. */
export function listSites(index: SiteIndex, { status, text, sort }: SiteListing): number[] {
  const words = fold(text).split(/\s+/).filter(Boolean)
  const fits = (site: number): boolean => {
    const name = index.nameOf(site)
    const all = fold([name, ...index.prefixesOf(site), ...Object.values(index.corpus.codes(name))].join(' '))
    return words.every((word) => all.includes(word))
  }
  const sites = index.listed.filter(
    (site) => (!status || index.statuses[site] === status) && (!words.length || fits(site)),
  )
  const column =
    sort.key === 'site' ? (site: number) => index.nameOf(site) : fieldsOf(index.analysis).column('sites', sort.key)
  const values = new Map(sites.map((site) => [site, column(site)]))
  const sign = sort.descending ? -1 : 1
  const { visibility } = index.network
  return sites.sort((a, b) => {
    const [first, second] = [values.get(a)!, values.get(b)!]
    const order =
      first === null || second === null
        ? Number(first === null) - Number(second === null)
        : sign * (typeof first === 'string' ? byText(first, String(second)) : Number(first) - Number(second))
    return order || visibility[b]! - visibility[a]! || (index.nameOf(a) < index.nameOf(b) ? -1 : 1)
  })
}
