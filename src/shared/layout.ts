// How a crawl looked when it was left. It is kept in the crawl file under `note:layout`.
import { z } from 'zod'
import { DEFAULT_FILTER, filterSchema } from './filter'
import { MEASURES } from './model'

export const LAYOUTS = ['force', 'rings', 'tree'] as const
export type LayoutName = (typeof LAYOUTS)[number]

/** Turning by this again and again spreads points evenly. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

export const COLOURINGS = ['textinfo', 'hyperinfo', 'information', 'depth', 'holes', 'visibility'] as const
export type ColouringName = (typeof COLOURINGS)[number]

/** Each field falls back by itself, so that one odd value costs no other. */
export const lookSchema = z.object({
  colouring: z.enum(COLOURINGS).catch('information'),
  size: z.enum([...MEASURES, 'none']).catch('visibility'),
  layout: z.enum(LAYOUTS).catch('force'),
  level: z.enum(['pages', 'sites']).catch('pages'),
  menuLinks: z.boolean().catch(false),
  filter: filterSchema.catch(DEFAULT_FILTER),
  /** Groups by key, the latest last. */
  opened: z.array(z.string()).catch([]),
  closed: z.array(z.string()).catch([]),
})
export type Look = z.infer<typeof lookSchema>

const point = z.tuple([z.number(), z.number()])
export type Point = z.infer<typeof point>

export const savedLayoutSchema = lookSchema.extend({
  /** By scene key, which for a single node is `String(nodeId)`. */
  positions: z.record(z.string(), point).catch({}),
  /** The keys of nodes that were dragged, and stay where they are. */
  pinned: z.array(z.string()).catch([]),
  /** The point in the middle of the view, and the zoom. Null while the view follows the graph. */
  camera: z.object({ centre: point, zoom: z.number().positive() }).nullable().catch(null),
})
export type SavedLayout = z.infer<typeof savedLayoutSchema>

export function readSavedLayout(note: unknown): SavedLayout {
  return savedLayoutSchema.safeParse(note).data ?? savedLayoutSchema.parse({})
}

/** The radius for which the map of sites leaves room. No site has the full size with fewer than 20 citations. */
export function siteRadius(citations: number, most: number): number {
  return 5 + 17 * Math.sqrt(citations / Math.max(20, most))
}
