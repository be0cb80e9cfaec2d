// The whole contract between the renderer and the main process.
import type { Format } from '../formats'
import type { SceneBatch } from '../scene'
import type { CrawlStatus, LogEntry } from '../status'
import { crawlAppCalls, desktopAppCalls, type AppState } from './app'
import type { Progress } from './call'
import { changesAppCalls } from './changes'
import { jobCalls } from './jobs'
import { rankingAppCalls } from './ranking'
import { signInAppCalls } from './sign-in'
import { steeringCalls } from './steering'
import { viewCalls } from './view'

export const appCalls = {
  ...crawlAppCalls,
  ...desktopAppCalls,
  ...rankingAppCalls,
  ...signInAppCalls,
  ...changesAppCalls,
}
export const calls = { ...appCalls, ...steeringCalls, ...viewCalls, ...jobCalls }
export type Calls = typeof calls

export type MenuCommand =
  | 'new'
  | 'open'
  | 'toggle-pause'
  | 'stop'
  | 'add-seeds'
  | 'retry'
  | 'settings'
  | 'find'
  | 'query'
  | 'fit'
  | `view:${number}`
  | `export:${Format | 'png' | 'svg'}`

export type ViewEvent =
  | { type: 'scene'; batch: SceneBatch }
  /** The graph or its scores have changed. */
  | { type: 'analysis'; version: number }
  | { type: 'scoring'; busy: boolean }
  /** The view thread has started afresh, and needs to be asked for a snapshot. */
  | { type: 'resync' }

export type AppEvent =
  | ViewEvent
  | { type: 'state'; state: AppState }
  | { type: 'status'; status: CrawlStatus }
  | { type: 'log'; entries: LogEntry[] }
  | { type: 'progress'; job: number; progress: Progress }
  | { type: 'command'; command: MenuCommand }
  /** Files from the command line, the system or a drop, which the renderer may now name. */
  | { type: 'files'; paths: string[] }
  | { type: 'message'; text: string; isError: boolean }

export type Answer = { result: unknown } | { error: string }

/** What the preload script gives the renderer as `window.orbweaver`. */
export interface Bridge {
  /** `job` is a number of the renderer's choice, by which progress is reported and the job is cancelled. */
  call(name: string, args: unknown, job?: number): Promise<Answer>
  listen(listener: (event: AppEvent) => void): void
  /** Takes dropped `File` objects. */
  drop(files: unknown[]): void
}
