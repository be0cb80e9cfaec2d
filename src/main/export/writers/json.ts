// Node-link JSON, with one node, edge, finding or catalogue entry on each line.
import { writeWhole } from '../../files/write-whole'
import { catalogueEntries } from '../../reports/catalogue'
import { affordable, survey } from '../../reports/survey'
import type { Export } from '../export'
import { graphTable } from '../graph-table'
import { jsonList } from '../json-list'
import { linkHealthJson } from '../link-health-json'
import { provenance } from '../provenance'

export default async function writeJson(source: Export): Promise<void> {
  const table = await graphTable(source)
  const holds = affordable(source, source.request.full)
  const { statistics, links } = await survey(source, holds)
  const graph = { format: 'orbweaver', version: 1, ...provenance(source), ...table.notes, holds, statistics }

  function* chunks(): Generator<string> {
    yield `{"directed":true,"multigraph":false,\n"graph":${JSON.stringify(graph)},\n"nodes":`
    yield* jsonList(table.nodes().map(table.nested), ',\n"edges":')
    if (source.siteIds) return yield* jsonList(table.edges(), '}\n')
    yield* jsonList(table.edges(), ',\n"linkHealth":')
    yield* linkHealthJson(links, ',\n"catalogue":')
    yield* jsonList(catalogueEntries(source, holds.bodyMeasures), '}\n')
  }
  await writeWhole(source.request.output, chunks(), source.job.signal)
}
