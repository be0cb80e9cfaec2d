import { z } from 'zod'

export const seedSchema = z.object({
  url: z.string().regex(/^https?:\/\/[^/]+\//),
  /** Typed without a scheme, so `http://` is tried if `https://` does not answer. */
  bare: z.boolean(),
  /** `user:password`, which is kept in memory only. */
  login: z.string().optional(),
  /** The other columns of its row in a seed list, by their headings. They become codes of its site. */
  codes: z.record(z.string(), z.string()).optional(),
})
export type Seed = z.infer<typeof seedSchema>

export interface RejectedLine {
  line: number
  text: string
  problem: string
}

export interface SeedList {
  seeds: Seed[]
  rejected: RejectedLine[]
}

export function describeRejection({ line, text, problem }: RejectedLine): string {
  return `line ${line}: “${text}” ${problem}`
}
