import { shortAddress } from '../../../shared/format'
import { readSavedLayout } from '../../../shared/layout'
import { exportedEdges, exportedNode, type Export, type ExportedEdge, type ExportedNode } from '../export'
import { colourer } from './colours'
import type { Drawing, DrawnNode, ValueType } from './drawing'
import { pagePositions } from './positions'

const NODE_TYPES: Record<Exclude<keyof ExportedNode, 'id'>, ValueType> = {
  site: 'string',
  state: 'string',
  reason: 'string',
  status: 'int',
  title: 'string',
  depth: 'int',
  visibility: 'int',
  textinfo: 'double',
  hyperinfo: 'double',
  hyperinfoMax: 'double',
  information: 'double',
  blackHole: 'string',
  selfLink: 'boolean',
  loop: 'int',
  orphan: 'boolean',
  canonical: 'string',
}

const EDGE_TYPES: Record<Exclude<keyof ExportedEdge, 'source' | 'target'>, ValueType> = {
  kind: 'string',
  anchor: 'string',
  count: 'int',
}

const SIZE = { least: 4, most: 16 }

/** Colour is the measure that the window showed last, and size is visibility. */
export function pageDrawing(source: Export): Drawing {
  const edges = exportedEdges(source).map(({ source, target, ...values }) => ({ source, target, weight: 1, values }))
  return { nodeTypes: NODE_TYPES, edgeTypes: EDGE_TYPES, nodes: nodes(source), edges }
}

function* nodes({ analysis, ids, job }: Export): Generator<DrawnNode> {
  const { positions, colouring } = readSavedLayout(analysis.reader.meta('note:layout'))
  const measure = colouring === 'holes' ? 'information' : colouring
  const positionOf = pagePositions(analysis, ids, positions)
  const colourOf = colourer(
    measure,
    ids.values().map((id) => analysis.row(id)[measure]),
  )
  const mostVisible = ids.reduce((most, id) => Math.max(most, analysis.measures.visibility[id]!), 1)
  for (const [done, node] of ids.entries()) {
    job.progress(done, ids.length, 'Writing nodes')
    const { id, ...values } = exportedNode(analysis, node)
    yield {
      id,
      label: values.title ?? shortAddress(id),
      position: positionOf(node),
      size: SIZE.least + (SIZE.most - SIZE.least) * Math.sqrt(values.visibility / mostVisible),
      colour: colourOf(values[measure]),
      values,
    }
  }
}
