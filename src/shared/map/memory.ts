// What lets the map hold still through edits, periods and restarts. It is saved with the look.
import { z } from 'zod'

const placedSite = z.object({
  name: z.string(),
  /** What it was called before it was last renamed. */
  former: z.string().optional(),
  /** One of its addresses, by which it is known again under another name. -1 if it has none. */
  node: z.number(),
  /** Its edges when the map was laid out; 0 for a site that came later. */
  degree: z.number(),
  point: z.tuple([z.number(), z.number()]),
})
export type PlacedSite = z.infer<typeof placedSite>

const siteMap = z.object({
  /** Names the captures and the links that it was laid out from. */
  basis: z.string(),
  sites: z.array(placedSite),
})
export type SiteMap = z.infer<typeof siteMap>

export const mapMemorySchema = z.object({
  siteMap: siteMap.nullable().catch(null),
  /** For each field, the category that has each colour. */
  categories: z.array(z.tuple([z.string(), z.array(z.string().nullable())])).catch([]),
  /** For each lens, the leading sites of the community that has each colour. */
  communities: z.array(z.tuple([z.string(), z.array(z.array(z.string()))])).catch([]),
})
export type MapMemory = z.infer<typeof mapMemorySchema>

export const NO_MEMORY: MapMemory = { siteMap: null, categories: [], communities: [] }
