// A workbook's sheets as tab-separated text, so that every reader of lists and tables takes workbooks too.
import type { CellValue, Sheet as Worksheet } from 'hucre'
import { InputError, messageOf } from '../../shared/errors'
import { readBytes, textOf } from './read-text'

export interface Sheet {
  /** '' for a text file. */
  name: string
  text: string
}

/** How ZIP (.xlsx, .xlsb, .ods) and Microsoft's compound files (.xls) begin. */
const WORKBOOK = /^(?:504b0304|d0cf11e0)/

/** The visible sheets of a workbook, or the one text of any other file. The path `-` is standard input. */
export async function readSheets(path: string, limit: number): Promise<Sheet[]> {
  const bytes = await readBytes(path, limit)
  if (!WORKBOOK.test(bytes.toString('hex', 0, 4))) return [{ name: '', text: textOf(bytes, path) }]
  const { read } = await import('hucre')
  const { sheets } = await read(new Uint8Array(bytes)).catch((error: unknown) => {
    throw new InputError(`${path} is neither text nor a workbook that can be read: ${messageOf(error)}`)
  })
  return sheets.filter((sheet) => !sheet.hidden && !sheet.veryHidden).map(sheetOf)
}

function sheetOf({ name, rows, cells }: Worksheet): Sheet {
  const lines = Array.from(rows, (row = [], r) =>
    Array.from(row, (value, c) => {
      const shown = shownAs(value)
      const cell = cells?.get(`${r},${c}`)
      const target = cell?.hyperlink?.target ?? /^=?HYPERLINK\("([^"]+)"/i.exec(cell?.formula ?? '')?.[1] ?? ''
      // A linked cell that shows a name still gives its address.
      const isNamed = /^https?:/i.test(target) && !/^(?:https?:|[\w-]+\.[\w-]+\S*$)/i.test(shown)
      return quoted(isNamed ? `${shown} <${target}>` : shown)
    }).join('\t'),
  )
  return { name, text: lines.join('\n') }
}

function shownAs(value: CellValue | undefined): string {
  if (value instanceof Date) return (value.toJSON() ?? '').replace(/T00:00:00\.000Z$/, '')
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''))
}

/** A break inside a cell becomes U+2028, so that line numbers stay row numbers. */
function quoted(text: string): string {
  const line = text.replace(/\r\n|[\r\n]/g, '\u2028')
  return /["\t]/.test(line) ? `"${line.replaceAll('"', '""')}"` : line
}

/** A linked cell of a workbook reads `label <link>`. */
export function splitLink(cell: string): { label: string; link?: string } {
  const [, label, link] = /^(.*?) ?<(https?:[^<>]+)>$/s.exec(cell) ?? []
  return link ? { label: label!, link } : { label: cell }
}
