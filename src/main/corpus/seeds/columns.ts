// A seed list with a header: one column gives the addresses, and the others their codes.
import { isSecretName } from '../../../shared/secrets'
import type { Row } from '../../files/csv'
import { parseTable, type Table } from '../../files/table'
import { findAddresses } from './addresses'
import type { splitRows } from './table'

/** Text that should hold addresses. */
export interface Entry extends Row {
  codes?: Record<string, string>
  /** Why its addresses are not taken. */
  problem?: string
}

/** Best first. A column with such a name may still hold something else, such as a postal address. */
export const ADDRESS_NAMES = (
  'url urls uri seed seeds seedurl start homepage website websites websiteurl siteurl weburl webaddress link links ' +
  'href web address addresses id site sites domain domains'
).split(' ')
const SAMPLE = 200

/** Null if the list is no table with a header. `split` is the list as it is read without one. */
export function tableEntries(text: string, split: ReturnType<typeof splitRows>, isSheet: boolean): Entry[] | null {
  const table = tableIn(text, ADDRESS_NAMES) ?? (split.isTable ? tableIn(text, headingOf(split.rows)) : null)
  if (!table || hasAddress(table.names) || (!isSheet && table.names.filter(Boolean).length < 2)) return null
  const above = split.rows.filter(({ line, cells }) => line < table.line && hasAddress(cells))
  const columns = addressColumns(table)
  if (!columns.length || above.some(({ cells }) => cells.some(isAddress))) return null

  const coded = [...table.names.entries()].filter(([i, name]) => name && !columns.includes(i))
  const entries = table.rows.map(({ line, cells }): Entry => {
    const own = columns.map((i) => cells[i]!)
    if (!own.some(Boolean)) {
      const quoted = cells.find((cell, i) => cell && !isSecretName(table.names[i] ?? '')) ?? '…'
      return { line, cells: [quoted], problem: `has nothing under “${table.names[columns[0]!]}”` }
    }
    // Its columns have slipped, so only the address can be trusted.
    if (cells.length > table.names.length) return { line, cells: own }
    const codes = coded.flatMap(([i, name]) => (cells[i] ? [[name, cells[i]]] : []))
    return { line, cells: own, ...(codes.length && { codes: Object.fromEntries(codes) }) }
  })
  return [...above.map((row) => ({ ...row, problem: 'stands above the header row' })), ...entries]
}

/** A quote that is never closed must not swallow the rest of the list, which is then read line by line. */
function tableIn(text: string, known: readonly string[]): Table | null {
  try {
    return parseTable(text, known)
  } catch {
    return null
  }
}

/** The cells of the last row before the addresses begin, whatever its language. */
function headingOf(rows: Row[]): string[] {
  const first = rows.findIndex(({ cells }) => cells.some(isAddress))
  return rows.slice(0, Math.max(0, first)).findLast(({ cells }) => cells.filter(Boolean).length > 1)?.cells ?? []
}

/** The column that is named for addresses and holds them, or else all that hold nothing but addresses. */
function addressColumns(table: Table): number[] {
  const mostly = (column: number, test: (cell: string) => boolean): boolean => {
    const filled = table.rows.slice(0, SAMPLE).flatMap(({ cells }) => cells[column] || [])
    return filled.length > 0 && filled.filter(test).length * 2 >= filled.length
  }
  const named = ADDRESS_NAMES.map((name) => table.column(name)).find((i) => mostly(i, (cell) => hasAddress([cell])))
  return named === undefined
    ? [...table.names.keys()].filter((i) => !isSecretName(table.names[i]!) && mostly(i, isAddress))
    : [named]
}

function hasAddress(cells: string[]): boolean {
  return cells.some((cell) => findAddresses(cell).seeds.length > 0)
}

/** The whole cell is one, or is a workbook's link. */
function isAddress(cell: string): boolean {
  return /^\s*\S+\s*$|<https?:\S+>$/.test(cell) && hasAddress([cell])
}
