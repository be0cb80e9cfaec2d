// The metadata records in which Orbweaver keeps what plain WARC has no place for. Other readers pass over them.
import { z } from 'zod'
import { STATUSES } from '../../../shared/corpus'
import { NODE_STATES } from '../../../shared/model'
import { scoringSchema } from '../../../shared/scoring'
import { settingsSchema } from '../../../shared/settings'
import type { Cause } from '../../store/records'
import type { WarcRecord } from './records'

/** The header that marks one: `provenance`, `outcome` or `rendered`. */
export const OWN_FIELD = 'Orbweaver-Record'

/** Indexers take a record for a capture of its target, so ours stands under a name that no browser asks for. */
export const ownUri = (kind: string, url: string): string => `urn:orbweaver:${kind}:${url}`
export const OWN_URI = /^urn:orbweaver:\w+:/

const MAX_BYTES = 64 * 1024 * 1024

export const provenanceRecord = z.object({
  seeds: z.array(z.string()),
  settings: settingsSchema.partial(),
  scoring: scoringSchema,
  exclusions: z.array(z.string().min(1)),
  study: z
    .object({ sites: z.array(z.object({ name: z.string(), prefixes: z.array(z.string()), status: z.enum(STATUSES) })) })
    .optional(),
})

export type Provenance = z.output<typeof provenanceRecord>

const response = z.object({
  method: z.string(),
  status: z.number().int().min(100).max(999),
  headers: z.record(z.string(), z.string()),
})

/** A page after its scripts. It has the served page too, as a route has no response record of its own. */
export const renderedRecord = z.object({ response, served: z.base64(), html: z.string() })

/** What became of an address that has no response worth replaying. */
export const outcomeRecord = z.object({
  verdict: z.object({
    state: z.enum(NODE_STATES).exclude(['fetched', 'queued']),
    cause: z.custom<Cause>((value) => typeof value === 'string').nullable(),
    reason: z.string().nullable(),
  }),
  response: response.optional(),
  /** Where a script sent the browser. */
  location: z.string().optional(),
})

export const ownKind = (record: WarcRecord): string | undefined =>
  record.type === 'metadata' ? record.fields[OWN_FIELD.toLowerCase()] : undefined

/** Null if the record is not what it should be. */
export async function readOwn<Schema extends z.ZodType>(
  record: WarcRecord,
  schema: Schema,
): Promise<z.output<Schema> | null> {
  if (record.left > MAX_BYTES) return null
  const text = (await record.rest()).toString()
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    return null
  }
}
