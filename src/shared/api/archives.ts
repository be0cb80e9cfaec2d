import { z } from 'zod'
import type { ChangeReport, ChangeSummary, PageDiff } from '../changes'
import { scoringSchema } from '../scoring'
import { seedSchema } from '../seeds'
import { oneOf } from '../settings'
import { call, nodeId, nothing } from './call'

const path = z.string().min(1)

const importSchema = z.object({
  paths: z.array(path).min(1),
  output: path,
  overwrite: z.boolean().optional(),
  /** As typed. Without any they are inferred. */
  seeds: z.array(z.string()).optional(),
  /** False leaves out the bodies that are no pages: images, styles, PDFs and the like. */
  assets: z.boolean().optional(),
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
}

export const importJobs = {
  'import.warc': call(importSchema).returns<Imported>(),
  /** Those of the files that are web archives, whatever their names. */
  'import.recognise': call(z.object({ paths: z.array(path) })).returns<string[]>(),
}

export const listingSchema = z.object({
  path,
  output: path,
  format: oneOf(['text', 'json', 'csv']),
  /** Also the pages that differ only in markup, or that only one visit reached. */
  all: z.boolean().optional(),
  /** Also the passages that differ. */
  text: z.boolean().optional(),
})
export type ListingRequest = z.infer<typeof listingSchema>

/** The job's own file is the later crawl, and `path` is the earlier one. */
export const changesJobs = {
  'changes.list': call(listingSchema).returns<ChangeSummary>(),
  'changes.summary': call(z.object({ path })).returns<ChangeSummary>(),
  'changes.askForLost': call(z.object({ path, logins: z.array(seedSchema).optional() })).returns<void>(),
  'changes.report': call(z.object({ path })).returns<ChangeReport>(),
  'changes.page': call(z.object({ path, before: nodeId, after: nodeId })).returns<PageDiff>(),
  /** The crawl that the job's own is a second visit of. */
  'changes.earlier': call(nothing).returns<string | null>(),
  /** Visits `path` again, into `output`. */
  'changes.visit': call(z.object({ path, output: path })).returns<ChangeSummary>(),
}

export const archivesJobs = { ...importJobs, ...changesJobs }

export const archivesAppCalls = {
  /** As `changes.earlier`, and lets the window use that file. */
  'changes.findEarlier': call(nothing).returns<string | null>(),
  'changes.notify': call(z.object({ title: z.string().max(200), body: z.string().max(1000) })).returns<void>(),
}
