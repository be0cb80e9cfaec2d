// GEXF 1.2, the version that both Gephi and NetworkX read.
import { GENERATOR } from '../../../shared/version'
import { writeWhole } from '../../files/write-whole'
import type { Export } from '../export'
import { declared, rounded, type Value, type ValueType } from '../graph/drawing'
import { pageDrawing } from '../graph/pages'
import { siteDrawing } from '../graph/sites'
import { provenance } from '../provenance'
import { escapeXml, xmlAttributes } from '../xml'

const NAMESPACE = 'http://www.gexf.net/1.2draft'

export default function writeGexf(source: Export): Promise<void> {
  return writeWhole(source.request.output, chunks(source), source.job.signal)
}

function* chunks(source: Export): Generator<string> {
  const { nodeTypes, edgeTypes, nodes, edges } = source.request.sites ? siteDrawing(source) : pageDrawing(source)
  const origin = provenance(source)
  yield '<?xml version="1.0" encoding="UTF-8"?>\n'
  yield `<gexf xmlns="${NAMESPACE}" xmlns:viz="${NAMESPACE}/viz" version="1.2">\n`
  yield `<meta${xmlAttributes({ lastmodifieddate: origin.ended?.slice(0, 10) })}><creator>${GENERATOR}</creator>`
  yield `<description>${escapeXml(JSON.stringify(origin))}</description></meta>\n`
  yield '<graph mode="static" defaultedgetype="directed">\n'
  yield* attributes('node', nodeTypes)
  yield* attributes('edge', edgeTypes)
  yield '<nodes>\n'
  for (const { id, label, values, position, size, colour } of nodes) {
    const [[x, y], [r, g, b]] = [position.map(rounded), colour]
    yield `<node${xmlAttributes({ id, label })}>${attvalues(nodeTypes, values)}<viz:color r="${r}" g="${g}" b="${b}"/>`
    yield `<viz:position x="${x}" y="${y}" z="0"/><viz:size value="${rounded(size)}"/></node>\n`
  }
  yield '</nodes>\n<edges>\n'
  let id = 0
  for (const { values, ...edge } of edges) {
    yield `<edge${xmlAttributes({ id: id++, ...edge })}>${attvalues(edgeTypes, values)}</edge>\n`
  }
  yield '</edges>\n</graph>\n</gexf>\n'
}

function* attributes(owner: string, types: Record<string, ValueType>): Generator<string> {
  yield `<attributes class="${owner}" mode="static">\n`
  for (const [id, type] of Object.entries(types)) {
    yield `<attribute${xmlAttributes({ id, title: id, type: type === 'int' ? 'integer' : type })}/>\n`
  }
  yield '</attributes>\n'
}

function attvalues(types: Record<string, ValueType>, values: Record<string, Value>): string {
  let text = ''
  for (const [name, value] of declared(types, values)) text += `<attvalue for="${name}" value="${escapeXml(value)}"/>`
  return `<attvalues>${text}</attvalues>`
}
