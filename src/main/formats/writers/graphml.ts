import { writeWhole } from '../../files/write-whole'
import type { Export } from '../export'
import { declared, rounded, type Value, type ValueType } from '../graph/drawing'
import { pageDrawing } from '../graph/pages'
import { siteDrawing } from '../graph/sites'
import { provenance } from '../provenance'
import { escapeXml, xmlAttributes } from '../xml'

/** GraphML has no words for looks. Gephi knows them by these key ids. */
const LOOKS = { label: 'string', x: 'double', y: 'double', size: 'double', r: 'int', g: 'int', b: 'int' } as const

export default function writeGraphml(source: Export): Promise<void> {
  return writeWhole(source.request.output, chunks(source), source.job.signal)
}

function* chunks(source: Export): Generator<string> {
  const drawing = source.request.sites ? siteDrawing(source) : pageDrawing(source)
  const nodeTypes = { ...LOOKS, ...drawing.nodeTypes }
  const edgeTypes = { weight: 'double', ...drawing.edgeTypes } as const
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
  yield `<desc>${escapeXml(JSON.stringify(provenance(source)))}</desc>\n`
  yield* keys('node', nodeTypes)
  yield* keys('edge', edgeTypes)
  yield '<graph edgedefault="directed">\n'
  for (const { id, label, values, position, size, colour } of drawing.nodes) {
    const [[x, y], [r, g, b]] = [position, colour]
    const looks = { label, x: rounded(x), y: rounded(y), size: rounded(size), r, g, b }
    yield `<node${xmlAttributes({ id })}>${data(nodeTypes, { ...looks, ...values })}</node>\n`
  }
  for (const { values, weight, ...ends } of drawing.edges) {
    yield `<edge${xmlAttributes(ends)}>${data(edgeTypes, { weight, ...values })}</edge>\n`
  }
  yield '</graph>\n</graphml>\n'
}

function keys(owner: string, types: Record<string, ValueType>): string[] {
  return Object.entries(types).map(
    ([id, type]) => `<key${xmlAttributes({ id, for: owner, 'attr.name': id, 'attr.type': type })}/>\n`,
  )
}

function data(types: Record<string, ValueType>, values: Record<string, Value>): string {
  let text = ''
  for (const [key, value] of declared(types, values)) text += `<data key="${key}">${escapeXml(value)}</data>`
  return text
}
