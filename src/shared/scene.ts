// What the graph draws: a part of the crawl that fits the drawing budget.
import { z } from 'zod'
import { nodeId } from './api/call'
import { lookSchema } from './layout'
import type { Measure, NodeState } from './model'

/** What Cytoscape's canvas can move smoothly without a GPU. */
export const BUDGET = {
  nodes: 1500,
  nodesWhileRacing: 500,
  /** Lines besides those that the layout hangs on. They are long, and so the dearest thing to paint. */
  crossings: 700,
  crossingsWhileGrowing: 120,
}

export const sceneRequestSchema = lookSchema
  .pick({ level: true, layout: true, menuLinks: true, filter: true, opened: true, closed: true })
  .extend({
    /** Nodes that are drawn singly whatever is filtered or folded. */
    shown: z.array(nodeId).max(200),
    /** A growing picture is painted again and again, and a racing crawl leaves little of the processor for that. */
    motion: z.enum(['still', 'growing', 'racing']),
    /** Replays the crawl up to this response. */
    until: z.number().int().nullable(),
  })
export type SceneRequest = z.infer<typeof sceneRequestSchema>

/** From the mildest to the one that a group shows if it holds any. */
export const TRAP = { none: 0, loop: 1, selfLink: 2, blackHole: 3 } as const

/** A group has the best of its members' values: the highest, or for depth the lowest. */
export interface SceneNode extends Record<Measure, number | null> {
  key: string
  /** `folder` is a group that is open: it only holds its members together. */
  kind: 'node' | 'group' | 'folder' | 'site'
  label: string
  address: string
  site: string
  /** How many nodes it stands for; for a site, how many pages. */
  count: number
  state: NodeState
  /** One of TRAP. */
  trap: number
  /** What it hangs from in the force layout. */
  parent: string | null
  /** The one before it on a shortest path from a seed. */
  previous: string | null
  /** What stood for it before a group was opened or closed. */
  origin: string | null
}

export interface SceneEdge {
  key: string
  source: string
  target: string
  /** The links that it stands for; 0 for the tie between a folder and a member. */
  weight: number
  /** It crosses between clusters or groups, and is drawn so that it does not hide them. */
  faint: boolean
}

export interface SceneSummary {
  /** Single nodes drawn, and nodes inside closed groups. */
  drawn: number
  folded: number
  groups: number
  /** Pairs of drawn things that are joined, but not by a line. */
  edgesLeftOut: number
  menuLinks: number
  /** Names the set of nodes that the filter is within, if any. Such a set is laid out on its own. */
  subset: string | null
}

/** The changes since the batch before. The first of a snapshot has `reset`. */
export interface SceneBatch {
  number: number
  reset: boolean
  nodes: SceneNode[]
  edges: SceneEdge[]
  /** Keys of nodes and edges. */
  removed: string[]
  summary: SceneSummary
}
