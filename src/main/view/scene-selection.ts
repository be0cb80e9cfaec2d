// The selection is drawn whatever is folded or filtered. It is added to a scene that is built already, at the cost of
// its own links and not of the crawl's.
import type { SceneEdge, SceneNode, SceneRequest } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { edgesOf, nodeOf } from '../graph/links'
import { singleNode } from './scene-nodes'
import type { Shape } from './scene-shape'
import { colourChoice, valueOfNode } from './scene-values'

/** The selected pages that the scene does not draw singly, each tied to its group or else to a neighbour. */
export function selectionBeside(
  analysis: Analysis,
  { nodes, standIn }: Shape,
  request: SceneRequest,
): { nodes: SceneNode[]; edges: SceneEdge[] } {
  const { graph, measures } = analysis
  const thingOf = (id: number): SceneNode | undefined => nodes[standIn[id] ?? -1]
  const neighbourOf = (id: number): SceneNode | undefined => {
    for (const links of [measures.backlinks, measures.links])
      for (const edge of edgesOf(links, id)) if (thingOf(nodeOf(edge))) return thingOf(nodeOf(edge))
    return undefined
  }
  const edges: SceneEdge[] = []
  const missing = [...new Set(request.level === 'pages' ? request.shown : [])].filter(
    (id) => graph.has(id) && thingOf(id)?.kind !== 'node',
  )
  const added = missing.map((id) => {
    const group = thingOf(id)
    const source = (group ?? neighbourOf(id))?.key ?? null
    if (source) edges.push({ key: `${source}\n${id}`, source, target: String(id), weight: group ? 0 : 1, faint: false })
    const colour = valueOfNode(analysis, colourChoice(analysis, request, request.motion !== 'still'), id)
    return { ...singleNode(analysis, id, source, null), colour }
  })
  return { nodes: added, edges }
}
