// Questions about the open crawl, which the view thread answers from memory.
import { z } from 'zod'
import { fieldId, levelSchema, type Category, type FieldState, type FieldValues, type Level } from '../fields'
import { filterSchema } from '../filter'
import { type EdgeKind, type LinkContext, type NodeRow, type NodeState } from '../model'
import type { CapturedPeriod } from '../period'
import type { Reading } from '../reading'
import { sceneRequestSchema, type SceneNode } from '../scene'
import type { Scoring } from '../scoring'
import { answersViewCalls } from './answers'
import { call, nodeId, nothing } from './call'
import { mapCalls } from './map'
import { networkCalls } from './network'
import { sitesCalls } from './corpus'

const sortSchema = z.object({ key: fieldId, descending: z.boolean() })
export type Sort = z.infer<typeof sortSchema>

const listing = z.object({ level: levelSchema, filter: filterSchema, sort: sortSchema })
export type Listing = z.infer<typeof listing>
const fields = z.array(fieldId).max(500)

export interface Row {
  /** A node's id, or a site's name. */
  key: number | string
  values: FieldValues
}

export interface Named {
  id: number
  url: string
  title: string | null
}

/** A link's context, or how else a page refers to an address. */
export type LinkKind = LinkContext | Exclude<EdgeKind, 'link'>

export interface Neighbour extends Named {
  kind: LinkKind
  anchor: string
  state: NodeState
  status: number | null
  outer: boolean
}

export interface ClickStep extends Named {
  from: number
  inner: boolean
  weight: number
  textinfo: number
  gain: number
}

/** Text in runs; every second one is a match. */
export type Snippet = string[]

export interface NodeDetails {
  row: NodeRow
  reason: string | null
  bytes: number | null
  canonical: string | null
  /** The address of the copy that a web archive served. */
  archiveCopy: string | null
  /** What a page says of itself, and when it was served. The dates are in ISO form. */
  facts: Record<'published' | 'modified' | 'author' | 'language' | 'captured', string | null>
  noindex: boolean
  /** Where its redirects end. */
  destination: Named | null
  /** A shortest path of clicks, from a seed to this node. */
  path: Named[]
  steps: ClickStep[]
  snippets: Snippet[]
  keywords: string[]
  /** Nodes within k clicks that could be pages but were not requested. */
  unfetched: number[]
  linksIn: { total: number; first: Neighbour[] }
  linksOut: { total: number; first: Neighbour[] }
}

export interface Overview {
  seeds: { id: number; url: string; pages: number; problem: string | null }[]
  seedCount: number
  /** The nodes in each state, in the period that is shown. */
  counts: Record<NodeState, number>
  sites: { site: string; pages: number }[]
  /** The sites that are `out`, and so hidden. */
  sitesOut: number
  /** None in a study of one period. */
  periods: CapturedPeriod[]
  /** What is shown is an imported network, which has no pages. */
  isNetwork: boolean
  hasImportedLayout: boolean
  /** The id of the last response, for the replay. */
  lastResponse: number
  /** Changes with the sites, statuses and codes. */
  corpusVersion: string
  /** Why TEXTINFO or HYPERINFO is 0 everywhere, if it is. */
  zeroScores: string | null
  /** The scoring that the scores are for; null before the first. */
  scoring: Scoring | null
}

export interface EdgeLink {
  source: Named
  target: Named
  /** The node that the page names, before any redirect. */
  via: number
  kind: LinkKind
  anchor: string
}

export interface EdgeLinks {
  total: number
  first: EdgeLink[]
  /** Of an imported network's edge, which has no links behind it. */
  weight?: number | undefined
}

export const viewCalls = {
  ...mapCalls,
  ...networkCalls,
  ...sitesCalls,
  ...answersViewCalls,
  /** The scene then comes in `scene` events; `snapshot` starts them afresh. */
  'view.show': call(z.object({ request: sceneRequestSchema, snapshot: z.boolean() })).returns<void>(),
  'view.overview': call(nothing).returns<Overview>(),
  'view.fields': call(nothing).returns<Record<Level, FieldState[]>>(),
  'view.rows': call(listing.extend({ fields, offset: nodeId, limit: nodeId.max(1000) })).returns<{
    total: number
    offset: number
    rows: Row[]
  }>(),
  /** -1 if the filter hides it. */
  'view.rowIndex': call(listing.extend({ key: z.union([nodeId, z.string()]) })).returns<number>(),
  /** The addresses of the pages, or the names of the sites, that the filter lets through. */
  'view.names': call(listing.omit({ sort: true })).returns<string[]>(),
  'view.values': call(z.object({ id: nodeId, fields })).returns<FieldValues>(),
  /** The commonest values of a field. */
  'view.categories': call(z.object({ level: levelSchema, field: fieldId })).returns<{
    first: Category[]
    total: number
  }>(),
  'view.node': call(z.object({ id: nodeId, links: nodeId.max(100_000) })).returns<NodeDetails | null>(),
  'view.read': call(z.object({ id: nodeId, match: z.string(), query: z.string() })).returns<Reading | null>(),
  'view.find': call(z.string()).returns<number | null>(),
  /** The scene keys of what links to this one, and of what it links to. */
  'view.around': call(z.object({ key: z.string() })).returns<{ key: string; sources: string[]; targets: string[] }>(),
  /** Of the scene that is drawn, if that is one of sites. */
  'view.centralSites': call(nothing).returns<SceneNode[]>(),
  'view.edgeLinks': call(z.object({ source: z.string(), target: z.string() })).returns<EdgeLinks>(),
  /** When a response came. */
  'view.timeOf': call(z.number().int()).returns<number | null>(),
}
export type ViewCalls = typeof viewCalls
