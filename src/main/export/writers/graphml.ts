import type { FieldValues } from '../../../shared/fields'
import { writeWhole } from '../../files/write-whole'
import type { Export } from '../export'
import { escapeXml, xmlAttributes } from '../xml'
import { given, rounded, xmlGraph, type Attribute, type XmlGraph } from '../xml-graph'

/** GraphML has no words for looks. Gephi knows them by these key ids. */
const LOOKS = { label: 'string', x: 'double', y: 'double', size: 'double', r: 'int', g: 'int', b: 'int' } as const

export default async function writeGraphml(source: Export): Promise<void> {
  await writeWhole(source.request.output, chunks(await xmlGraph(source)), source.job.signal)
}

function* chunks({ origin, nodeAttributes, edgeAttributes, nodes, edges }: XmlGraph): Generator<string> {
  const nodeKeys = [...Object.entries(LOOKS).map(([name, type]) => ({ key: name, name, type })), ...nodeAttributes]
  const edgeKeys = [{ key: 'weight', name: 'weight', type: 'double' } as const, ...edgeAttributes]
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
  yield `<desc>${escapeXml(JSON.stringify(origin))}</desc>\n`
  yield* keys('node', nodeKeys)
  yield* keys('edge', edgeKeys)
  yield '<graph edgedefault="directed">\n'
  for (const { id, label, values, position, size, colour } of nodes) {
    const [[x, y], [r, g, b]] = [position, colour]
    const looks = { label, x: rounded(x), y: rounded(y), size: rounded(size), r, g, b }
    yield `<node${xmlAttributes({ id })}>${data(nodeKeys, { ...looks, ...values })}</node>\n`
  }
  for (const { values, weight, ...ends } of edges) {
    yield `<edge${xmlAttributes(ends)}>${data(edgeKeys, { weight, ...values })}</edge>\n`
  }
  yield '</graph>\n</graphml>\n'
}

function keys(owner: string, all: Attribute[]): string[] {
  return all.map(
    ({ key, name, type }) => `<key${xmlAttributes({ id: key, for: owner, 'attr.name': name, 'attr.type': type })}/>\n`,
  )
}

function data(all: Attribute[], values: FieldValues): string {
  let text = ''
  for (const [key, value] of given(all, values)) text += `<data key="${key}">${escapeXml(value)}</data>`
  return text
}
