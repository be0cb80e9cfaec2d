// Questions about the corpus, and its files. It is changed by the steering call `crawl.editCorpus`.
import { z } from 'zod'
import {
  STATUSES,
  tableEditSchema,
  type Agreement,
  type TablePreview,
  type Codes,
  type CorpusEdit,
  type CorpusTable,
  type SiteStatus,
} from '../corpus'
import type { FieldState, FieldValues } from '../fields'
import type { StudyEntry } from '../study'
import { call, nodeId, nothing } from './call'

export interface SiteRow {
  site: string
  prefixes: string[]
  status: SiteStatus
  codes: Codes
  measures: FieldValues
}

/** A row of the table that `sites` prints. */
export interface CorpusRow extends Omit<SiteRow, 'measures'> {
  start: string[]
  [measure: string]: unknown
}

export interface ListedSite extends SiteRow {
  /** What the links to it say, the most frequent first. */
  anchors: string[]
  isPlatform: boolean
}

export interface SiteDetails extends ListedSite {
  /** Its first seed or start, or else the address that is cited most. */
  address: string | null
  citedBy: { site: string; status: SiteStatus; links: number }[]
  citing: { site: string; status: SiteStatus; links: number }[]
}

export interface CorpusSummary {
  counts: Record<SiteStatus, number>
  /** The sites' codes, each with its values, the most frequent first. */
  codes: [name: string, values: string[]][]
  measures: FieldState[]
  lastEdit: { id: number; text: string } | null
}

export const SPLITS = ['author', 'subdomain', 'folder'] as const
export type Split = (typeof SPLITS)[number]

export interface SitePart {
  prefix: string
  pages: number
  /** How many other sites cite it. */
  citedBy: number
}

export interface SnowballPreview {
  least: number
  /** By the least number of citing sites, from 1: how many sites a round would add. */
  sizes: number[]
  sites: { name: string; start: string[]; citedByIn: number; isPlatform: boolean }[]
}

export interface Group {
  /** The value of the code, or the number of the community. */
  name: string
  sites: number
  /** Those of which no page is stored, so that their own links are not known. */
  uncrawled: number
  /** Of the links that its sites make: (external − internal) / all. Null if they make none. */
  ei: number | null
}

export interface GroupMatrix {
  groups: Group[]
  /** By citing group, then by cited group: the edges of the site graph. */
  cells: number[][]
  /** Over all edges between grouped sites, from −1 (all inside groups) to 1 (all between them). */
  ei: number | null
  /** What the index would be if each group's links fell on the groups in proportion to the links that they receive. */
  expected: number | null
  /** The sites without a value, and the edges that touch them, which are in no cell. */
  leftOut: { sites: number; edges: number }
  /** The name of the last group, if it stands for all those that were too small to be shown. */
  others: string | null
}

/** `code` is null for the communities. */
const grouping = z.object({ code: z.string().nullable(), onlyIn: z.boolean() })
export type Grouping = z.infer<typeof grouping>

const listing = z.object({
  status: z.enum(STATUSES).nullable(),
  text: z.string(),
  /** A column, or `code:` and the name of a code. */
  sort: z.object({ key: z.string(), descending: z.boolean() }),
})
export type SiteListing = z.infer<typeof listing>

export interface SiteEdges {
  total: number
  first: { source: string; target: string; links: number }[]
}

export const sitesCalls = {
  'sites.summary': call(nothing).returns<CorpusSummary>(),
  /** Sites that look like platforms of many authors, the most cited first. */
  'sites.platforms': call(nothing).returns<{ site: string; authors: number }[]>(),
  /** Only the measures among `columns` are worked out, and the anchors if it has `anchors`. */
  'sites.rows': call(
    listing.extend({ columns: z.array(z.string()), offset: nodeId, limit: nodeId.max(1000) }),
  ).returns<{
    total: number
    offset: number
    rows: ListedSite[]
  }>(),
  'sites.names': call(listing).returns<string[]>(),
  'sites.site': call(z.string()).returns<SiteDetails | null>(),
  /** Where the robot would enter each of these, if it were taken in. */
  'sites.entrances': call(z.array(z.string())).returns<{ name: string; start: string[] }[]>(),
  'sites.parts': call(z.object({ site: z.string(), by: z.enum(SPLITS) })).returns<SitePart[]>(),
  'sites.snowball': call(z.number().int().min(1)).returns<SnowballPreview>(),
  'sites.matrix': call(grouping).returns<GroupMatrix>(),
  /** The edges in one cell of the matrix. */
  'sites.cell': call(grouping.extend({ from: nodeId, to: nodeId, limit: nodeId })).returns<SiteEdges>(),
  /** The codes that this page has of its own, or for '' the names and values in use on any page. */
  'sites.pageCodes': call(z.string()).returns<{ own: Codes; known: CorpusSummary['codes'] }>(),
  'sites.record': call(nothing).returns<StudyRecord>(),
}
export type SitesCalls = typeof sitesCalls

export interface StudyRecord {
  /** A paragraph for a paper. */
  method: string
  entries: Omit<StudyEntry, 'event'>[]
}

const path = z.object({ path: z.string() })
const output = z.object({ output: z.string().optional() })

export const corpusJobs = {
  'corpus.readTable': call(path).returns<CorpusTable>(),
  /** Null for a plain seed list. With `orCodes`, one that has codes counts as a corpus table. */
  'corpus.readIfTable': call(path.extend({ orCodes: z.boolean().optional() })).returns<CorpusTable | null>(),
  'corpus.preview': call(tableEditSchema).returns<TablePreview>(),
  'corpus.agreement': call(output.extend({ paths: z.array(z.string()) })).returns<Agreement[]>(),
  /** What would keep each of these seeds to its own part of a larger site. */
  'corpus.seedSplits': call(z.array(z.string())).returns<(CorpusEdit & { kind: 'split' })[]>(),
}

/** With `output`, each also writes its result as CSV. */
export const sitesJobs = {
  'sites.table': call(output).returns<{ sites: CorpusRow[]; warnings: string[] }>(),
  'sites.groups': call(grouping.extend(output.shape)).returns<GroupMatrix>(),
  'sites.study': call(output).returns<{ method: string; entries: StudyEntry[] }>(),
  /** The edit that makes one snowball round. */
  'sites.round': call(z.number().int().min(1)).returns<CorpusEdit>(),
}
