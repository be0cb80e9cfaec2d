// Calls that need Electron, or that change which crawl is open.
import { z } from 'zod'
import { corpusEditSchema } from '../corpus'
import { savedLayoutSchema, type SavedLayout } from '../map/layout'
import { scoringSchema, type Scoring } from '../scoring'
import { seedSchema } from '../seeds'
import { settingsSchema, type Settings } from '../settings'
import type { CrawlStatus, LogEntry } from '../status'
import { call, nothing } from './call'

export interface CrawlInfo {
  /** Differs each time a crawl is opened. */
  sessionId: number
  path: string
  name: string
  status: CrawlStatus
  scoring: Scoring
  /** What the file holds, while `scoring` may be only a trial. */
  studyScoring: Scoring
  layout: SavedLayout
  log: LogEntry[]
}

export interface RecentCrawl {
  path: string
  name: string
  pages: number
  openedAt: number
}

export interface AppState {
  crawl: CrawlInfo | null
  recents: RecentCrawl[]
  /** Those of the last crawl that was started. */
  settings: Settings
  /** Where new crawls are saved. */
  folder: string
}

const pickSchema = z.object({
  title: z.string(),
  filters: z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })).optional(),
})

export const crawlAppCalls = {
  'app.state': call(nothing).returns<AppState>(),
  'app.create': call(
    z.object({
      seeds: z.array(seedSchema),
      settings: settingsSchema,
      query: z.string(),
      script: z.string().optional(),
      corpus: z.array(corpusEditSchema).optional(),
    }),
  ).returns<void>(),
  'app.sample': call(z.enum(['web', 'debate', 'past'])).returns<void>(),
  'app.open': call(z.object({ path: z.string() })).returns<void>(),
  /** The first of these that is a crawl file, by its name or its content. */
  'app.findCrawl': call(z.object({ paths: z.array(z.string()) })).returns<string | undefined>(),
  'app.close': call(nothing).returns<void>(),
  'app.setScoring': call(scoringSchema).returns<void>(),
  /** Stores this scoring as the study's own, or else the one that is shown. */
  'app.keepScoring': call(scoringSchema.optional()).returns<void>(),
  'app.saveLayout': call(z.object({ sessionId: z.number(), layout: savedLayoutSchema })).returns<void>(),
  /** Whether any of these lies beyond this machine and its own network. */
  'app.reachesOut': call(z.array(seedSchema)).returns<boolean>(),
}

export const desktopAppCalls = {
  /** These three return nothing when the dialog is cancelled. */
  'app.pickFiles': call(pickSchema.extend({ many: z.boolean().optional() })).returns<string[]>(),
  'app.pickOutput': call(pickSchema.extend({ name: z.string() })).returns<string | null>(),
  'app.pickFolder': call(nothing).returns<string | null>(),
  /** A free name in the folder for new crawls. */
  'app.newCrawlPath': call(z.string()).returns<string>(),
  'app.writeFile': call(
    z.object({ output: z.string(), content: z.union([z.string(), z.instanceof(Uint8Array)]) }),
  ).returns<void>(),
  'app.reveal': call(z.object({ path: z.string() })).returns<void>(),
  'app.browse': call(z.string().regex(/^https?:\/\//)).returns<void>(),
  'app.copy': call(z.string()).returns<void>(),
  'app.cancelJob': call(z.number()).returns<void>(),
}
