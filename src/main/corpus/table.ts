// A corpus table: a spreadsheet with a row for each site.
import { basename } from 'node:path'
import { type CorpusTable, type SiteStatus, type TableRow } from '../../shared/corpus'
import { InputError } from '../../shared/errors'
import { plainLine } from '../../shared/format'
import { keyOf, readTable, type Table } from '../files/table'
import { hostOf, plainHost, siteOfHost } from '../graph/url'
import { toStart } from './corpus'
import { toPrefix, usualPrefix } from './prefixes'

const NAME = ['site', 'name']
/** Hyphe's own `PREFIXES` are not addresses. */
const PREFIXES = ['prefixes as url', 'prefixes', 'prefix']
const ADDRESS = ['url', 'urls', 'address', 'website']
const START = ['start', 'start pages', 'home page']
/** Never a code, and nor are the measures that are written beside them. */
const RESERVED = ['site', 'status', 'start', 'prefixes as lru', ...PREFIXES]
/** Marks a column as a code, whatever its name. */
const TAGS = /\s*\(tags\)$/i

const STATUS_WORDS = new Map<string, SiteStatus>([
  ['in', 'in'],
  ['out', 'out'],
  ['undecided', 'undecided'],
  ['discovered', 'undecided'],
])

/** The heading under which a code comes back as that code. */
export function codeHeading(code: string, measures: readonly string[]): string {
  const isTaken = [...RESERVED, ...measures, ...START].some((name) => keyOf(name) === keyOf(code))
  return isTaken || TAGS.test(code) ? `${code} (TAGS)` : code
}

export async function readCorpusTable(path: string, measures: readonly string[] = []): Promise<CorpusTable> {
  return toCorpus(await readTable(path, [...NAME, ...PREFIXES, ...ADDRESS]), path, measures)
}

/** Null for a file that is no more than a list of seeds: it has neither prefixes nor statuses. */
export async function readIfCorpusTable(path: string, measures: readonly string[] = []): Promise<CorpusTable | null> {
  const table = await readTable(path, [...NAME, ...PREFIXES, ...ADDRESS]).catch(() => null)
  if (!table) return null
  const status = table.column('status')
  const hasStatuses = table.rows.some(({ cells }) => STATUS_WORDS.has(keyOf(cells[status] ?? '')))
  return hasStatuses || table.column(...PREFIXES) >= 0 ? toCorpus(table, path, measures) : null
}

function columnsOf(
  table: Table,
  measures: readonly string[],
): Record<'name' | 'prefixes' | 'status' | 'start', number> & { codes: [string, number][] } {
  const { column, names } = table
  let [name, prefixes] = [column(...NAME), column(...PREFIXES, ...ADDRESS)]
  // Beside a name, and without other addresses, `site` can only hold those.
  if (prefixes < 0 && column('site') >= 0 && column('name') >= 0) [name, prefixes] = [column('name'), column('site')]
  const own = { name, prefixes, status: column('status'), start: column(...START) }
  const taken = new Set([...Object.values(own), ...[...RESERVED, ...measures].map((other) => column(other))])
  const codes = names.flatMap((heading, i): [string, number][] => {
    if (taken.has(i) || !table.rows.some(({ cells }) => heading || cells[i])) return []
    return [[plainLine(heading.replace(TAGS, '')) || `column ${i + 1}`, i]]
  })
  return { ...own, codes }
}

function toCorpus(table: Table, path: string, measures: readonly string[]): CorpusTable {
  const columns = columnsOf(table, measures)
  const twice = columns.codes.find(([code], i) => columns.codes.findIndex(([other]) => other === code) < i)
  if (twice) throw new InputError(`${path} has two columns named “${twice[0]}”. Rename one.`)
  // Hyphe tells its sites apart by number, and gives many the same name.
  const namesMayRepeat = table.column('prefixes as url') >= 0
  const rows = new Map<string, TableRow>()
  const owners = new Map<string, { name: string; line: number }>()
  for (const { line, cells } of table.rows) {
    const refuse = (problem: string): never => {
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
    const earlier = rows.get(row.name)
    rows.set(row.name, earlier ? joinRows(earlier, row, refuse) : row)
  }
  if (!rows.size) throw new InputError(`${path} has no site under its header.`)
  const entered = [...rows.values()].filter(({ status }) => (status ?? 'in') === 'in')
  const starts = entered.flatMap(({ name, prefixes, start }) => (start.length ? start : [prefixes[0] ?? name]))
  return {
    edit: { kind: 'table', source: basename(path), rows: [...rows.values()] },
    seeds: starts.flatMap((start) => toStart(start) ?? []),
  }
}

function readRow(cells: string[], columns: ReturnType<typeof columnsOf>, refuse: (problem: string) => never): TableRow {
  const addresses = (column: number): string[] => {
    const list = (cells[column] ?? '').split(/[,;|]?\s+|[,;|](?=https?:|www\.)/i).filter(Boolean)
    const wrong = list.find((text) => !toPrefix(text))
    return wrong ? refuse(`“${plainLine(wrong)}” is no web address. Put spaces between several.`) : list
  }
  const prefixes = addresses(columns.prefixes)
  const name =
    plainLine(cells[columns.name] ?? '') || (prefixes[0] ?? refuse('there is neither a name nor an address.'))
  const word = cells[columns.status] ?? ''
  const status = word ? STATUS_WORDS.get(keyOf(word)) : null
  if (status === undefined) refuse(`the status “${plainLine(word)}” is none of in, out and undecided.`)
  const isAddress = /^https?:\/\/\S+$/i.test(name) && toPrefix(name)
  return {
    name: isAddress || !cells[columns.name] ? nameAfter(name) : name,
    prefixes: isAddress && !prefixes.length ? [name] : prefixes,
    status,
    start: addresses(columns.start),
    codes: columns.codes.map(([code, i]) => [code, cells[i]!]),
  }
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
function joinRows(a: TableRow, b: TableRow, refuse: (problem: string) => never): TableRow {
  const one = <Value>(what: string, first: Value, second: Value): Value =>
    first && second && first !== second
      ? refuse(`${a.name} has the ${what} “${String(second)}” here, and “${String(first)}” in an earlier line.`)
      : first || second
  return {
    name: a.name,
    prefixes: [...a.prefixes, ...b.prefixes],
    status: one('status', a.status, b.status),
    start: [...a.start, ...b.start],
    codes: a.codes.map(([code, value], i) => [code, one(code, value, b.codes[i]![1])]),
  }
}
