// The words of the crawl graph, as both processes use them.

export const NODE_STATES = ['queued', 'fetched', 'redirect', 'dead', 'failed', 'blocked', 'skipped'] as const
export type NodeState = (typeof NODE_STATES)[number]
export type StateCounts = Record<NodeState, number>

/** Where a page refers to a node in several ways, the first of these is the kind. */
export const EDGE_KINDS = ['redirect', 'frame', 'link', 'form', 'embed'] as const
export type EdgeKind = (typeof EDGE_KINDS)[number]

/** Where a link stands, or what it is for. Where a page links to a node more than once, the first of these wins. */
export const LINK_CONTEXTS = ['text', 'template', 'comment', 'advert', 'button'] as const
export type LinkContext = (typeof LINK_CONTEXTS)[number]

/** Where a study's pages came from: the live web, imported files, a web archive's replay, or none (a network). */
export type StudyOrigin = 'live' | 'imported' | 'archive' | 'network'

/** What a page lacks: it is an empty shell that scripts fill, or a sign-in page. */
export type Need = 'scripts' | 'login'

export const BLACK_HOLE_KINDS = ['redirect-loop', 'repeating-path', 'endless-sequence', 'duplicate-space'] as const
export type BlackHoleKind = (typeof BLACK_HOLE_KINDS)[number]

export const BLACK_HOLE_NAMES: Record<BlackHoleKind, string> = {
  'redirect-loop': 'Redirect loop',
  'repeating-path': 'Repeating path',
  'endless-sequence': 'Endless sequence',
  'duplicate-space': 'Duplicate space',
}

export interface BlackHole {
  id: number
  kind: BlackHoleKind
  pattern: string
  /** The address of the page that leads into it. */
  entry: string
  evidence: string
  /** The researcher chose to crawl it anyway. */
  allowed: boolean
}

/** A node with its measures. Scores are null for a node that is not a page. */
export interface NodeRow {
  id: number
  url: string
  site: string
  state: NodeState
  status: number | null
  title: string | null
  /** Null when no path of links leads here from a seed. */
  depth: number | null
  visibility: number
  textinfo: number | null
  hyperinfo: number | null
  hyperinfoMax: number | null
  information: number | null
  blackHole: BlackHoleKind | null
  selfLink: boolean
  loop: number | null
  /** Only a sitemap names it. */
  orphan: boolean
}

export function noCounts(): StateCounts {
  return { queued: 0, fetched: 0, redirect: 0, dead: 0, failed: 0, blocked: 0, skipped: 0 }
}

export const STATE_NAMES: Record<NodeState, string> = {
  queued: 'Queued',
  fetched: 'Fetched',
  redirect: 'Redirect',
  dead: 'Dead',
  failed: 'Failed',
  blocked: 'Barred',
  skipped: 'Skipped',
}
