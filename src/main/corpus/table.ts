// Reads a corpus table: a spreadsheet with a row for each site.
import { basename } from 'node:path'
import { type CorpusTable, type SiteStatus, type TableRow } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import { codeFieldId } from '../../shared/fields'
import { plainLine } from '../../shared/format'
import { addressesWithoutLogins, withoutLogins } from '../../shared/secrets'
import type { Seed } from '../../shared/seeds'
import { keyOf, readTable, type Table } from '../files/table'
import { splitLink } from '../files/table-sheets'
import { hostOf, plainHost, siteOfHost } from '../graph/url'
import { toStart } from './corpus'
import { toPrefix, usualPrefix } from './prefixes'
import { findAddresses } from './seeds/addresses'
import { readStamp, type Cells } from './stamp'
import { columnsOf, isHyphes, PREFIXES, SITE_HEADINGS, type Columns, type Measure } from './table-columns'

type Refuse = (problem: string) => never

const STATUS_WORDS = new Map<string, SiteStatus>([
  ['in', 'in'],
  ['out', 'out'],
  ['undecided', 'undecided'],
  ['discovered', 'undecided'],
])

export async function readCorpusTable(path: string, measures: readonly Measure[] = []): Promise<CorpusTable> {
  return toCorpus(await readTable(path, SITE_HEADINGS), path, measures)
}

/**
 * Null for a file that is no more than a list of seeds: it has neither prefixes nor statuses. With `orCodes`, a table that
 * codes its sites is a corpus table too.
 */
export async function readIfCorpusTable(
  path: string,
  measures: readonly Measure[] = [],
  orCodes = false,
): Promise<CorpusTable | null> {
  const table = await readTable(path, SITE_HEADINGS).catch(() => null)
  if (!table) return null
  const status = table.column('status')
  const hasStatuses = table.rows.some(({ cells }) => STATUS_WORDS.has(keyOf(cells[status] ?? '')))
  if (hasStatuses || table.column(...PREFIXES) >= 0) return toCorpus(table, path, measures)
  try {
    return orCodes && columnsOf(table, path, measures).codes.length ? toCorpus(table, path, measures) : null
  } catch {
    // A seed list forgives what a corpus table refuses.
    return null
  }
}

/** The cells of a row that an edit can change, by the names under which its stamp knows them. */
export function editableCells({ name, prefixes, status, start, codes }: TableRow): Cells {
  return [
    ['site', name],
    ['prefixes', prefixes.join(' ')],
    ['status', status ?? ''],
    ['start', start.join(' ')],
    ...codes.map(([code, value]) => [codeFieldId(code), value] as const),
  ]
}

function toCorpus(table: Table, path: string, measures: readonly Measure[]): CorpusTable {
  const columns = columnsOf(table, path, measures)
  // Hyphe tells its sites apart by number, and gives many the same name.
  const namesMayRepeat = isHyphes(table)
  const rows = new Map<string, TableRow>()
  const owners = new Map<string, { name: string; line: number }>()
  const logins = new Map<string, string>()
  const sums = rowOfSums(table, columns)
  for (const { line, cells } of sums ? table.rows.slice(0, -1) : table.rows) {
    const refuse: Refuse = (problem) => {
      throw new InputError(`${path}, line ${line}: ${problem}`)
    }
    const row = readRow(cells, columns, refuse)
    if (namesMayRepeat && rows.has(row.name)) row.name += ` (${toPrefix(row.prefixes[0] ?? '') ?? line})`
    for (const prefix of row.prefixes.map((text) => toPrefix(text)!)) {
      const owner = owners.get(prefix)
      if (owner && owner.name !== row.name && !(isDomain(owner.name, prefix) && isDomain(row.name, prefix))) {
        refuse(`the prefix ${prefix} belongs to ${owner.name} already, in line ${owner.line}.`)
      }
      owners.set(prefix, { name: row.name, line })
    }
    const addresses = [columns.name, columns.prefixes, columns.start].map((i) => cells[i] ?? '').join(' ')
    for (const { url, login } of addresses.includes('@') ? findAddresses(addresses).seeds : []) {
      if (login) logins.set(hostOf(url), login)
    }
    const earlier = rows.get(row.name)
    rows.set(row.name, earlier ? joinRows(earlier, row, refuse) : row)
  }
  if (!rows.size) throw new InputError(`${path} has no site under its header.`)
  return {
    edit: { kind: 'table', source: basename(path), rows: [...rows.values()] },
    seeds: seedsOf([...rows.values()], logins),
    notes: sums
      ? [...columns.notes, `Line ${sums.line} is left out: it has a word where the others have an address.`]
      : columns.notes,
  }
}

/** A last row such as "Total", which would pass for a host of that name. */
function rowOfSums({ rows }: Table, { prefixes, status }: Columns): Table['rows'][number] | undefined {
  const first = rows.find(({ cells }) => /^[\p{L} ]+:?$/u.test(cells[prefixes] ?? ''))
  return rows.length > 1 && first === rows.at(-1) && !first!.cells[status] ? first : undefined
}

/** A login stays with its seed, in memory only. */
function seedsOf(rows: TableRow[], logins: Map<string, string>): Seed[] {
  const entered = rows.filter(({ status }) => (status ?? 'in') === 'in')
  const starts = entered.flatMap(({ name, prefixes, start }) => (start.length ? start : [prefixes[0] ?? name]))
  return starts.flatMap((start) => {
    const seed = toStart(start)
    const login = seed && logins.get(hostOf(seed.url))
    return seed ? { ...seed, ...(login && { login }) } : []
  })
}

function readRow(cells: string[], columns: Columns, refuse: Refuse): TableRow {
  const addresses = (column: number): string[] => {
    const { label, link } = splitLink(cells[column] ?? '')
    const list = addressesWithoutLogins(link ?? label)
      .split(/[,;|]?\s+|[,;|](?=https?:|www\.)/i)
      .filter(Boolean)
    const wrong = list.find((text) => !toPrefix(text))
    return wrong ? refuse(`“${plainLine(wrong)}” is no web address. Put spaces between several.`) : list
  }
  const named = splitLink(cells[columns.name] ?? '')
  const prefixes = addresses(columns.prefixes)
  if (!prefixes.length && named.link) prefixes.push(withoutLogins(named.link))
  const name =
    plainLine(addressesWithoutLogins(named.label)) || (prefixes[0] ?? refuse('there is neither a name nor an address.'))
  const word = cells[columns.status] ?? ''
  const status = word ? STATUS_WORDS.get(keyOf(word)) : null
  if (status === undefined) refuse(`the status “${plainLine(word)}” is none of in, out and undecided.`)
  const isAddress = /^https?:\/\/\S+$/i.test(name) && toPrefix(name)
  const row: TableRow = {
    ...(isAddress || !named.label ? { name: nameAfter(name), unnamed: true } : { name }),
    prefixes: isAddress && !prefixes.length ? [name] : prefixes,
    status,
    start: addresses(columns.start),
    codes: columns.codes.map(([code, i]) => [code, withoutLogins(cells[i]!)]),
  }
  const written = columns.stamp < 0 ? undefined : readStamp(cells[columns.stamp]!, editableCells(row))
  return written ? { ...row, written } : row
}

/** A site without a name is called after its first prefix. */
function nameAfter(address: string): string {
  const prefix = toPrefix(address)!
  const domain = siteOfHost(hostOf(toStart(address)?.url ?? `http://${prefix}/`))
  return plainHost(domain) === prefix ? domain : usualPrefix(prefix)
}

/** gov.uk and www.gov.uk are two registrable domains with one prefix. */
function isDomain(name: string, prefix: string): boolean {
  return plainHost(name) === prefix && siteOfHost(name) === name
}

/** Rows of one name give the prefixes of one site. */
function joinRows(a: TableRow, b: TableRow, refuse: Refuse): TableRow {
  const one = <Value>(what: string, first: Value, second: Value): Value =>
    first && second && first !== second
      ? refuse(`${a.name} has the ${what} “${String(second)}” here, and “${String(first)}” in an earlier line.`)
      : first || second
  const unedited = a.written?.unedited.filter((column) => column !== 'prefixes' && b.written?.unedited.includes(column))
  return {
    ...a,
    prefixes: [...a.prefixes, ...b.prefixes],
    status: one('status', a.status, b.status),
    start: [...a.start, ...b.start],
    codes: a.codes.map(([code, value], i) => [code, one(code, value, b.codes[i]![1])]),
    ...(a.written && { written: { ...a.written, unedited: unedited! } }),
  }
}
