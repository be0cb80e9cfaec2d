import { z } from 'zod'
import { LAST_GOOD_COPY, type ChangeReport, type ChangeSummary, type ListedChange, type PageDiff } from '../changes'
import { repeatSchema, type Repeat } from '../repeats'
import { scoringSchema } from '../scoring'
import { seedSchema } from '../seeds'
import { oneOf } from '../settings'
import { call, nothing } from './call'

const path = z.string().min(1)

const importSchema = z.object({
  paths: z.array(path).min(1),
  output: path,
  overwrite: z.boolean().optional(),
  /** As typed. Without any they are inferred. */
  seeds: z.array(z.string()).optional(),
  /** False leaves out the bodies that are no pages: images, styles, PDFs and the like. */
  assets: z.boolean().optional(),
  /** Read PDFs as pages. */
  pdf: z.boolean().optional(),
  /** What differs from the archive's own scoring. That of the open crawl has no part in it. */
  scoring: scoringSchema.partial().optional(),
})
export type ImportRequest = z.infer<typeof importSchema>

export interface Imported {
  warnings: string[]
  /** How many files were given, once patterns are expanded. */
  archives: number
  pages: number
  /** The other files that were kept. */
  assets: number
  /** The PDFs that were not read as pages. */
  unreadPdfs: number
}

export const importJobs = {
  'import.warc': call(importSchema).returns<Imported>(),
  /** Those of the files that are web archives, whatever their names. */
  'import.recognise': call(z.object({ paths: z.array(path) })).returns<string[]>(),
}

export const listingShape = {
  /** Also the pages that differ only in markup, or that could not be compared. */
  all: z.boolean().optional(),
  /** Also the passages that differ. */
  text: z.boolean().optional(),
}
export type ListingOptions = z.infer<z.ZodObject<typeof listingShape>>

export const listingSchema = z.object({ path, output: path, format: oneOf(['text', 'json', 'csv']), ...listingShape })
export type ListingRequest = z.infer<typeof listingSchema>

const logins = z.array(seedSchema)
const response = z.number().int().min(LAST_GOOD_COPY)

/** The job's own file is the later crawl, and `path` is the earlier one. */
export const changesJobs = {
  'changes.write': call(listingSchema).returns<ChangeSummary>(),
  'changes.list': call(z.object({ path, ...listingShape })).returns<{
    summary: ChangeSummary
    changes: ListedChange[]
  }>(),
  'changes.summary': call(z.object({ path })).returns<ChangeSummary>(),
  /** The last step of a second visit: it asks for the earlier pages that it did not meet, and keeps last good copies. */
  'changes.settle': call(z.object({ path, logins })).returns<void>(),
  /** The same, if the job's crawl is a second visit that has not had that step. */
  'changes.finish': call(z.object({ logins })).returns<void>(),
  'changes.report': call(z.object({ path })).returns<ChangeReport>(),
  'changes.page': call(z.object({ path, url: z.string(), before: response, after: response })).returns<PageDiff>(),
  /** The crawl that the job's own is a second visit of. */
  'changes.earlier': call(nothing).returns<string | null>(),
}

export const archivesJobs = { ...importJobs, ...changesJobs }

export const archivesAppCalls = {
  /** As `changes.earlier`, and lets the window use that file. */
  'changes.findEarlier': call(nothing).returns<string | null>(),
  /** Visits `path` again, into `output`. */
  'changes.visit': call(z.object({ path, output: path })).returns<ChangeSummary>(),
  /** The stored series. It lets the window use their files. */
  'changes.repeats': call(nothing).returns<Repeat[]>(),
  'changes.saveRepeats': call(z.array(repeatSchema)).returns<void>(),
  'changes.notify': call(z.object({ title: z.string().max(200), body: z.string().max(1000) })).returns<void>(),
}
