// Where the researcher was in each crawl. It is kept with the application, since looking must not write to the file.
import { z } from 'zod'
import { cameraSchema } from '../../shared/map/layout'
import { scoringSchema } from '../../shared/scoring'

const KEY = 'whereabouts'
const CRAWLS_KEPT = 50

const schema = z
  .object({
    view: z.string(),
    selected: z.number().nullable(),
    site: z.string().nullable(),
    camera: cameraSchema,
    /** The query that was last tried. */
    trial: scoringSchema.nullable(),
  })
  .partial()
export type Whereabouts = z.infer<typeof schema>

function stored(): Map<string, Whereabouts> {
  const entries = z.array(z.tuple([z.string(), schema])).safeParse(JSON.parse(localStorage.getItem(KEY) ?? '[]'))
  return new Map(entries.data)
}

export const recall = (path: string): Whereabouts => stored().get(path) ?? {}

/** Null forgets them. */
export function remember(path: string, change: Whereabouts | null): void {
  const all = stored()
  const known = all.get(path)
  all.delete(path)
  if (change) all.set(path, { ...known, ...change })
  localStorage.setItem(KEY, JSON.stringify([...all].slice(-CRAWLS_KEPT)))
}
