// GEXF 1.2, the version that both Gephi and NetworkX read.
import type { FieldValues } from '../../../shared/fields'
import { GENERATOR } from '../../../shared/version'
import { writeWhole } from '../../files/write-whole'
import type { Export } from '../export'
import { escapeXml, xmlAttributes } from '../xml'
import { given, rounded, xmlGraph, type Attribute, type XmlGraph } from '../xml-graph'

const NAMESPACE = 'http://www.gexf.net/1.2draft'

export default async function writeGexf(source: Export): Promise<void> {
  await writeWhole(source.request.output, chunks(await xmlGraph(source)), source.job.signal)
}

function* chunks({ origin, nodeAttributes, edgeAttributes, nodes, edges }: XmlGraph): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n'
  yield `<gexf xmlns="${NAMESPACE}" xmlns:viz="${NAMESPACE}/viz" version="1.2">\n`
  yield `<meta${xmlAttributes({ lastmodifieddate: origin.ended?.slice(0, 10) })}><creator>${GENERATOR}</creator>`
  yield `<description>${escapeXml(JSON.stringify(origin))}</description></meta>\n`
  yield '<graph mode="static" defaultedgetype="directed">\n'
  yield* attributes('node', nodeAttributes)
  yield* attributes('edge', edgeAttributes)
  yield '<nodes>\n'
  for (const { id, label, values, position, size, colour } of nodes) {
    const [[x, y], [r, g, b]] = [position.map(rounded), colour]
    yield `<node${xmlAttributes({ id, label })}>${attvalues(nodeAttributes, values)}<viz:color r="${r}" g="${g}" b="${b}"/>`
    yield `<viz:position x="${x}" y="${y}" z="0"/><viz:size value="${rounded(size)}"/></node>\n`
  }
  yield '</nodes>\n<edges>\n'
  let id = 0
  for (const { values, ...edge } of edges) {
    yield `<edge${xmlAttributes({ id: id++, ...edge })}>${attvalues(edgeAttributes, values)}</edge>\n`
  }
  yield '</edges>\n</graph>\n</gexf>\n'
}

function* attributes(owner: string, all: Attribute[]): Generator<string> {
  yield `<attributes class="${owner}" mode="static">\n`
  for (const { key, name, type } of all) {
    yield `<attribute${xmlAttributes({ id: key, title: name, type: type === 'int' ? 'integer' : type })}/>\n`
  }
  yield '</attributes>\n'
}

function attvalues(all: Attribute[], values: FieldValues): string {
  let text = ''
  for (const [key, value] of given(all, values)) text += `<attvalue for="${key}" value="${escapeXml(value)}"/>`
  return `<attvalues>${text}</attvalues>`
}
