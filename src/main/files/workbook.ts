// A workbook's sheets as tab-separated text, so that every reader of lists and tables takes workbooks too.
import { text as textOfStream } from 'node:stream/consumers'
import { read, type CellValue, type Sheet as Worksheet } from 'hucre'
import { fromBufferPromise } from 'yauzl'
import { InputError } from '../../shared/errors'
import { columnName, columnNumber, formulaLinks } from './formula-links'

/** A cell of an .xlsx sheet that is not empty, and its place if it gives one. */
const FILLED_CELL =
  /<(?:\w+:)?c(?=[\s>])(?:[^<>]{0,200}?\sr="([A-Z]{1,3})(\d{1,7})")?[^<>]{0,200}>\s*<(?:\w+:)?(?:v|is|f)\b/g

/** The visible sheets. `limit` holds for the unpacked size too. */
export async function readWorkbook(
  bytes: Buffer,
  path: string,
  limit: number,
): Promise<{ name: string; text: string }[]> {
  const range = bytes.toString('latin1', 0, 2) === 'PK' ? await filledRange(bytes, path, limit) : undefined
  const { sheets } = await read(new Uint8Array(bytes), { range })
  return sheets
    .filter((sheet) => !sheet.hidden && !sheet.veryHidden)
    .map((sheet) => ({ name: sheet.name, text: textOf(sheet) }))
}

/** The reader makes room for every cell up to the last, even if that one only has a colour. So it is told where values end. */
async function filledRange(bytes: Buffer, path: string, limit: number): Promise<string | undefined> {
  const zip = await fromBufferPromise(bytes)
  let [unpacked, rows, columns] = [0, 0, 0]
  for await (const entry of zip.eachEntry()) {
    if (/\.(?:png|jpe?g|gif|emf)$/i.test(entry.fileName) && entry.uncompressedSize < 2 * entry.compressedSize) continue
    if ((unpacked += entry.uncompressedSize) > limit) {
      throw new InputError(
        `${path} unpacks to more than the limit of ${limit / 1024 / 1024} MiB. Save the sheet that you need as CSV.`,
      )
    }
    // The stream fails as soon as an entry turns out larger than it said.
    const xml = await textOfStream(await zip.openReadStreamPromise(entry))
    for (const [, column, row] of /worksheets\/[^/]+\.xml$/.test(entry.fileName) ? xml.matchAll(FILLED_CELL) : []) {
      rows = Math.max(rows, row ? Number(row) : Infinity)
      columns = Math.max(columns, columnNumber(column ?? 'A'))
    }
  }
  return rows && rows < Infinity ? `A1:${columnName(columns)}${rows}` : undefined
}

function textOf(sheet: Worksheet): string {
  const linkAt = formulaLinks(sheet)
  const lines = Array.from(sheet.rows, (row = [], r) => {
    const filled = row.slice(0, row.findLastIndex((value) => value !== null && value !== undefined) + 1)
    const cells = Array.from(filled, (value, c) => {
      const link = sheet.cells?.get(`${r},${c}`)?.hyperlink?.target ?? linkAt(r, c)
      return quoted(withLink(shownAs(value), link ?? ''))
    })
    return cells.join('\t')
  })
  return lines.join('\n').trimEnd()
}

/** A label, even one like "Example.org", is followed by its link. A cell that spells the address out needs none. */
function withLink(shown: string, link: string): string {
  if (!/^https?:/i.test(link) || /^https?:\S+$/i.test(shown)) return shown
  const place = (address: string): string => address.toLowerCase().replaceAll(/^https?:\/\/|\/$/g, '')
  return shown.split(/\s+/).some((word) => place(word) === place(link))
    ? shown
    : `${shown} <${link.replaceAll(' ', '%20')}>`
}

function shownAs(value: CellValue | undefined): string {
  if (value instanceof Date) {
    const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toJSON() ?? ''
    const [day, time] = [moment.slice(0, 10), moment.slice(11, 19).replace(/:00$/, '')]
    // A time of day is kept as a moment of the calendar's first day.
    if (day < '1900' || day === '1904-01-01') return time
    return time === '00:00' ? day : `${day} ${time}`
  }
  if (typeof value === 'number') return String(Number(value.toPrecision(15)))
  return String(value ?? '').replace(/^PT(\d\d)H(\d\d)M(\d\d)S$/, (_, h: string, m: string, s: string) =>
    `${h}:${m}:${s}`.replace(/:00$/, ''),
  )
}

/** A break inside a cell becomes U+2028, so that line numbers stay row numbers. */
function quoted(text: string): string {
  const line = text.replace(/\r\n|[\r\n]/g, '\u2028')
  return /["\t]/.test(line) ? `"${line.replaceAll('"', '""')}"` : line
}
