// What the crawler reports about itself.
import type { BlackHole, StateCounts, StudyOrigin } from './model'
import type { Settings } from './settings'

export type Phase = 'running' | 'paused' | 'stopped' | 'finished'

/** An import makes no request until the researcher has said where to: the live web, or an archive. */
export const isOffline = (origin: StudyOrigin): boolean => origin === 'imported' || origin === 'network'

export interface HostStatus {
  host: string
  state: 'fetching' | 'waiting' | 'slowed' | 'resting' | 'unreachable' | 'signed-out' | 'done'
  queued: number
  requests: number
  /** Milliseconds between two requests, after Crawl-delay and any slowing down. */
  gap: number
}

export interface Notice {
  text: string
  /** The crawl could not go on, as opposed to having reached a limit. */
  isFault: boolean
  /** An address at which signing in would let the crawl go on. */
  signInAt?: string
}

/** A site that turned the robot away, and that the researcher can answer in a browser window. */
export interface Gate {
  kind: 'login' | 'consent'
  site: string
  /** The first address that was turned away, and how many were. */
  url: string
  pages: number
}

/** What a browser would show, and the robot has not read. */
export interface Missed {
  /** Pages to which scripts would add. */
  scripts: number
  /** Sign-in pages, and addresses that ask for a password. */
  logins: number
  /** Addresses behind a consent wall. */
  walls: number
  /** The sites with the most of either. */
  gates: Gate[]
  botChecks: number
  /** Addresses whose copy an archive failed to give. */
  archiveErrors: number
  /** The corpus has about so many sites. With several, their coverage is worth saying. */
  sites: number
  /** Whether the site graph may have short links that were not followed. Its coverage counts them. */
  hasShortLinks: boolean
  pdfs: number
  /** Pages with a form that could be filled in. */
  forms: number
}

export const NOTHING_MISSED: Missed = {
  scripts: 0,
  logins: 0,
  walls: 0,
  gates: [],
  botChecks: 0,
  archiveErrors: 0,
  sites: 0,
  hasShortLinks: false,
  pdfs: 0,
  forms: 0,
}

export interface CrawlStatus {
  phase: Phase
  /** Why the crawl ended before its frontier did, or what it waits for. */
  notice: Notice | null
  origin: StudyOrigin
  /** The period that the robot crawls, in a study that holds more than the live web. */
  period: string | null
  counts: StateCounts
  missed: Missed
  /** Pages that are stored, and wait to be fetched again. */
  refetching: number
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
  /** The script that steers this run, or that steered an earlier one and has not been given again. */
  script: { name: string; isLoaded: boolean } | null
  /** The workers that take this run's requests. Null without a queue. */
  workers: { name: string; busy: number; done: number }[] | null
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
