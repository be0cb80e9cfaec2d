// What the application remembers between runs.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { repeatsSchema } from '../../shared/repeats'
import { DEFAULT_SETTINGS, settingsSchema } from '../../shared/settings'

// Each field falls back by itself, and fields of other versions are kept.
const schema = z.looseObject({
  version: z.number().catch(1),
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  window: z
    .object({ x: z.number(), y: z.number(), width: z.number(), height: z.number(), maximised: z.boolean() })
    .nullable()
    .catch(null),
  recents: z.array(z.object({ path: z.string(), name: z.string(), pages: z.number(), openedAt: z.number() })).catch([]),
  settings: settingsSchema
    .partial()
    .transform((stored) => ({ ...DEFAULT_SETTINGS, ...stored }))
    .catch(DEFAULT_SETTINGS),
  repeats: repeatsSchema,
  /** Where new crawls go. */
  folder: z.string().nullable().catch(null),
})
type Values = z.infer<typeof schema>

export class Preferences {
  values: Values
  private readonly path: string

  constructor(folder: string) {
    this.path = join(folder, 'settings.json')
    try {
      this.values = schema.parse(JSON.parse(readFileSync(this.path, 'utf8').replace(/^\ufeff/, '')))
    } catch {
      this.values = schema.parse({})
    }
  }

  update(change: Partial<Values>): void {
    this.values = { ...this.values, ...change }
    try {
      mkdirSync(dirname(this.path), { recursive: true })
      writeFileSync(`${this.path}.part`, JSON.stringify(this.values, null, 2))
      renameSync(`${this.path}.part`, this.path)
    } catch {
      // A full disk must not stop the work in hand over a window size.
    }
  }
}
