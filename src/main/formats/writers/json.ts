// Node-link JSON, with one node or edge on each line.
import { writeWhole } from '../../files/write-whole'
import { markupUse } from '../../reports/markup-use'
import { exportedEdges, exportedNodes, type Export } from '../export'
import { provenance } from '../provenance'

export default function writeJson(source: Export): Promise<void> {
  return writeWhole(source.request.output, chunks(source), source.job.signal)
}

function* chunks(source: Export): Generator<string> {
  const statistics = markupUse(source.analysis, source.ids)
  const graph = { format: 'orbweaver', version: 1, ...provenance(source), statistics }
  yield `{"directed":true,"multigraph":false,\n"graph":${JSON.stringify(graph)},\n"nodes":[`
  yield* list(exportedNodes(source))
  yield '\n],\n"edges":['
  yield* list(exportedEdges(source))
  yield '\n]}\n'
}

function* list(items: Iterable<object>): Generator<string> {
  let separator = '\n'
  for (const item of items) {
    yield separator + JSON.stringify(item)
    separator = ',\n'
  }
}
