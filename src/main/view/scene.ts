// Builds the scene that the renderer asked for, and tells it what changed.
import type { EdgeLinks } from '../../shared/api/view'
import { NODE_STATES } from '../../shared/model'
import { BUDGET, type SceneBatch, type SceneNode, type SceneRequest } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { matching } from '../analysis/filter'
import { edgesOf, KIND, kindOf, nodeOf, type Links } from '../graph/links'
import { named } from './details'
import { MenuFinder } from './menus'
import { sceneEdges } from './scene-edges'
import { SceneNodes } from './scene-nodes'

const LINKS_LISTED = 300
const SITES_LISTED = 25

export class Scene {
  private readonly menus = new MenuFinder()
  private nodes: SceneNode[] = []
  private standIn: Int16Array = new Int16Array()
  /** What the renderer has, as JSON by key. */
  private sent = new Map<string, string>()
  private number = 0

  constructor(private readonly analysis: Analysis) {}

  prepare(): void {
    const { measures } = this.analysis
    void [this.menus.find(this.analysis), measures.depths, measures.visibility, measures.loop]
  }

  batch(request: SceneRequest, reset: boolean): SceneBatch {
    const { analysis } = this
    const isSites = request.level === 'sites'
    const isMenu = this.menus.find(analysis)
    const ids = this.chosenIds(request)
    const budget = request.motion === 'racing' ? BUDGET.nodesWhileRacing : BUDGET.nodes
    const built = new SceneNodes(analysis)
    if (isSites) built.addSites(ids)
    else if (ids.length <= budget + request.shown.length) built.addSingles(ids, isMenu)
    else built.addFolded(ids, request)
    built.finish()
    const { nodes, standIn } = built
    this.nodes = nodes
    this.standIn = standIn
    const { edges, leftOut, menuLinks } = sceneEdges(nodes, standIn, analysis.measures.links, isMenu, request)

    const before = reset ? new Map<string, string>() : this.sent
    this.sent = new Map([...nodes, ...edges].map((item) => [item.key, JSON.stringify(item)]))
    const isNew = ({ key }: { key: string }): boolean => before.get(key) !== this.sent.get(key)
    const groups = nodes.filter(({ kind }) => kind === 'group')
    return {
      number: ++this.number,
      reset,
      nodes: nodes.filter(isNew),
      edges: edges.filter(isNew),
      removed: [...before.keys()].filter((key) => !this.sent.has(key)),
      summary: {
        drawn: nodes.filter(({ kind }) => kind === 'node' || kind === 'site').length,
        folded: groups.reduce((sum, { count }) => sum + count, 0),
        groups: groups.length,
        edgesLeftOut: leftOut,
        menuLinks,
        subset: request.filter.within && JSON.stringify({ ...request.filter.within, nodes: undefined }),
      },
    }
  }

  around(key: string): { sources: string[]; targets: string[] } {
    const members = this.membersOf(key)
    const ends = (links: Links): string[] => {
      const found = new Set<number>()
      for (const id of members) for (const edge of edgesOf(links, id)) found.add(this.standIn[nodeOf(edge)] ?? -1)
      return [...found].flatMap((at) => this.nodes[at]?.key ?? []).filter((other) => other !== key)
    }
    return { sources: ends(this.analysis.measures.backlinks), targets: ends(this.analysis.measures.links) }
  }

  centralSites(): SceneNode[] {
    const sites = this.nodes.filter(({ kind, visibility }) => kind === 'site' && visibility)
    return sites.sort((a, b) => b.visibility! - a.visibility! || b.count - a.count).slice(0, SITES_LISTED)
  }

  /** The links that one line stands for. */
  edgeLinks(source: string, target: string): EdgeLinks {
    const { analysis } = this
    const isSites = this.nodes[0]?.kind === 'site'
    const result: EdgeLinks = { total: 0, first: [] }
    const gather = (from: string, to: string): void => {
      for (const id of this.membersOf(from)) {
        let anchors: string[] | undefined
        edgesOf(analysis.measures.links, id).forEach((edge, i) => {
          const end = nodeOf(edge)
          if (this.nodes[this.standIn[end] ?? -1]?.key !== to || (isSites && kindOf(edge) === KIND.embed)) return
          if (++result.total > LINKS_LISTED) return
          anchors ??= analysis.reader.linkDetails(analysis.graph.response[id]!).anchors
          result.first.push({ source: named(analysis, id), target: named(analysis, end), anchor: anchors[i] ?? '' })
        })
      }
    }
    gather(source, target)
    if (!isSites) gather(target, source)
    return result
  }

  private membersOf(key: string): number[] {
    const at = this.nodes.findIndex((node) => node.key === key)
    const members: number[] = []
    for (let id = at < 0 ? -1 : this.standIn.indexOf(at); id >= 0; id = this.standIn.indexOf(at, id + 1))
      members.push(id)
    return members
  }

  private chosenIds({ filter, level, shown, until }: SceneRequest): number[] {
    const { graph, measures } = this.analysis
    const mask = matching(this.analysis, level === 'sites' ? { ...filter, states: [...NODE_STATES] } : filter)
    if (level === 'pages') for (const id of shown) if (graph.has(id)) mask[id] = 1
    const ids = [...this.analysis.ids(mask)]
    if (until === null) return ids
    // A node that was never requested appears with the page that leads to it.
    return ids.filter((id) => (graph.response[id] || (graph.response[measures.depths.parent[id]!] ?? 0)) <= until)
  }
}
