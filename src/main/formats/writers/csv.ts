import { join } from 'node:path'
import { makeFolder, writeAllWhole } from '../../files/write-whole'
import { markupUse } from '../../reports/markup-use'
import { csvRows } from '../csv-rows'
import { EDGE_FIELDS, exportedEdges, exportedNodes, NODE_FIELDS, type Export } from '../export'
import { provenanceJson } from '../provenance'

export default async function writeCsv(source: Export): Promise<void> {
  const folder = source.request.output
  await makeFolder(folder)
  const { documents, tags, attributes } = markupUse(source.analysis, source.ids)
  const statistics = [
    { measure: 'documents', name: '', documents, occurrences: documents },
    ...Object.entries(tags).map(([name, use]) => ({ measure: 'tags', name, ...use })),
    ...Object.entries(attributes).map(([name, use]) => ({ measure: 'attributes', name, ...use })),
  ]
  await writeAllWhole(
    [
      [join(folder, 'nodes.csv'), csvRows(NODE_FIELDS, exportedNodes(source))],
      [join(folder, 'edges.csv'), csvRows(EDGE_FIELDS, exportedEdges(source))],
      [join(folder, 'statistics.csv'), csvRows(['measure', 'name', 'documents', 'occurrences'], statistics)],
      [join(folder, 'provenance.json'), [provenanceJson(source)]],
    ],
    source.job.signal,
  )
}
