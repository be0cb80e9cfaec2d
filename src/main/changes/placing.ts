// The places of a comparison's pages or sites.
import type { ChangeMap } from '../../shared/changes'
import { siteLayout } from '../../shared/map/layouts/sites'

export type UnplacedNode = Omit<ChangeMap['nodes'][number], 'x' | 'y'>

/** Laid out as the map of sites is, by the edges of both sides. */
export function placed(nodes: UnplacedNode[], edges: ChangeMap['edges']): ChangeMap['nodes'] {
  const sorted = edges.filter(({ source, target }) => source !== target).sort((a, b) => a.source - b.source)
  const offsets = new Int32Array(nodes.length + 1)
  for (const { source } of sorted) offsets[source + 1]!++
  for (const place of nodes.keys()) offsets[place + 1]! += offsets[place]!
  const points = siteLayout({ size: nodes.length, offsets, targets: Int32Array.from(sorted, ({ target }) => target) })
  return nodes.map((node, place) => ({ ...node, x: points[2 * place]!, y: points[2 * place + 1]! }))
}
