import type { SceneNode } from '../../scene'
import type { Appearance, Palette } from './palette'

export interface Ranked extends Appearance {
  /** Things of equal worth have an equal claim to a label. */
  worth?: number
}

/** The look of each thing, in the order in which they deserve a label. */
export function byProminence(nodes: SceneNode[], palette: Palette): Map<string, Ranked> {
  const looks = nodes.map(palette.of)
  const worths = nodes[0]?.kind === 'site' ? ofSites(nodes, looks, palette) : ofPages(nodes, looks, palette)
  const order = [...nodes.keys()].sort((a, b) => worths[b]! - worths[a]!)
  return new Map(order.map((i) => [nodes[i]!.key, { ...looks[i]!, worth: worths[i]! }]))
}

/** The largest and those highest on the ramp go first. Citations, and then pages, decide among equals. */
function ofSites(sites: SceneNode[], looks: Appearance[], { ranks }: Palette): number[] {
  const shares = (values: number[]): number[] => {
    const least = values.reduce((a, b) => Math.min(a, b))
    const most = values.reduce((a, b) => Math.max(a, b))
    return values.map((value) => (value - least) / (most - least || 1))
  }
  const sizes = shares(looks.map(({ radius }) => radius))
  const citations = shares(sites.map(({ visibility }) => visibility ?? 0))
  const pages = shares(sites.map(({ count }) => Math.log1p(count)))
  return looks.map(({ strength }, i) => {
    return Math.max(sizes[i]!, ranks ? 0.9 * strength ** 4 : 0) + 0.1 * citations[i]! + 1e-6 * pages[i]!
  })
}

function ofPages(nodes: SceneNode[], looks: Appearance[], palette: Palette): number[] {
  const children = Map.groupBy(nodes, (node) => node.parent)
  const held = ({ key, kind, count }: SceneNode): number => {
    const below = children.get(key) ?? []
    return kind === 'folder' ? below.reduce((sum, part) => sum + held(part), 0) : Math.max(1, count, below.length)
  }
  const sizes = nodes.map(held)
  const most = sizes.reduce((a, b) => Math.max(a, b), 1)
  const largest = looks.reduce((a, { radius }) => Math.max(a, radius), 0)
  return nodes.map((node, i) => {
    const look = looks[i]!
    // What holds a cluster together is worth a name, and so is what is large or stands out in this colouring.
    const holds = Math.max(Math.log(sizes[i]! || 1) / Math.log(most + 1), (look.radius / largest) ** 3)
    const stands = palette.ranks ? look.strength ** 2 : 0.3 * look.strength
    return Math.max(holds, stands) + 0.2 * stands + 0.01 * holds + (node.kind === 'node' ? 0 : 0.3)
  })
}
