// What the engine and its threads say to each other, beyond the calls in shared/api.
import type { AppEvent, ViewEvent } from '../../shared/api'
import type { Job } from '../../shared/job'
import type { SavedLayout } from '../../shared/map/layout'
import type { Scoring } from '../../shared/scoring'
import type { CrawlStatus, LogEntry } from '../../shared/status'
import type { NewCrawl } from '../crawl/new-crawl'

export interface Opening {
  path: string
  fresh: NewCrawl | undefined
  /** In shared memory: how many pauses the crawl thread has yet to read. */
  brake: Int32Array
}

export interface JobSetup extends Pick<Job, 'file' | 'scoring'> {
  /** In shared memory. */
  cancelled: Int32Array
}

export type CrawlEvent =
  | { type: 'status'; status: CrawlStatus }
  | { type: 'log'; entries: LogEntry[] }
  | { type: 'committed'; changed: number[] }

export type ViewThreadEvent = ViewEvent | Extract<AppEvent, { type: 'message' }>

export interface Stored {
  scoring: Scoring
  layout: SavedLayout
}
