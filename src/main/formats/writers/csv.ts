import { join } from 'node:path'
import { makeFolder, writeAllWhole, type Chunks } from '../../files/write-whole'
import { catalogueEntries } from '../../reports/catalogue'
import { affordable, survey } from '../../reports/survey'
import { csvRows } from '../../files/csv-rows'
import { EDGE_FIELDS, exportedEdges, exportedNodes, NODE_FIELDS, type Export } from '../export'
import { provenance } from '../provenance'
import { catalogueCsv, linkHealthCsv, markupErrorsCsv, statisticsCsv } from '../report-rows'

export default async function writeCsv(source: Export): Promise<void> {
  const { output, full } = source.request
  await makeFolder(output)
  const holds = affordable(source, full)
  const { statistics, links } = await survey(source, holds)
  // Every file is written every time, so that none is left over from an earlier export.
  const files: Record<string, Chunks> = {
    'nodes.csv': csvRows(NODE_FIELDS, exportedNodes(source)),
    'edges.csv': csvRows(EDGE_FIELDS, exportedEdges(source)),
    'statistics.csv': statisticsCsv(statistics),
    'markup-errors.csv': markupErrorsCsv(statistics.markupErrors),
    'link-health.csv': linkHealthCsv(links.findings),
    'catalogue.csv': catalogueCsv(catalogueEntries(source, holds.bodyMeasures)),
    'provenance.json': [`${JSON.stringify({ ...provenance(source), holds }, null, 2)}\n`],
  }
  await writeAllWhole(
    Object.entries(files).map(([name, chunks]) => [join(output, name), chunks]),
    source.job.signal,
  )
}
