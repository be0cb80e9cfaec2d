import { SCORES } from '../../../shared/filter'
import { edgesOf, nodeOf } from '../../graph/links'
import type { Export } from '../export'
import { colourer } from './colours'
import type { Drawing, DrawnEdge, DrawnNode } from './drawing'
import { packDiscs } from './positions'

const NODE_TYPES = {
  nodes: 'int',
  pages: 'int',
  dead: 'int',
  depth: 'int',
  visibility: 'int',
  innerLinks: 'int',
  textinfo: 'double',
  hyperinfo: 'double',
  information: 'double',
} as const

type Totals = Record<keyof typeof NODE_TYPES, number | null>

const NO_SCORES = { textinfo: null, hyperinfo: null, information: null }
const NOTHING = { pages: 0, dead: 0, depth: null, visibility: 0, innerLinks: 0, ...NO_SCORES }

/** A node for each site, with the scores of its best pages. An edge's weight is the number of edges that it joins. */
export function siteDrawing({ analysis, ids, job }: Export): Drawing {
  const { graph, measures } = analysis
  const included = new Uint8Array(graph.size)
  for (const id of ids) included[id] = 1
  const sites = new Map<string, { totals: Totals; targets: Map<string, number> }>()
  for (const [name, members] of Map.groupBy(ids, (id) => graph.siteName(id))) {
    const totals: Totals = { ...NOTHING, nodes: members.length }
    const targets = new Map<string, number>()
    for (const id of members) {
      job.progress(sites.size, graph.siteNames.length, 'Joining pages into sites')
      const row = analysis.row(id)
      if (row.state === 'fetched') totals.pages!++
      if (row.state === 'dead') totals.dead!++
      if (row.depth !== null) totals.depth = Math.min(totals.depth ?? Infinity, row.depth)
      for (const score of SCORES) if (row[score] !== null) totals[score] = Math.max(totals[score] ?? 0, row[score])
      for (const edge of edgesOf(measures.links, id)) {
        const target = graph.siteName(nodeOf(edge))
        if (included[nodeOf(edge)]) targets.set(target, (targets.get(target) ?? 0) + 1)
      }
    }
    totals.innerLinks = targets.get(name) ?? 0
    targets.delete(name)
    sites.set(name, { totals, targets })
  }

  const edges: DrawnEdge[] = []
  for (const [source, { targets }] of sites) {
    for (const [target, count] of targets) {
      sites.get(target)!.totals.visibility!++
      edges.push({ source, target, weight: count, values: { count } })
    }
  }
  const sizes = [...sites.values()].map(({ totals }) => 4 + 4 * Math.log2(1 + totals.pages!))
  const positions = packDiscs(sizes.map((size) => 3 * size))
  const colourOf = colourer(
    'information',
    sites.values().map(({ totals }) => totals.information),
  )
  const nodes = sites.entries().map(([id, { totals: values }], i): DrawnNode => {
    const colour = colourOf(values.information)
    return { id, label: id, position: positions[i]!, size: sizes[i]!, colour, values }
  })
  return { nodeTypes: NODE_TYPES, edgeTypes: { count: 'int' }, nodes, edges }
}
