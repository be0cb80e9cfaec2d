import { z } from 'zod'
import { LAST_GOOD_COPY, type ChangeReport, type ChangeSummary, type ListedChange, type PageDiff } from '../changes'
import { periodSchema } from '../period'
import { repeatSchema, type Repeat } from '../repeats'
import { seedSchema } from '../seeds'
import { oneOf } from '../settings'
import type { SiteChanges, SiteSummary } from '../site-changes'
import { timelineSchema, type Timeline } from '../timeline'
import type { Words } from './answers'
import { call, nothing } from './call'

const path = z.string().min(1)

/** What is compared with the job's own file: another file, or another of its periods. */
export const sidesSchema = z
  .object({
    /** The earlier file. */
    path,
    /** The earlier and the later period. Within one file they are by default its last two. */
    from: periodSchema,
    to: periodSchema,
    /** Leave out the sites that only one side observed. */
    observedInBoth: z.boolean(),
  })
  .partial()
export type Sides = z.output<typeof sidesSchema>

export const listingSchema = sidesSchema.extend({
  /** Also the pages that differ only in markup, and the pages and edges that only one side observed. */
  all: z.boolean().optional(),
  /** Also the passages that differ. */
  text: z.boolean().optional(),
  /** Also the words that set each of two periods apart. */
  words: z.boolean().optional(),
})
export type ListingRequest = z.output<typeof listingSchema>

export const writingSchema = listingSchema.extend({
  output: path,
  format: oneOf(['text', 'json', 'csv']),
  /** What text and CSV list. JSON has both. */
  level: oneOf(['sites', 'pages']),
})
export type WritingRequest = z.output<typeof writingSchema>

export interface Differences {
  summary: ChangeSummary
  /** Of pages. */
  changes: ListedChange[]
  sites: SiteChanges
  words?: Words
}

const logins = z.array(seedSchema)
const response = z.number().int().min(LAST_GOOD_COPY)

/** The job's own file is the later side. */
export const changesJobs = {
  'changes.write': call(writingSchema).returns<{ pages: ChangeSummary; sites: SiteSummary }>(),
  'changes.list': call(listingSchema).returns<Differences>(),
  'changes.summary': call(z.object({ path })).returns<ChangeSummary>(),
  /** The last step of a second visit: it asks for the earlier pages that it did not meet, and keeps last good copies. */
  'changes.settle': call(z.object({ path, logins })).returns<void>(),
  /** The same, if the job's crawl is a second visit that has not had that step. */
  'changes.finish': call(z.object({ logins })).returns<void>(),
  'changes.report': call(sidesSchema).returns<ChangeReport>(),
  'changes.page': call(
    z.object({ path: path.optional(), url: z.string(), before: response, after: response }),
  ).returns<PageDiff>(),
  /** The crawl that the job's own is a second visit of. */
  'changes.earlier': call(nothing).returns<string | null>(),
  'changes.timeline': call(timelineSchema.extend({ output: path.optional() })).returns<Timeline>(),
}

export const changesAppCalls = {
  /** As `changes.earlier`, and lets the window use that file. */
  'changes.findEarlier': call(nothing).returns<string | null>(),
  /** Visits again, into `output`. `paths` is the series so far, the newest first. `isLost`: none of them is left. */
  'changes.visit': call(
    z.object({ paths: z.array(path).min(1), output: path, script: path.optional(), live: z.boolean().optional() }),
  ).returns<{ summary: ChangeSummary; remarks: string[] } | { isLost: true }>(),
  /** The stored series. It lets the window use their files. */
  'changes.repeats': call(nothing).returns<Repeat[]>(),
  'changes.saveRepeats': call(z.array(repeatSchema)).returns<void>(),
  'changes.notify': call(z.object({ title: z.string().max(200), body: z.string().max(1000) })).returns<void>(),
}
