// Questions about the map, which the view thread answers.
import { z } from 'zod'
import type { Figure } from '../map/figure/marks'
import { pictureSchema } from '../map/layout'
import { sceneRequestSchema } from '../scene'
import { call, nodeId } from './call'

const figureSchema = z.object({
  request: sceneRequestSchema,
  picture: pictureSchema.optional(),
  markings: z.array(z.object({ label: z.string(), colour: z.string(), nodes: z.array(nodeId) })).nullable(),
})
export type FigureRequest = z.infer<typeof figureSchema>

export const mapCalls = {
  'view.figure': call(figureSchema).returns<Figure>(),
}
