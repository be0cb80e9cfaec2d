import { parse } from 'csv-parse/sync'

export interface Row {
  line: number
  cells: string[]
}

export const DELIMITERS = ['\t', ';', ',', '|']

/** Forgives ragged rows and stray quotes, and throws if a quote is never closed. */
export function parseCsv(lines: string[], delimiter: string, { ltrim = false } = {}): Row[] {
  const rows: Row[] = []
  parse(lines.join('\n'), {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim,
    on_record: (cells, { lines: line }) => void rows.push({ line, cells }),
  })
  return rows
}
