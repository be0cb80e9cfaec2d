// The lines of a scene: all that the layouts hang on, then the most telling of the rest.
import { BUDGET, type SceneEdge, type SceneNode, type SceneRequest } from '../../shared/scene'
import { best } from '../analysis/best'
import { KIND, kindOf, nodeOf, type Links } from '../graph/links'

/** Lines between groups are dense, and more than a few for each hide the picture. */
const LINES_PER_GROUP = 0.8
const LINES_PER_SITE = 8
const STRONG_PER_SITE = 3

export function sceneEdges(
  nodes: SceneNode[],
  standIn: Int16Array,
  { size, offsets, edges }: Links,
  isMenu: Uint8Array,
  { layout, motion, menuLinks: showsMenus }: Pick<SceneRequest, 'layout' | 'motion' | 'menuLinks'>,
): { edges: SceneEdge[]; leftOut: number; menuLinks: number } {
  const n = nodes.length
  const isSites = nodes[0]?.kind === 'site'
  const weights = new Int32Array(n * n)
  const pairs: number[] = []
  const strength = new Float64Array(n)
  const hidesMenus = !showsMenus && !isSites
  let menuLinks = 0
  for (let id = 0; id < size; id++) {
    const from = standIn[id]!
    if (from < 0) continue
    for (let i = offsets[id]!; i < offsets[id + 1]!; i++) {
      const to = standIn[nodeOf(edges[i]!)]!
      if (to < 0) continue
      menuLinks += isMenu[i]!
      if (to === from || (hidesMenus && isMenu[i]) || (isSites && kindOf(edges[i]!) === KIND.embed)) continue
      if (!weights[from * n + to]!++) pairs.push(from * n + to)
      strength[from]!++
      strength[to]!++
    }
  }
  if (isSites) countCitingSites(nodes, pairs)

  const positions = new Map(nodes.map(({ key }, i) => [key, i]))
  const chosen = new Map<number, SceneEdge>()
  // Two pages that link to each other share one line. Between sites each direction has its own weight.
  const lineOf = (from: number, to: number): number => (isSites || from < to ? from * n + to : to * n + from)
  const choose = (from: number, to: number, weight: number, faint = false): void => {
    const [source, target] = [nodes[from]!.key, nodes[to]!.key]
    if (!chosen.has(lineOf(from, to)))
      chosen.set(lineOf(from, to), { key: `${source}\n${target}`, source, target, weight, faint })
  }
  const weightOf = (from: number, to: number): number =>
    weights[from * n + to]! + (isSites ? 0 : weights[to * n + from]!)
  nodes.forEach(({ parent, previous }, to) => {
    const from = positions.get((layout === 'force' ? parent : (previous ?? parent)) ?? '')
    if (from !== undefined)
      choose(
        from,
        to,
        nodes[from]!.key === parent && nodes[from]!.kind !== 'node' ? 0 : Math.max(1, weightOf(from, to)),
      )
  })

  const lines = new Set(pairs.map((pair) => lineOf(Math.floor(pair / n), pair % n)).filter((line) => !chosen.has(line)))
  const perNode = isSites ? LINES_PER_SITE : nodes.some(({ kind }) => kind !== 'node') ? LINES_PER_GROUP : Infinity
  const room = Math.floor(
    Math.min(motion === 'still' ? BUDGET.crossings : BUDGET.crossingsWhileGrowing, Math.max(100, perNode * n)),
  )
  // A link tells more when it leaves its site, and when neither end has many others.
  const merit = (line: number): number => {
    const [from, to] = [Math.floor(line / n), line % n]
    const outer = nodes[from]!.site !== nodes[to]!.site ? 10 : 1
    return (outer * weightOf(from, to)) / Math.sqrt(strength[from]! * strength[to]!)
  }
  const kept = best(lines, room, merit)
  // Where every site cites many others, only the heavier lines stand out.
  const strong =
    kept.length > STRONG_PER_SITE * n
      ? kept.map((line) => weights[line]!).sort((a, b) => b - a)[STRONG_PER_SITE * n]! + 1
      : 0
  for (const line of kept) {
    const [a, b] = [Math.floor(line / n), line % n]
    const [from, to] = weights[line] ? [a, b] : [b, a]
    const ends = [nodes[from]!, nodes[to]!]
    const isCitation = isSites
      ? weightOf(from, to) >= strong
      : ends[0]!.site !== ends[1]!.site && ends.every(({ kind }) => kind === 'node')
    choose(from, to, weightOf(from, to), layout !== 'force' || !isCitation)
  }
  return { edges: [...chosen.values()], leftOut: Math.max(0, lines.size - room), menuLinks }
}

/** A site's visibility is the number of other sites that link to it. */
function countCitingSites(sites: SceneNode[], pairs: number[]): void {
  for (const site of sites) site.visibility = 0
  for (const pair of pairs) sites[pair % sites.length]!.visibility!++
}
