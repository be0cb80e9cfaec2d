// The sheets of a file, as text.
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
  const { readWorkbook } = await import('./workbook')
  return readWorkbook(bytes, path, limit).catch((error: unknown) => {
    if (error instanceof InputError) throw error
    throw new InputError(`${path} is neither text nor a workbook that can be read: ${messageOf(error)}`)
  })
}

/** A linked cell of a workbook reads `label <link>`. */
export function splitLink(cell: string): { label: string; link?: string } {
  const [, label, link] = /^(.*?) ?<(https?:[^<>]+)>$/s.exec(cell) ?? []
  return link ? { label: label!, link } : { label: cell }
}
