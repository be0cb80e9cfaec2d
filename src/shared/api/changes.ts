import { z } from 'zod'
import { LAST_GOOD_COPY, type ChangeReport, type ChangeSummary, type ListedChange, type PageDiff } from '../changes'
import { repeatSchema, type Repeat } from '../repeats'
import { seedSchema } from '../seeds'
import { oneOf } from '../settings'
import { call, nothing } from './call'

const path = z.string().min(1)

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

export const changesAppCalls = {
  /** As `changes.earlier`, and lets the window use that file. */
  'changes.findEarlier': call(nothing).returns<string | null>(),
  /** Visits `path` again, into `output`. */
  'changes.visit': call(z.object({ path, output: path })).returns<ChangeSummary>(),
  /** The stored series. It lets the window use their files. */
  'changes.repeats': call(nothing).returns<Repeat[]>(),
  'changes.saveRepeats': call(z.array(repeatSchema)).returns<void>(),
  'changes.notify': call(z.object({ title: z.string().max(200), body: z.string().max(1000) })).returns<void>(),
}
