// The shapes in which the store takes and gives its rows.
import type { BlackHoleKind, Need, NodeState, StudyOrigin } from '../../shared/model'
import type { Scoring } from '../../shared/scoring'
import type { Settings } from '../../shared/settings'
import type { Missed } from '../../shared/status'
import type { Headers } from '../readers'

export const PAGE = { html: 1, noindex: 2, nofollow: 4, selfLink: 8, barren: 16, pdf: 32, rendered: 64 } as const
export const HIDDEN = { no: 0, excluded: 1, dropped: 2 } as const
/** The method of a response that no request gave: the redirect of a wrapper address. Its status is 0. */
export const NOT_REQUESTED = 'NONE'
/** The method of a capture that records a verdict alone, such as "no such host". Its status is 0. */
export const UNANSWERED = 'UNANSWERED'
export const EXCLUDED_REASON = 'Excluded by the researcher'

/** Why a node was not requested. These follow from the settings and the graph, and are decided anew when they change. */
export const PLAN_CAUSES = [
  'out',
  'scope',
  'depth',
  'pattern',
  'extension',
  'embed',
  'nofollow',
  'site-budget',
  'black-hole',
  'url-length',
  'replaced',
] as const

export type Cause =
  | (typeof PLAN_CAUSES)[number]
  | 'robots'
  | 'robots-unreadable'
  | 'private-address'
  | 'sign-out'
  | 'script'
  | 'type'
  | 'size'
  | 'links'
  | 'status'
  | 'no-host'
  | 'dns'
  | 'connect'
  | 'tls'
  | 'proxy'
  | 'timeout'
  | 'reset'
  | 'malformed'
  | 'compression'
  | 'local'
  | 'render'
  | 'error'
  | 'stand-in'
  | 'share'
  | 'login'
  | 'no-capture'
  | 'archive-error'
  /** It has no capture in the period. */
  | 'period'

export interface Verdict {
  state: NodeState
  cause: Cause | null
  reason: string | null
}

export interface ResponseRecord {
  method: string
  /** When it was served, by the web or to the archive. */
  startedAt: number
  elapsed: number | null
  status: number
  headers: Headers
}

export interface PageRecord {
  title: string | null
  lang: string | null
  encoding: string
  canonical: string | null
  flags: number
  bytes: number
  length: number
  needs?: Need | null
  author?: string | null
  published?: string | null
  modified?: string | null
  /** How many GET forms it has. */
  forms?: number | null
}

/** `rendered` is a page after its scripts have run, and `extracted` what was read from a PDF. */
export type DocumentKind = 'rendered' | 'extracted'

export interface NodeFacts {
  id: number
  url: string
  state: NodeState
  cause: Cause | null
  hole: number
  inSitemap: boolean
  hidden: number
  /** 0 for none. */
  response: number
}

/** What a response gave. */
export interface NodeContent {
  status: number
  captured: number
  /** The response that holds its page, body and links: itself, or an earlier one that it repeats. */
  content: number
  title: string | null
  /** Names the rules that its terms were indexed by. */
  lang: string | null
  language: string | null
  published: string | null
  modified: string | null
  author: string | null
  /** Set for a page that a release indexed, and that is no page by today's rules. */
  standIn: Verdict | null
  flags: number
  length: number
  needs: Need | null
  forms: number
  /** Packed as in graph/links. */
  targets: number[] | null
  /** For each of `targets`: its context, and a hash of its passage. */
  places: Uint16Array | null
}

/** A node with the content of its latest response. */
export type NodeRecord = NodeFacts & NodeContent

export interface HoleRecord {
  id: number
  kind: BlackHoleKind
  pattern: string
  entry: number
  evidence: string
  allowed: boolean
}

/** The keys of the `meta` table. */
export interface Meta {
  /** The program and version that made the file. */
  generator: string
  createdAt: number
  /** That of the first visit, in a later one. */
  studyId: string
  /** In a migrated file, the last response that format version 1 stored. */
  lastOfVersion1: number
  /** The same for version 2 or earlier. */
  lastOfVersion2: number
  /** The last of those responses whose page has been read again. */
  updatedUpTo: number
  origin: StudyOrigin
  /** In a study of several periods, the one that the table `nodes` stands for. */
  robotPeriod: string
  settings: Settings
  scoring: Scoring
  /** How the last run ended. A crawl that was running reads as paused. */
  phase: 'paused' | 'stopped' | 'finished'
  /** Folders (addresses that end in a slash) and sites that the researcher took out. */
  exclusions: string[]
  /** Nodes that the researcher asked for one by one, which no limit keeps out. */
  requested: number[]
  /** Nodes that wait to be fetched again. A page stays as it is until then. */
  again: number[]
  /** What the robot had left unread when it last stopped. */
  missed: Missed
  /** The nodes that each black hole had when the researcher overruled it. */
  overruled: Record<number, number[]>
  /** The script that last steered the crawl. It is never run because a file names it. */
  script: { name: string; sha256: string } | null
  /** The sample web is served while this crawl runs. */
  sample: boolean
  /** The kinds of non-public address that the seeds have. */
  ranges: string[]
  /** Until when each host asked to be left alone. */
  rests: Record<string, number>
  /** The origins whose sitemaps were read. */
  sitemapsRead: string[]
  /** A feature's own JSON, which it validates when it reads it. */
  [key: `note:${string}`]: unknown
}
