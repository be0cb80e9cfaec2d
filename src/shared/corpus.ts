// The researcher's corpus: sites as they define them, with statuses and codes.
import { z } from 'zod'
import type { Seed } from './seeds'

export const STATUSES = ['in', 'out', 'undecided'] as const
export type SiteStatus = (typeof STATUSES)[number]
export const STATUS_NAMES: Record<SiteStatus, string> = { in: 'In', out: 'Out', undecided: 'Undecided' }

/** Values by the name of their code. Read one with `codeValue`, since a code may be called "constructor". */
export type Codes = Record<string, string>

/** The code that holds the reasons for decisions. */
export const NOTE = 'note'

export function codeValue(codes: Codes | undefined, name: string): string | undefined {
  return codes && Object.hasOwn(codes, name) ? codes[name] : undefined
}

/** A `predicted` code is a suggestion, and stays apart from the others until it is accepted. */
export type CodeOrigin = 'researcher' | 'script' | 'predicted'

export interface PageCode {
  url: string
  name: string
  value: string
  origin: CodeOrigin
  /** From 0 to 1, for a predicted code. */
  confidence: number | null
}

export interface SiteDefinition {
  name: string
  /** Without scheme, port, `www.` and closing slash. None for a site that is just its registrable domain. */
  prefixes: string[]
}

/** Makes a site of each further author of a site that was split. */
export interface SplitRule {
  /** Prefixes with a `*` where the name stands, such as `*.blogs.example` or `blogs.example/~*`. */
  patterns: string[]
  /** The parts that the researcher left in the site. */
  except: string[]
}

/** What the researcher has said about a site. */
export interface SiteRecord extends SiteDefinition {
  /** Null until it is decided: the site is then `in` if it has a seed, and else `undecided`. */
  status: SiteStatus | null
  /** Where the robot enters the site while it is `in`. An address without a scheme is a bare name. */
  start: string[]
  codes: Codes
  split?: SplitRule
}

const text = (what: string): z.ZodString =>
  z
    .string()
    .trim()
    .min(1, { error: `must be ${what}, and not empty` })
const siteName = text('a name').max(2100)
const codeName = text('a name').max(200)
const note = z.string().trim().max(10_000).optional()
const definition = z.object({ name: siteName, prefixes: z.array(z.string()) })
const entrance = z.object({ name: siteName, start: z.array(z.string()) })

export const tableRowSchema = z.object({
  ...definition.shape,
  /** Null where the table does not say. */
  status: z.enum(STATUSES).nullable(),
  start: z.array(z.string()),
  codes: z.array(z.tuple([codeName, z.string()])),
  /** The table gave only an address, of which the name was made. */
  unnamed: z.boolean().optional(),
  /** For a row that Orbweaver wrote: a digest of its study, and the columns whose cells are still as written. */
  written: z.object({ study: z.string(), unedited: z.array(z.string()) }).optional(),
})
export type TableRow = z.infer<typeof tableRowSchema>

export const tableEditSchema = z.object({
  kind: z.literal('table'),
  source: z.string(),
  rows: z.array(tableRowSchema),
  /** The sites and codes whose own value stands, though the table has another. */
  keep: z.array(z.tuple([z.string(), z.string()])).optional(),
})

/** Everything that changes a corpus. Each is one entry of the study record, and one step of undo. */
export const corpusEditSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('decide'), sites: z.array(entrance), status: z.enum(STATUSES), note }),
  z.object({
    kind: z.literal('snowball'),
    sites: z.array(entrance),
    least: z.number().int().min(1),
    /** Cited often enough, but left undecided by the researcher. */
    passedOver: z.array(z.string()),
    /** Those of the sites that look like platforms. */
    platforms: z.array(z.string()).optional(),
  }),
  z.object({
    kind: z.literal('code'),
    on: z.enum(['site', 'page']),
    name: codeName,
    /** The name of a site or the address of a page, and its value. An empty value clears the code. */
    values: z.array(z.tuple([z.string(), z.string()])),
    note,
  }),
  /** Renames a site, or gives it other prefixes. */
  z.object({ kind: z.literal('define'), site: siteName, as: definition }),
  z.object({
    kind: z.literal('split'),
    site: siteName,
    parts: z.array(definition).min(1),
    /** A new status for what remains of the site. */
    rest: z.enum(STATUSES).optional(),
    /** Parts that are found later become sites too, if they are like those in `like` and not among `except`. */
    later: z.object({ like: z.array(z.string()), except: z.array(z.string()) }).optional(),
  }),
  z.object({ kind: z.literal('merge'), sites: z.array(siteName).min(2), name: siteName }),
  tableEditSchema,
  /** Makes one site of each platform, shortener and archive that the study has met. */
  z.object({ kind: z.literal('domains') }),
  /** Takes back the latest edit that still stands. With `entry`, only if that is the one. */
  z.object({ kind: z.literal('undo'), entry: z.number().int().optional() }),
])
export type CorpusEdit = z.infer<typeof corpusEditSchema>

export interface EditResult {
  /** Its entry in the study record, or null if it changed nothing. */
  entry: number | null
  /** What was done, as a sentence. */
  text: string
  /** Definitions, statuses or starts changed, so the crawl has to be planned again. */
  replan: boolean
}

export interface CorpusTable {
  edit: CorpusEdit & { kind: 'table' }
  /** The starts of the sites that are in. */
  seeds: Seed[]
  /** Which columns were not read, and why. */
  notes: string[]
}

/** How far coders agree on one code. */
export interface Agreement {
  code: string
  /** Krippendorff's nominal alpha. Null where it is not defined: no site was coded twice, or all values are the same. */
  alpha: number | null
  /** The sites that two or more coders gave a value. */
  sites: number
  /** Those to which they all gave the same. */
  agreed: number
}

/** A site and code for which a table has another value than the study. */
export interface Disagreement {
  site: string
  code: string
  study: string
  table: string
  settled: 'study' | 'table'
}

export interface TableChange {
  site: string
  /** `site`, `prefixes`, `status`, `start`, or `code:` and the name of a code. */
  column: string
  from: string
  to: string
}

/** What importing a table would do. */
export interface TablePreview {
  changes: TableChange[]
  agreement: Agreement[]
  disagreements: Disagreement[]
  /** This study wrote the table, so only its edited cells count. */
  isOwn: boolean
}
