// Questions about the map and its lens, which the view thread answers.
import { z } from 'zod'
import type { CountableLink } from '../lens'
import type { Figure } from '../map/figure/marks'
import type { Point } from '../map/geometry'
import { pictureSchema } from '../map/layout'
import type { MapMemory } from '../map/memory'
import { periodSchema } from '../period'
import { sceneRequestSchema } from '../scene'
import { call, nodeId, nothing } from './call'

const figureSchema = z.object({
  request: sceneRequestSchema,
  picture: pictureSchema.optional(),
  markings: z.array(z.object({ label: z.string(), colour: z.string(), nodes: z.array(nodeId) })).nullable(),
  /** To be shown side by side, in place of the period in view. */
  periods: z.array(z.string()).optional(),
})
export type FigureRequest = z.infer<typeof figureSchema>

export interface LinkCounts {
  /** The links from one site to another, counted or not. */
  byKind: Record<CountableLink, number>
  edges: number
  /** The pairs of sites with fewer links than an edge needs. */
  thinEdges: number
}

export const mapCalls = {
  'view.figure': call(figureSchema).returns<Figure>(),
  'view.mapMemory': call(nothing).returns<MapMemory>(),
  'view.layOutAgain': call(nothing).returns<void>(),
  /** Where each site of any period lies on the map. */
  'view.sitePlaces': call(nothing).returns<[site: string, Point][]>(),
  'view.linkCounts': call(nothing).returns<LinkCounts>(),
  /** Why the study cannot be shown at this period, or null. */
  'view.checkPeriod': call(periodSchema).returns<string | null>(),
  'view.linkSentence': call(z.object({ source: nodeId, target: nodeId })).returns<{
    before: string
    anchor: string
    after: string
  } | null>(),
}
