import { stringify } from 'csv-stringify/sync'

const BATCH = 1000

/** CSV with a header. Text that a spreadsheet would run as a formula gets a leading quote. */
export function* formatCsv<Row extends object>(
  columns: readonly (keyof Row & string)[],
  rows: Iterable<Row>,
  { bom = true } = {},
): Generator<string> {
  const options = { escape_formulas: true, quoted_match: /\r/, cast: { boolean: String } }
  // Without the mark, Excel reads UTF-8 as a legacy encoding.
  yield stringify([columns], { ...options, bom })
  let batch: unknown[][] = []
  for (const row of rows) {
    if (batch.push(columns.map((column) => row[column])) < BATCH) continue
    yield stringify(batch, options)
    batch = []
  }
  yield stringify(batch, options)
}
