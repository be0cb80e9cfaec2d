import { formatCsv } from '../files/csv-rows'
import { writeWhole } from '../files/write-whole'

/** Returns the rows, or with an `output` writes them there as CSV and returns none. */
export async function deliver<Row extends object>(
  rows: Iterable<Row>,
  columns: readonly (keyof Row & string)[],
  output: string | undefined,
): Promise<Row[]> {
  if (output === undefined) return [...rows]
  await writeWhole(output, formatCsv(columns, rows, { bom: output !== '-' }))
  return []
}
