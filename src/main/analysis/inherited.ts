// The network that a study was opened from. It has edges between sites, and no pages or links behind them.
import type { Point } from '../../shared/map/geometry'
import { INHERITED, spanOf } from '../../shared/period'
import { addressIn } from '../corpus/prefixes'
import type { CrawlReader } from '../store/reader'
import { studyLog } from '../store/study-log'
import type { CrawlGraph } from './crawl-graph'

export const NETWORK_NOTE = 'note:network'

/** It is written once. Later edits of the sites are followed when it is read. */
export interface StoredNetwork {
  files: string[]
  /** When it was observed, if the researcher has said so. */
  period: string | null
  nodes: [name: string, prefix: string | null, position: Point | null][]
  /** For each edge in turn: the places of its two ends in `nodes`, and its weight. */
  edges: number[]
}

export interface Inherited extends StoredNetwork {
  /** The site that each node now belongs to, or -1. */
  siteOf: number[]
  /** The other way round: each of those sites with its first node. */
  sites: Map<number, number>
}

const stored = new WeakMap<CrawlReader, StoredNetwork | null>()

/** Whatever the period. */
export function storedNetwork(reader: CrawlReader): StoredNetwork | null {
  if (!stored.has(reader)) stored.set(reader, (reader.meta(NETWORK_NOTE) as StoredNetwork | undefined) ?? null)
  return stored.get(reader)!
}

/** Null unless the period shows it. It is never mixed with pages: it gives way once the period has one. */
export function inheritedIn(reader: CrawlReader, graph: CrawlGraph, period: string): Inherited | null {
  const network = storedNetwork(reader)
  if (!network) return null
  if (period !== INHERITED) {
    const [shown, own] = [spanOf(period)!, spanOf(network.period ?? '')]
    const overlaps = own ? own.from < shown.to && shown.from < own.to : shown.to === Infinity
    if (!overlaps || graph.isPage.includes(1)) return null
  }
  const { records, sites } = graph.corpus
  const ids = new Map(graph.siteNames.map((name, id) => [name, id]))
  const later = network.nodes.every(([name]) => records.has(name)) ? null : laterNames(reader)
  const siteOf = network.nodes.map(([first, prefix]) => {
    const name = later?.(first) ?? first
    return (records.has(name) || !prefix ? ids.get(name) : ids.get(sites.nameOf(addressIn(prefix)))) ?? -1
  })
  return { ...network, siteOf, sites: new Map(siteOf.map((site, node) => [site, node] as const).reverse()) }
}

/** The positions that the network came with, by the sites' present names. Null if it came with none. */
export function importedLayout({
  reader,
  graph,
}: {
  reader: CrawlReader
  graph: CrawlGraph
}): Map<string, Point> | null {
  const { nodes, siteOf } = inheritedIn(reader, graph, INHERITED) ?? {}
  const placed = nodes?.flatMap(([, , position], node) =>
    position && siteOf![node]! >= 0 ? [[graph.siteNames[siteOf![node]!]!, position] as const] : [],
  )
  return placed?.length ? new Map(placed) : null
}

/** What a site is called after the renamings and merges that stand. */
export function laterNames(reader: CrawlReader): (name: string) => string {
  const steps = studyLog(reader).flatMap(({ event, undone }) => {
    if (undone || (event.kind !== 'define' && event.kind !== 'merge')) return []
    return { from: event.kind === 'define' ? [event.site] : event.sites, to: event.name }
  })
  return (first) => steps.reduce((name, { from, to }) => (from.includes(name) ? to : name), first)
}
