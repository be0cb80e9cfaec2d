import type { SceneNode } from '../../shared/scene'
import type { Appearance, Palette, Style } from './colourings'

/** The look of each thing, in the order in which they deserve a label. */
export function byProminence(
  nodes: SceneNode[],
  palette: Palette,
  { query, colouring }: Style,
): Map<string, Appearance> {
  const children = Map.groupBy(nodes, (node) => node.parent)
  const held = ({ key, kind, count }: SceneNode): number => {
    const below = children.get(key) ?? []
    return kind === 'folder' ? below.reduce((sum, part) => sum + held(part), 0) : Math.max(1, count, below.length)
  }
  const sizes = nodes.map(held)
  const most = sizes.reduce((a, b) => Math.max(a, b), 1)
  const ranked = nodes.map((node, i) => {
    const look = palette.of(node)
    // What holds a cluster together is worth a name, and so is what stands out in this colouring.
    const holds = Math.log(sizes[i]! || 1) / Math.log(most + 1)
    const stands = query || colouring === 'visibility' ? look.strength ** 2 : 0.3 * look.strength
    return { key: node.key, look, worth: Math.max(holds, stands) + 0.2 * stands + (node.kind === 'node' ? 0 : 0.3) }
  })
  return new Map(ranked.sort((a, b) => b.worth - a.worth).map(({ key, look }) => [key, look]))
}
