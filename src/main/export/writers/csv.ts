import { join } from 'node:path'
import type { FieldValues } from '../../../shared/fields'
import { makeFolder, writeAllWhole, type Chunks } from '../../files/write-whole'
import { formatCsv } from '../../files/csv-rows'
import type { Export } from '../export'
import { graphTable, type TableColumn } from '../graph-table'
import { provenance } from '../provenance'
import { reportTables } from '../report-tables'

const namesOf = (columns: TableColumn[]): string[] => columns.map(({ name }) => name)

export default async function writeCsv(source: Export): Promise<void> {
  const { output } = source.request
  const table = await graphTable(source, { leaving: true })
  const nodes = table
    .nodes()
    .map((node) => ({ ...node.values, id: node.id, codes: JSON.stringify(table.nested(node).codes) }))
  const { first = [], last = [] } = Object.groupBy(table.nodeColumns, ({ afterCodes }) =>
    afterCodes ? 'last' : 'first',
  )
  await makeFolder(output)
  const { files: reports, holds } = await reportTables(source)
  // Every file is written every time, so that none is left over from an earlier export.
  const files: Record<string, Chunks> = {
    'nodes.csv': formatCsv<FieldValues>(['id', ...namesOf(first), 'codes', ...namesOf(last)], nodes),
    'edges.csv': formatCsv(['source', 'target', ...namesOf(table.edgeColumns)], table.edges()),
    ...reports,
    'provenance.json': [`${JSON.stringify({ ...provenance(source), ...table.notes, holds }, null, 2)}\n`],
  }
  await writeAllWhole(
    Object.entries(files).map(([name, chunks]) => [join(output, name), chunks]),
    source.job.signal,
  )
}
