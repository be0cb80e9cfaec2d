// The things that a scene draws, and which of them stands for each node of the crawl.
import { shortAddress } from '../../shared/format'
import { BUDGET, siteKey, type SceneNode, type SceneRequest } from '../../shared/scene'
import type { Analysis } from '../analysis/analysis'
import { best } from '../analysis/best'
import { coverageOf } from '../analysis/coverage'
import { fieldsOf } from '../analysis/field-set'
import type { SiteGraph } from '../analysis/site-graph'
import { backbone } from '../graph/backbone'
import { fold, isGroup, type Group } from '../graph/folding'
import { bestOf } from './scene-values'
import { withoutSiteName } from './titles'

/** The best-scoring pages stay out of their groups. */
const KEPT_OUT = 40
const COMFORTABLE = 350
const LABEL_LENGTH = 120
const BLANK = {
  depth: null,
  coverage: null,
  visibility: null,
  colour: null,
  size: null,
  place: null,
  parent: null,
  previous: null,
  origin: null,
}

export class SceneNodes {
  readonly nodes: SceneNode[] = []
  /** By node id: the position in `nodes` of what stands for it, or -1. */
  readonly standIn: Int32Array

  constructor(private readonly analysis: Analysis) {
    this.standIn = new Int32Array(analysis.graph.size).fill(-1)
  }

  addSingles(ids: number[]): void {
    const { measures, graph } = this.analysis
    const { links, contexts, depths } = measures
    const parents = backbone(ids, { links, contexts, depth: depths.depth, site: graph.site, isPage: graph.isPage })
    for (const id of ids) this.addSingle(id, parents.has(id) ? String(parents.get(id)) : null, null)
  }

  addFolded(ids: number[], { opened, closed }: SceneRequest): void {
    const { graph } = this.analysis
    const information = fieldsOf(this.analysis).numbers('pages', 'information')
    const top = best(ids, KEPT_OUT, information).filter((id) => information(id) > 0)
    const out = new Set([...graph.seeds.slice(0, KEPT_OUT), ...top])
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
        const identity = {
          key: part.key,
          kind,
          label: part.label,
          address,
          site,
          parent,
          origin: String(first),
        } as const
        this.add({ ...BLANK, ...identity, count: members.length, state: 'fetched' }, members)
        addParts(part)
      }
    }
    addParts(root)
  }

  addSites(ids: number[], sites: SiteGraph): void {
    for (const id of ids) {
      const site = this.analysis.graph.siteNames[id]!
      const [count, visibility] = [sites.pages[id]!, sites.visibility[id]!]
      const identity = { key: siteKey(site), kind: 'site', label: site, address: site, site } as const
      // In a replay, a site has not been tried until its first page has come.
      const coverage = !count && this.analysis.sites.pages[id] ? 'untried' : coverageOf(this.analysis).of(id).coverage
      const state = count ? 'fetched' : 'skipped'
      this.add({ ...BLANK, ...identity, count, visibility, coverage, state }, sites.nodesOf(id))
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
    const members = { things: this.nodes.length, standIn: this.standIn }
    const depths = bestOf(members, fieldsOf(this.analysis).numbers('pages', 'depth'), -1).values
    this.nodes.forEach((node, at) => (node.depth = depths[at]!))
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
    this.add(singleNode(this.analysis, id, parent, origin), [id])
  }

  private add(node: SceneNode, members: readonly number[]): void {
    for (const id of members) this.standIn[id] = this.nodes.length
    this.nodes.push(node)
  }
}

export function singleNode({ graph }: Analysis, id: number, parent: string | null, origin: string | null): SceneNode {
  const address = shortAddress(graph.urls[id]!).slice(0, 200)
  const label = graph.titles[id]?.slice(0, LABEL_LENGTH) || address.slice(Math.max(0, address.indexOf('/')))
  const identity = { key: String(id), kind: 'node', label, address, site: graph.siteName(id) } as const
  return { ...BLANK, ...identity, count: 1, state: graph.state(id), parent, origin }
}
