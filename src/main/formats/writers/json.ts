// Node-link JSON, with one node, edge, finding or catalogue entry on each line.
import { writeWhole } from '../../files/write-whole'
import { catalogueEntries } from '../../reports/catalogue'
import { affordable, survey } from '../../reports/survey'
import { exportedEdges, exportedNodes, type Export } from '../export'
import { jsonList } from '../json-list'
import { linkHealthJson } from '../link-health-json'
import { provenance } from '../provenance'

export default async function writeJson(source: Export): Promise<void> {
  const holds = affordable(source, source.request.full)
  const { statistics, links } = await survey(source, holds)
  const graph = { format: 'orbweaver', version: 1, ...provenance(source), holds, statistics }

  function* chunks(): Generator<string> {
    yield `{"directed":true,"multigraph":false,\n"graph":${JSON.stringify(graph)},\n"nodes":`
    yield* jsonList(exportedNodes(source), ',\n"edges":')
    yield* jsonList(exportedEdges(source), ',\n"linkHealth":')
    yield* linkHealthJson(links, ',\n"catalogue":')
    yield* jsonList(catalogueEntries(source, holds.bodyMeasures), '}\n')
  }
  await writeWhole(source.request.output, chunks(), source.job.signal)
}
