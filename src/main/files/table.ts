// Tables as people save them: CSV with any separator, TSV, Markdown or a workbook, with title rows above the header.
import { InputError } from '../../shared/errors'
import { parseCsv, DELIMITERS, type Row } from './csv'
import { readSheets } from './table-sheets'

export const MAX_TABLE_BYTES = 64 * 1024 * 1024
const HEADER_WITHIN = 50
/** The quote that keeps a spreadsheet from running a cell as a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@\t\r＝＋－＠])/
/** A comment, or Markdown's rules and fences. */
const NO_ROW = /^#(?:\s|https?:|www\.)|^:?-{3,}:?$|^```/

type IsKnown = (heading: string) => boolean

export interface Table {
  /** As written in the header. A column without a name has ''. */
  names: string[]
  /** The rows under the header that are not blank. Cells are trimmed, and there is at least one for each name. */
  rows: Row[]
  /** The line of the header. */
  line: number
  /** The position of the first of these names that the table has, or -1. Case, spaces and punctuation do not count. */
  column(...names: string[]): number
}

/** `known` are the column names by which the header is found. One of them must be there. */
export async function readTable(path: string, known: readonly string[], limit = MAX_TABLE_BYTES): Promise<Table> {
  for (const { text } of await readSheets(path, limit)) {
    const table = parseTable(text, known, path)
    if (!table) continue
    const long = table.rows.find(({ cells }) => cells.length > table.names.length)
    if (!long) return table
    throw new InputError(
      `${path}, line ${long.line}: there are more fields than the header has. Put quotes round a field with the separator in it.`,
    )
  }
  throw new InputError(
    `${path} has no header row with a column named ${known.map((name) => `“${name}”`).join(' or ')}.`,
  )
}

/** Null if no line near the top names one of the `known` columns. `name` stands for the text in an error. */
export function parseTable(text: string, known: readonly string[] | IsKnown, name = 'The table'): Table | null {
  const lines = text.split(/\r\n|[\r\n]/)
  const wanted = new Set(typeof known === 'function' ? [] : known.map(keyOf))
  const header = findHeader(lines, typeof known === 'function' ? known : (heading) => wanted.has(keyOf(heading)))
  if (!header) return null
  let all: Row[]
  try {
    all = parseCsv(lines.fill('', 0, header.at), header.delimiter, { ltrim: header.delimiter !== '\t' })
  } catch {
    throw new InputError(`${name} has a quotation mark that is never closed.`)
  }
  const [{ cells: names, line }, ...below] = all.map(tidy).filter(({ cells }) => cells.some(Boolean)) as [Row, ...Row[]]
  const heading = names.join()
  const rows = below.filter(({ cells }) => !NO_ROW.test(cells.find(Boolean)!) && cells.join() !== heading)
  for (const { cells } of rows) {
    while (cells.length > names.length && !cells.at(-1)) cells.pop()
    while (cells.length < names.length) cells.push('')
  }
  const keys = names.map(keyOf)
  const column = (...headings: string[]): number =>
    headings.map((one) => keys.indexOf(keyOf(one))).find((i) => i >= 0) ?? -1
  return { names, rows, line, column }
}

export function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '')
}

function tidy({ line, cells }: Row): Row {
  return { line, cells: cells.map((cell) => cell.trim().replace(FORMULA_GUARD, '').replaceAll('\u2028', '\n')) }
}

/** The line and separator that give the most known names. A title can be such a name too, but it stands alone. */
function findHeader(lines: string[], isKnown: IsKnown): { at: number; delimiter: string } | null {
  let best = null
  let most = 0
  for (const [at, line] of lines.slice(0, HEADER_WITHIN).entries()) {
    if (line.includes('://')) continue
    for (const delimiter of DELIMITERS) {
      const cells = line.split(delimiter)
      const keys = cells.map(keyOf).filter(Boolean)
      const matches = new Set(cells.filter(isKnown).map(keyOf)).size
      const score = matches && 4 * matches + 2 * Number(keys.length > 1) + Number(cells.length > 1)
      if (score > most) [best, most] = [{ at, delimiter }, score]
    }
  }
  return best
}
