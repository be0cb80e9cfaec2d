// Draws the changes where they lie in the site. It has both visits, since a page that is gone has no node in the later.
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force'
import { isNotable, type Change, type ChangeMap } from '../../shared/changes'
import { shortAddress } from '../../shared/format'
import type { Job } from '../../shared/job'
import type { Comparison } from './compare'

const MOST = { changes: 300, nodes: 600, steps: 8, links: 400 }
/** A crawl up to this size is drawn whole. */
const CONTEXT = 250
const TICKS = 200

export function changeMap(comparison: Comparison, job: Pick<Job, 'progress'>): ChangeMap {
  const { earlier, later } = comparison
  const nodes: ChangeMap['nodes'] = []
  const edges = new Map<string, ChangeMap['edges'][number]>()
  const places = new Map<string, number>()
  const join = (source: number, target: number, kind: 'path' | 'added' | 'removed'): void =>
    void edges.set(`${source} ${target}`, { source, target, kind })

  /** Adds a node with the way that leads to it. */
  const place = (url: string, steps = MOST.steps): number => {
    const known = places.get(url)
    if (known !== undefined) return known
    const visit = later.idOf(url) >= 0 ? later : earlier
    const { graph, measures } = visit.analysis
    const id = visit.idOf(url)
    const index = nodes.push({ url, label: graph.titles[id] ?? shortAddress(url), kind: null, x: NaN, y: NaN }) - 1
    places.set(url, index)
    const parent = graph.urls[measures.depths.parent[id] ?? -1]
    if (parent && steps) join(place(parent, steps - 1), index, 'path')
    return index
  }

  const { graph } = later.analysis
  const notable = comparison.changes.filter(({ kind }) => isNotable(kind))
  const drawn: [Change, number][] = []
  for (const change of takingTurns(notable).slice(0, MOST.changes)) {
    if (nodes.length >= MOST.nodes) break
    const index = place(graph.urls[change.node ?? -1] ?? change.url)
    Object.assign(nodes[index]!, { kind: change.kind, label: change.title ?? shortAddress(change.url) })
    drawn.push([change, index])
  }
  for (const id of later.analysis.ids(graph.isPage)) if (nodes.length < CONTEXT) place(graph.urls[id]!)
  const most = edges.size + MOST.links
  for (const [change, source] of drawn) {
    // A moved page is drawn at its new address, and chosen by its old one.
    nodes[source]!.url = change.url
    const links = comparison.linksOf(change)
    for (const kind of ['added', 'removed'] as const) {
      for (const url of links[kind]) if (places.has(url) && edges.size < most) join(source, places.get(url)!, kind)
    }
  }
  const map = { nodes, edges: [...edges.values()], omitted: notable.length - drawn.length }
  return arranged(map, job)
}

/** One of each kind in turn, so that a flood of one kind does not crowd out the others. */
function takingTurns(changes: Change[]): Change[] {
  const lists = [...Map.groupBy(changes, ({ kind }) => kind).values()]
  return Array.from({ length: MOST.changes }, (_, i) => lists.flatMap((list) => list[i] ?? [])).flat()
}

function arranged(map: ChangeMap, job: Pick<Job, 'progress'>): ChangeMap {
  const points = map.nodes.map(() => ({ x: NaN, y: NaN }))
  const springs = forceLink(map.edges.map(({ source, target }) => ({ source, target }))).distance(32)
  const simulation = forceSimulation(points)
    .force('links', springs)
    .force('charge', forceManyBody().strength(-60))
    .force('room', forceCollide(10))
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.09))
    .alphaDecay(1 - 0.001 ** (1 / TICKS))
    .stop()
  for (let tick = 0; tick < TICKS; tick++) {
    job.progress(0, 0, 'Drawing')
    simulation.tick()
  }
  return { ...map, nodes: map.nodes.map((node, i) => ({ ...node, x: points[i]!.x, y: points[i]!.y })) }
}
