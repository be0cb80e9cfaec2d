// Draws the changes where they lie in the site. It has both visits, since a page that is gone has no node in the later.
import { isNotable, type Change, type ChangeLine, type ChangeMap } from '../../shared/changes'
import { shortAddress } from '../../shared/format'
import type { Comparison } from './compare'
import { placed, type UnplacedNode } from './placing'

const MOST = { changes: 300, nodes: 600, steps: 8, links: 400 }
/** A crawl up to this size is drawn whole. */
const CONTEXT = 250
const RADIUS = { plain: 4, changed: 8 }

export function pageMap(comparison: Comparison): ChangeMap {
  const { earlier, later } = comparison
  const nodes: UnplacedNode[] = []
  const edges = new Map<string, ChangeMap['edges'][number]>()
  const places = new Map<string, number>()
  const join = (source: number, target: number, kind: ChangeLine): void =>
    void edges.set(`${source} ${target}`, { source, target, kind })

  /** Adds a node with the way that leads to it. */
  const place = (url: string, steps = MOST.steps): number => {
    const known = places.get(url)
    if (known !== undefined) return known
    const visit = later.idOf(url) >= 0 ? later : earlier
    const { graph, measures } = visit.analysis
    const id = visit.idOf(url)
    const index = nodes.push({ key: url, label: graph.titles[id] ?? shortAddress(url), radius: RADIUS.plain }) - 1
    places.set(url, index)
    const parent = graph.urls[measures.depths.parent[id] ?? -1]
    if (parent && steps) join(place(parent, steps - 1), index, 'plain')
    return index
  }

  const { graph } = later.analysis
  const notable = comparison.changes.filter(({ kind }) => isNotable(kind))
  const drawn: [Change, number][] = []
  for (const change of takingTurns(notable).slice(0, MOST.changes)) {
    if (nodes.length >= MOST.nodes) break
    const index = place(graph.urls[change.node ?? -1] ?? change.url)
    Object.assign(nodes[index]!, { radius: RADIUS.changed, label: change.title ?? shortAddress(change.url) })
    drawn.push([change, index])
  }
  for (const id of later.analysis.ids(graph.isPage)) if (nodes.length < CONTEXT) place(graph.urls[id]!)
  const most = edges.size + MOST.links
  for (const [change, source] of drawn) {
    // A moved page is drawn at its new address, and chosen by its old one, so it trades keys with its redirect.
    const redirect = nodes[places.get(change.url) ?? source]!
    redirect.key = nodes[source]!.key
    nodes[source]!.key = change.url
    const links = comparison.linksOf(change)
    for (const kind of ['added', 'removed'] as const) {
      for (const url of links[kind]) if (places.has(url) && edges.size < most) join(source, places.get(url)!, kind)
    }
  }
  const lines = [...edges.values()]
  return { nodes: placed(nodes, lines), edges: lines, omitted: notable.length - drawn.length }
}

/** One of each kind in turn, so that a flood of one kind does not crowd out the others. */
function takingTurns(changes: Change[]): Change[] {
  const lists = [...Map.groupBy(changes, ({ kind }) => kind).values()]
  return Array.from({ length: MOST.changes }, (_, i) => lists.flatMap((list) => list[i] ?? [])).flat()
}
