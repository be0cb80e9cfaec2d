// What the crawler reports about itself.
import type { BlackHole, StateCounts } from './model'
import type { Settings } from './settings'

export type Phase = 'running' | 'paused' | 'stopped' | 'finished'

export interface HostStatus {
  host: string
  state: 'fetching' | 'waiting' | 'slowed' | 'resting' | 'unreachable' | 'done'
  queued: number
  requests: number
  /** Milliseconds between two requests, after Crawl-delay and any slowing down. */
  gap: number
}

export interface Notice {
  text: string
  /** The crawl could not go on, as opposed to having reached a limit. */
  isFault: boolean
}

export interface CrawlStatus {
  phase: Phase
  /** Why the crawl ended before its frontier did. */
  notice: Notice | null
  counts: StateCounts
  /** Since the file was opened. */
  requests: number
  /** The busiest ones. */
  hosts: HostStatus[]
  activeHosts: number
  /** While there is no page at all: what happened to the first seeds. */
  seedProblems: string[]
  holes: BlackHole[]
  exclusions: string[]
  settings: Settings
  /** The crawl can reach hosts beyond this machine and its own network. */
  reachesOut: boolean
  /** It is a crawl of the built-in sample web. */
  isSample: boolean
  readOnly: boolean
}

export interface LogEntry {
  at: number
  level: 'info' | 'warning'
  text: string
  node?: number
}
