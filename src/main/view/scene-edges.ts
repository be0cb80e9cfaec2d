// The lines of a scene: all that the layouts hang on, one for whatever would be left without, then the heaviest
// between sites, or between pages those that leave their site and whose ends have few others.
import { BUDGET, type SceneEdge, type SceneLinks, type SceneNode, type SceneRequest } from '../../shared/scene'
import { best } from '../analysis/best'
import { nodeOf, type Links } from '../graph/links'

/** Lines between groups are dense, and more than a few for each hide the picture. */
const LINES_PER_GROUP = 0.8

/** Two things, by their positions in the scene, and the links between them. */
export interface Pair {
  from: number
  to: number
  plain: number
  menu: number
}

export interface SceneLines {
  edges: SceneEdge[]
  links: SceneLinks
  lines: number
  edgesLeftOut: number
  /** Most lines join different sites, so that it is they that tell the story. */
  isWeb: boolean
}

/** Two pages that link to each other are one pair. `roleOf` gives 0 for a plain link, 1 for a menu link, and -1 to skip it. */
export function pagePairs(
  things: number,
  standIn: Int32Array,
  { size, offsets, edges }: Links,
  roleOf: (source: number, at: number) => number,
): { pairs: Pair[]; menuLinks: number } {
  // A matrix, since a million pages have many millions of links to count.
  const counts = new Int32Array(2 * things * things)
  const cells: number[] = []
  let menuLinks = 0
  for (let id = 0; id < size; id++) {
    const from = standIn[id]!
    if (from < 0) continue
    for (let i = offsets[id]!; i < offsets[id + 1]!; i++) {
      const to = standIn[nodeOf(edges[i]!)]!
      const role = to < 0 ? -1 : roleOf(id, i)
      if (role < 0) continue
      menuLinks += role
      if (to === from) continue
      const cell = from < to ? from * things + to : to * things + from
      if (!counts[2 * cell] && !counts[2 * cell + 1]) cells.push(cell)
      counts[2 * cell + role]!++
    }
  }
  const pairs = cells.map((cell) => {
    return { from: Math.floor(cell / things), to: cell % things, plain: counts[2 * cell]!, menu: counts[2 * cell + 1]! }
  })
  return { pairs, menuLinks }
}

export function sceneLines(
  nodes: SceneNode[],
  pairs: Pair[],
  { level, layout, motion, menuLinks: showsMenus }: Pick<SceneRequest, 'level' | 'layout' | 'motion' | 'menuLinks'>,
): SceneLines {
  const isSites = level === 'sites'
  const weightOf = ({ plain, menu }: Pair): number => plain + (showsMenus ? menu : 0)
  const ofNode = nodes.map((): Pair[] => [])
  const strength = new Float64Array(nodes.length)
  for (const pair of pairs) {
    for (const end of [pair.from, pair.to]) {
      ofNode[end]!.push(pair)
      strength[end]! += weightOf(pair)
    }
  }
  const other = ({ from, to }: Pair, end: number): number => from + to - end

  const edges: SceneEdge[] = []
  const chosen = new Set<Pair>()
  const hasLine = new Uint8Array(nodes.length)
  const draw = (from: number, to: number, weight: number, faint: boolean): void => {
    const [source, target] = [nodes[from]!.key, nodes[to]!.key]
    edges.push({ key: `${source}\n${target}`, source, target, weight, faint })
    if (weight) hasLine[from] = hasLine[to] = 1
  }
  const choose = (pair: Pair, faint = false): void => {
    if (!chosen.has(pair)) draw(pair.from, pair.to, Math.max(1, weightOf(pair)), faint)
    chosen.add(pair)
  }

  const positions = new Map(nodes.map(({ key }, i) => [key, i]))
  nodes.forEach(({ parent, previous }, to) => {
    const from = positions.get((layout === 'force' ? parent : (previous ?? parent)) ?? '')
    if (from === undefined) return
    const pair = ofNode[to]!.find((one) => other(one, to) === from)
    // A line between pages has no direction, and is named from the parent.
    if (pair) choose(isSites ? pair : Object.assign(pair, { from, to }))
    // A path may lead through nodes that are filtered out.
    else draw(from, to, Number(nodes[from]!.kind === 'node' || nodes[from]!.key !== parent), false)
  })
  // A thing that has links never looks as if it had none: it keeps its heaviest line, to its best linked neighbour.
  ofNode.forEach((own, node) => {
    if (hasLine[node] || !own.length) return
    const rank = (pair: Pair): number => weightOf(pair) - 1 / (2 + strength[other(pair, node)]!)
    choose(
      own.reduce((top, pair) => (rank(pair) > rank(top) ? pair : top)),
      nodes[node]!.parent !== null,
    )
  })

  const visible = pairs.filter(weightOf)
  const rest = visible.filter((pair) => !chosen.has(pair))
  const perNode = nodes.some(({ kind }) => kind === 'group' || kind === 'folder') ? LINES_PER_GROUP : Infinity
  const budget = motion === 'still' ? BUDGET.crossings : BUDGET.crossingsWhileGrowing
  const room = Math.floor(Math.min(budget, Math.max(100, perNode * nodes.length)))
  const isOuter = ({ from, to }: Pair): boolean => nodes[from]!.site !== nodes[to]!.site
  // Between sites it is weight that tells. Between pages, a link that leaves its site, and whose ends have few others.
  const merit = (pair: Pair): number => {
    const rarity = 1 / Math.sqrt(strength[pair.from]! * strength[pair.to]!)
    return isSites ? weightOf(pair) - rarity / 2 : (isOuter(pair) ? 10 : 1) * weightOf(pair) * rarity
  }
  for (const at of best(rest.keys(), room, (i) => merit(rest[i]!))) {
    const pair = rest[at]!
    const isCitation = isOuter(pair) && nodes[pair.from]!.kind !== 'group' && nodes[pair.to]!.kind !== 'group'
    choose(pair, layout !== 'force' || !isCitation)
  }

  const endsOf = (some: Pair[]): Int32Array => Int32Array.from(some.flatMap(({ from, to }) => [from, to]))
  const links = {
    keys: nodes.map(({ key }) => key),
    plain: endsOf(visible.filter(({ plain }) => plain)),
    menus: endsOf(visible.filter(({ plain }) => !plain)),
  }
  const isWeb = isSites || visible.filter(isOuter).length > visible.length / 2
  return { edges, links, lines: visible.length, edgesLeftOut: Math.max(0, rest.length - room), isWeb }
}
