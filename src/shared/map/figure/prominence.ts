import type { SceneNode } from '../../scene'
import type { Appearance, Palette } from './palette'

/** The look of each thing, in the order in which they deserve a label. */
export function byProminence(nodes: SceneNode[], palette: Palette): Map<string, Appearance> {
  const children = Map.groupBy(nodes, (node) => node.parent)
  const held = ({ key, kind, count }: SceneNode): number => {
    if (kind === 'site') return 1
    const below = children.get(key) ?? []
    return kind === 'folder' ? below.reduce((sum, part) => sum + held(part), 0) : Math.max(1, count, below.length)
  }
  const sizes = nodes.map(held)
  const most = sizes.reduce((a, b) => Math.max(a, b), 1)
  const looks = nodes.map(palette.of)
  const largest = looks.reduce((a, { radius }) => Math.max(a, radius), 0)
  const ranked = nodes.map((node, i) => {
    const look = looks[i]!
    // What holds a cluster together is worth a name, and so is what is large or stands out in this colouring.
    const holds = Math.max(Math.log(sizes[i]! || 1) / Math.log(most + 1), (look.radius / largest) ** 3)
    const stands = palette.ranks ? look.strength ** 2 : 0.3 * look.strength
    return { key: node.key, look, worth: Math.max(holds, stands) + 0.2 * stands + (node.kind === 'node' ? 0 : 0.3) }
  })
  return new Map(ranked.sort((a, b) => b.worth - a.worth).map(({ key, look }) => [key, look]))
}
