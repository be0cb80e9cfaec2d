// How a crawl looked when it was left. It is kept in the crawl file under `note:layout`.
import { z } from 'zod'
import { fieldId, levelSchema } from '../fields'
import { DEFAULT_FILTER, filterSchema } from '../filter'
import { DEFAULT_LENS, type Lens } from '../lens'
import type { Point } from './geometry'
import { mapMemorySchema, NO_MEMORY } from './memory'

export const LAYOUTS = ['force', 'rings', 'tree', 'imported'] as const
export type LayoutName = (typeof LAYOUTS)[number]

/** Each field falls back by itself, so that one odd value costs no other. */
export const lookSchema = z.object({
  /** A field's id, or `holes`. Null until one is chosen: then it goes by the query, or without one by community. */
  colouring: z.string().nullable().catch(null),
  /** A field's id, or `none`. */
  size: z.string().catch('visibility'),
  layout: z.enum(LAYOUTS).catch('force'),
  level: levelSchema.catch('pages'),
  menuLinks: z.boolean().catch(false),
  /** Null until it is chosen: then a web of many sites has every line, and a site the most telling. */
  everyLine: z.boolean().nullable().catch(null),
  filter: filterSchema.catch(DEFAULT_FILTER),
  /** The table's order. Null until it is chosen. */
  sort: z.object({ key: z.string(), descending: z.boolean() }).nullable().catch(null),
  /** The table's columns, where the researcher has chosen them. */
  columns: z.partialRecord(levelSchema, z.array(fieldId)).catch({}),
  /** Groups by key, the latest last. */
  opened: z.array(z.string()).catch([]),
  closed: z.array(z.string()).catch([]),
})
export type Look = z.infer<typeof lookSchema>

const point = z.tuple([z.number(), z.number()])

export const pictureSchema = z.object({
  /** By scene key, which for a single node is `String(nodeId)`. */
  positions: z.record(z.string(), point).catch({}),
  /** The keys of nodes that were dragged, and stay where they are. */
  pinned: z.array(z.string()).catch([]),
})
export type SavedPicture = z.infer<typeof pictureSchema>

export interface Picture {
  positions: Map<string, Point>
  pinned: Set<string>
}

/** The point in the middle of the view, and the zoom. Null while the view follows the graph. */
export const cameraSchema = z.object({ centre: point, zoom: z.number().positive() }).nullable().catch(null)

export const savedLayoutSchema = lookSchema.extend({
  /** By `pictureName`. */
  pictures: z.record(z.string(), pictureSchema).catch({}),
  camera: cameraSchema,
  memory: mapMemorySchema.catch(NO_MEMORY),
})
export type SavedLayout = z.infer<typeof savedLayoutSchema>

/**
 * Each level, layout, focus and choice of links has positions of its own, so that a change in one costs no other its
 * drags. All periods share theirs.
 */
export function pictureName(
  { level, layout, filter }: Pick<Look, 'level' | 'layout' | 'filter'>,
  { links, minLinks }: Lens = DEFAULT_LENS,
): string {
  const focus = level === 'pages' && filter.within && JSON.stringify({ ...filter.within, nodes: undefined })
  const isUsual = links.join() === DEFAULT_LENS.links.join() && minLinks === DEFAULT_LENS.minLinks
  const counted = level === 'sites' && !isUsual && `${links.join()} ${minLinks}`
  return [level, layout, focus, counted].filter(Boolean).join(' ')
}

/** A site that was dragged and then renamed stays where it was put. */
export function followRenames({ positions, pinned }: Picture, sites: { key: string; origin: string | null }[]): void {
  const present = new Set(sites.map(({ key }) => key))
  for (const { key, origin } of sites) {
    if (origin === null || present.has(origin) || !pinned.delete(origin)) continue
    pinned.add(key)
    positions.set(key, positions.get(origin)!)
  }
}

export function pictureOf(saved?: SavedPicture): Picture {
  return { positions: new Map(Object.entries(saved?.positions ?? {})), pinned: new Set(saved?.pinned) }
}

export function readSavedLayout(note: unknown): SavedLayout {
  const saved = savedLayoutSchema.safeParse(note).data ?? savedLayoutSchema.parse({})
  // Version 0.1 kept one picture for both levels, beside the look.
  const single = pictureSchema.safeParse(note).data
  if (single && Object.keys(single.positions).length) {
    for (const level of ['pages', 'sites'] as const)
      saved.pictures[pictureName({ level, layout: saved.layout, filter: DEFAULT_FILTER })] = single
  }
  return saved
}
