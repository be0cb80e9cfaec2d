// The things that a scene draws, and which of them stands for each node of the crawl.
import { shortAddress } from '../../shared/format'
import { BUDGET, type SceneNode, type SceneRequest } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { best } from '../analysis/best'
import { valuesOf } from '../analysis/values'
import { backbone } from '../graph/backbone'
import { fold, isGroup, type Group } from '../graph/folding'
import { measureScene } from './scene-values'
import { withoutSiteName } from './titles'

/** The best-scoring pages stay out of their groups. */
const KEPT_OUT = 40
const COMFORTABLE = 350
const LABEL_LENGTH = 120
const UNMEASURED = { textinfo: null, hyperinfo: null, information: null, depth: null, visibility: null }

export class SceneNodes {
  readonly nodes: SceneNode[] = []
  /** By node id: the position in `nodes` of what stands for it, or -1. */
  readonly standIn: Int16Array

  constructor(private readonly analysis: Analysis) {
    this.standIn = new Int16Array(analysis.graph.size).fill(-1)
  }

  addSingles(ids: number[], isMenu: Uint8Array): void {
    const { measures, graph } = this.analysis
    const parents = backbone(ids, { links: measures.links, isMenu, depth: measures.depths.depth, site: graph.site })
    for (const id of ids) this.addSingle(id, parents.has(id) ? String(parents.get(id)) : null, null)
  }

  addFolded(ids: number[], { opened, closed, shown }: SceneRequest): void {
    const { graph } = this.analysis
    const information = valuesOf(this.analysis, 'information')
    const top = best(ids, KEPT_OUT, information).filter((id) => information(id) > 0)
    const out = new Set([...shown, ...graph.seeds.slice(0, KEPT_OUT), ...top])
    const root = fold(ids, {
      urls: graph.urls,
      siteOf: (id) => graph.siteName(id),
      comfortable: COMFORTABLE,
      most: BUDGET.nodes - out.size,
      opened,
      closed,
    })
    const addParts = (group: Group): void => {
      const parent = group.parent && group.key
      for (const part of group.parts ?? group.members.filter((id) => out.has(id))) {
        if (!isGroup(part)) {
          this.addSingle(part, parent, parent)
          continue
        }
        const members = part.parts ? [] : part.members.filter((id) => !out.has(id))
        const first = part.members[0]!
        const site = graph.siteName(first)
        const address = part.prefix ? shortAddress(part.prefix) : part.label
        const kind = part.parts ? 'folder' : 'group'
        this.add({ key: part.key, kind, label: part.label, address, site, parent, origin: String(first) }, members)
        addParts(part)
      }
    }
    addParts(root)
  }

  /** Sites without a page are drawn too: they are where a crawl could go next. */
  addSites(ids: number[]): void {
    const { graph, measures } = this.analysis
    const sites = [...Map.groupBy(ids, (id) => graph.site[id]!).values()].map((members) => ({
      members,
      pages: members.reduce((sum, id) => sum + graph.isPage[id]!, 0),
      cited: members.reduce((sum, id) => sum + measures.visibility[id]!, 0),
    }))
    const worthy = sites.filter(({ pages, cited }) => pages || cited)
    worthy.sort((a, b) => b.pages - a.pages || b.cited - a.cited)
    for (const { members, pages } of worthy.slice(0, BUDGET.nodes)) {
      const site = graph.siteName(members[0]!)
      const identity = { key: `s:${site}`, label: site, address: site, site, parent: null, origin: null }
      Object.assign(this.add({ ...identity, kind: 'site' }, members), {
        count: pages,
        state: pages ? 'fetched' : 'skipped',
      })
    }
  }

  /** Call once all are added. */
  finish(): void {
    const { titles } = this.analysis.graph
    const titled = this.nodes.filter(({ kind, key }) => kind === 'node' && titles[Number(key)])
    for (const pages of Map.groupBy(titled, ({ site }) => site).values()) {
      const short = withoutSiteName(pages.map(({ key }) => titles[Number(key)]!))
      pages.forEach((page, i) => (page.label = short[i]!.slice(0, LABEL_LENGTH)))
    }
    measureScene(this.nodes, this.standIn, this.analysis)
    this.tracePaths()
  }

  private tracePaths(): void {
    const { depth, parent } = this.analysis.measures.depths
    const { standIn, nodes } = this
    const traced = new Uint8Array(nodes.length)
    for (let id = 0; id < standIn.length; id++) {
      const at = standIn[id]!
      if (at < 0 || traced[at] || depth[id] !== nodes[at]!.depth) continue
      traced[at] = 1
      // Of several shortest paths, the one through its chapter reads best.
      const chapter = Number(nodes[at]!.parent ?? NaN)
      let before = depth[chapter] === depth[id]! - 1 ? chapter : parent[id]!
      while (before >= 0 && (standIn[before]! < 0 || standIn[before] === at)) before = parent[before]!
      if (before >= 0) nodes[at]!.previous = nodes[standIn[before]!]!.key
    }
  }

  private addSingle(id: number, parent: string | null, origin: string | null): void {
    const { graph } = this.analysis
    const address = shortAddress(graph.urls[id]!).slice(0, 200)
    const label = address.slice(Math.max(0, address.indexOf('/')))
    const identity = { key: String(id), label, address, site: graph.siteName(id), parent, origin }
    this.add({ ...identity, kind: 'node' }, [id]).state = graph.state(id)
  }

  private add(
    identity: Pick<SceneNode, 'key' | 'kind' | 'label' | 'address' | 'site' | 'parent' | 'origin'>,
    members: readonly number[],
  ): SceneNode {
    for (const id of members) this.standIn[id] = this.nodes.length
    const node: SceneNode = {
      ...identity,
      ...UNMEASURED,
      count: members.length,
      state: 'fetched',
      trap: 0,
      previous: null,
    }
    this.nodes.push(node)
    return node
  }
}
