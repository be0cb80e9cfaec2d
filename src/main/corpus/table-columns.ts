// What each column of a corpus table is.
import { InputError } from '../../shared/errors'
import { plainLine } from '../../shared/format'
import { isSecretName } from '../../shared/secrets'
import { keyOf, type Table } from '../files/table'
import { STAMP_HEADING } from './stamp'

/** A column that `sites` prints and an import passes over. */
export interface Measure {
  id: string
  isText: boolean
}

export interface Columns extends Record<'name' | 'prefixes' | 'status' | 'start' | 'stamp', number> {
  codes: [name: string, column: number][]
  /** Which columns are not read, and why. */
  notes: string[]
}

const NAME = ['site', 'name']
/** Hyphe's own `PREFIXES` are not addresses. */
export const PREFIXES = ['prefixes as url', 'prefixes', 'prefix']
const ADDRESS = ['url', 'urls', 'address', 'website']
const START = ['start', 'start pages', 'home page']
export const SITE_HEADINGS = [...NAME, ...PREFIXES, ...ADDRESS]
/** Never a code. */
const RESERVED = ['site', 'status', 'start', 'prefixes as lru', STAMP_HEADING, ...PREFIXES]
/** Marks a column as a code, whatever its name. */
const TAGS = /\s*\(tags\)$/i
/** What Hyphe records of its own crawls. It writes these headings in capitals. */
const HYPHE_BOOKKEEPING =
  /^(?:ID|CRAWLED|(?:CRAWLING|INDEXING) STATUS|(?:CREATION|LAST MODIFICATION) \w+|[A-Z ]*DEGREE|[A-Z ]*PAGES?|TECHNICAL INFO)$/
const NUMBER = /^(?:[+-]?[\d.,]*\d(?:e[+-]?\d+)?)?$/i
/** So many measures under their exact names show that Orbweaver wrote the table. */
const LEAST_MEASURES = 3

/** The heading under which a code comes back as that code. */
export function codeHeading(code: string, measures: readonly Measure[]): string {
  const isTaken = [...RESERVED, ...START, ...measures.map(({ id }) => id)].some((name) => keyOf(name) === keyOf(code))
  return isTaken || TAGS.test(code) ? `${code} (TAGS)` : code
}

export const isHyphes = (table: Table): boolean =>
  table.column('prefixes as url') >= 0 || (table.names.includes('NAME') && table.names.includes('HOME PAGE'))

export function columnsOf(table: Table, path: string, measures: readonly Measure[]): Columns {
  const { column, names, rows } = table
  let [name, prefixes] = [column(...NAME), column(...PREFIXES, ...ADDRESS)]
  // Beside a name, and without other addresses, `site` can only hold those.
  if (prefixes < 0 && column('site') >= 0 && column('name') >= 0) [name, prefixes] = [column('name'), column('site')]
  const own = { name, prefixes, status: column('status'), start: column(...START), stamp: column(STAMP_HEADING) }
  const taken = new Set([...Object.values(own), ...RESERVED.map((other) => column(other))])
  const isOurs = own.stamp >= 0 || measures.filter(({ id }) => names.includes(id)).length >= LEAST_MEASURES

  const codes: Columns['codes'] = []
  const unread = { secret: [] as string[], measure: [] as string[], hyphe: [] as string[] }
  for (const [i, heading] of names.entries()) {
    if (taken.has(i) || !rows.some(({ cells }) => heading || cells[i])) continue
    const code = plainLine(heading.replace(TAGS, '')) || `column ${i + 1}`
    const measure = measures.find(({ id }) => (isOurs ? id === heading : keyOf(id) === keyOf(heading)))
    const holdsMeasure = measure && (measure.isText ? isOurs : rows.every(({ cells }) => NUMBER.test(cells[i]!)))
    if (isSecretName(code)) unread.secret.push(heading)
    else if (isHyphes(table) && HYPHE_BOOKKEEPING.test(heading)) unread.hyphe.push(heading)
    else if (!holdsMeasure) codes.push([code, i])
    else if (!isOurs) unread.measure.push(heading)
  }
  const twice = codes.find(([code], i) => codes.findIndex(([other]) => other === code) < i)
  if (twice) throw new InputError(`${path} has two columns named “${twice[0]}”. Rename one.`)

  const note = (headings: string[], why: string): string[] =>
    headings.length ? [`Not read: ${headings.map((heading) => `“${plainLine(heading)}”`).join(', ')}. ${why}`] : []
  const notes = [
    ...note(unread.secret, 'Passwords are never stored.'),
    ...note(unread.hyphe, 'Hyphe keeps such columns about its own crawl.'),
    ...note(
      unread.measure,
      `Orbweaver works out such measures itself. To keep one as a code, head it “${unread.measure[0]} (TAGS)”.`,
    ),
  ]
  return { ...own, codes, notes }
}
