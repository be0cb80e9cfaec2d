// What the graph draws: a part of the crawl that fits the drawing budget.
import { z } from 'zod'
import { nodeId } from './api/call'
import type { Coverage } from './coverage'
import type { Point } from './map/geometry'
import { lookSchema, type LayoutName, type Look } from './map/layout'
import type { NodeState } from './model'

/** What a canvas can move smoothly without a GPU. */
export const BUDGET = {
  nodes: 1500,
  nodesWhileRacing: 500,
  sites: 3000,
  /** Lines besides the one that each node keeps. They are long, and so the dearest thing to paint. */
  crossings: 700,
  crossingsWhileGrowing: 120,
  /** A map of sites with more lines than this draws them all only when it is asked to. */
  everyLine: 40_000,
}

export const sceneRequestSchema = lookSchema.omit({ sort: true, columns: true }).extend({
  /** Nodes that are drawn singly whatever is filtered or folded. */
  shown: z.array(nodeId).max(200),
  /** The same for a site, whose neighbours go before other sites too. */
  shownSite: z.string().nullable().default(null),
  /** A growing picture is painted again and again, and a racing crawl leaves little of the processor for that. */
  motion: z.enum(['still', 'growing', 'racing']),
  /** Replays the crawl up to this response. */
  until: z.number().int().nullable(),
})
export type SceneRequest = z.infer<typeof sceneRequestSchema>

export const siteKey = (site: string): string => `s:${site}`

export interface SceneNode {
  key: string
  /** `folder` is a group that is open: it only holds its members together. */
  kind: 'node' | 'group' | 'folder' | 'site'
  label: string
  address: string
  site: string
  /** How many nodes it stands for; for a site, how many pages. */
  count: number
  state: NodeState
  /** Null for anything but a site. */
  coverage: Coverage | null
  depth: number | null
  /** For a site, how many cite it. */
  visibility: number | null
  /** Its values in the fields that colour and size it. A group has its members' best number or commonest category. */
  colour: number | string | null
  size: number | null
  /** Of its site, on the map of sites. */
  place: Point | null
  /** What it hangs from in the force layout. */
  parent: string | null
  /** The one before it on a shortest path from a seed. */
  previous: string | null
  /** What stood for it before a group was opened or closed, or before a site was renamed. */
  origin: string | null
}

/** As much of a thing as decides how it looks. */
export type Paintable = Pick<SceneNode, 'key' | 'kind' | 'count' | 'state' | 'coverage' | 'colour' | 'size'>

export interface SceneEdge {
  key: string
  source: string
  target: string
  /** The links that it stands for; 0 for the tie between a folder and a member. */
  weight: number
  /** It crosses between clusters or groups, and is drawn so that it does not hide them. */
  faint: boolean
}

/** Every pair of things that links join, whether it has a line or not. */
export interface SceneLinks {
  /** The things that are laid out. A node that is drawn only because it is selected is not among them. */
  keys: string[]
  /** The two ends of each pair in turn, as positions in `keys`. */
  plain: Int32Array
  /** Those that menu links alone join, if such links are shown. */
  menus: Int32Array
}

/** A field as the scene shows it. */
export interface SceneField {
  id: string
  label: string
  /** What the label is measured for, or how. */
  subject: string
  /** The least and the greatest number, also of nodes inside groups. */
  extent: [number, number] | null
  /** Its numbers are moments in milliseconds, or years. They have no natural zero. */
  unit: 'date' | 'year' | null
  /** For a field of categories: the largest, whatever is filtered, each with the number of its colour. */
  categories: { name: string; colour: number }[] | null
  /** The categories are communities with names, which the map shows. */
  namesGroups: boolean
  /** Its values are still being worked out. */
  pending: boolean
  /** How they fall short of the exact ones, if they do. */
  caveat: string | null
}

export interface SceneSummary {
  level: Look['level']
  layout: LayoutName
  /** The period that is drawn. */
  at: string
  /** The `pictureName`. */
  picture: string
  /** Single nodes drawn, and nodes inside closed groups. */
  drawn: number
  folded: number
  groups: number
  /** Sites that pass the filters, but not the budget. */
  sitesLeftOut: number
  /** Pairs of drawn things that are joined, and those of them that have no SceneEdge. */
  lines: number
  edgesLeftOut: number
  /** Those are drawn all the same. */
  everyLine: boolean
  menuLinks: number
  hidesMenus: boolean
  /** `missing` until there is a first map of sites, and `stale` while a newer one is on its way. */
  places: 'missing' | 'stale' | 'ready'
  /** Where the positions of sites come from. `kept` ones were laid out before the latest edits. */
  placedBy: 'links' | 'kept' | 'import'
  /** The outermost sites of all periods, by which the map is framed so that it holds still. */
  outline: Point[] | null
  /** A few sites of a large map are drawn larger by this factor. */
  magnified: number
  colour: SceneField
  size: SceneField | null
}

/** The changes since the batch before. The first of a snapshot has `reset`. */
export interface SceneBatch {
  number: number
  reset: boolean
  nodes: SceneNode[]
  edges: SceneEdge[]
  /** Keys of nodes and edges. */
  removed: string[]
  /** Null if they are as before. */
  links: SceneLinks | null
  summary: SceneSummary
}
