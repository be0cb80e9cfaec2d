// What every export is given, and the fields that they share.
import type { ExportRequest } from '../../shared/formats'
import type { EdgeKind, NodeRow } from '../../shared/model'
import type { Scoring } from '../../shared/scoring'
import type { Analysis } from '../analysis/analysis'
import type { Job } from '../../shared/job'

export interface Export {
  job: Job
  request: ExportRequest
  /** Scored already. */
  analysis: Analysis
  scoring: Scoring
  /** The nodes to export, in order. */
  ids: number[]
  warn(text: string): void
}

export type Writer = (source: Export) => Promise<void>

export interface ExportedNode extends Omit<NodeRow, 'id' | 'url'> {
  id: string
  reason: string | null
  canonical: string | null
}

export interface ExportedEdge {
  source: string
  target: string
  kind: EdgeKind
  anchor: string
  count: number
}

export const NODE_FIELDS: (keyof ExportedNode)[] = [
  'id',
  'site',
  'state',
  'reason',
  'status',
  'title',
  'depth',
  'visibility',
  'textinfo',
  'hyperinfo',
  'hyperinfoMax',
  'information',
  'blackHole',
  'selfLink',
  'loop',
  'orphan',
  'canonical',
]

export const EDGE_FIELDS: (keyof ExportedEdge)[] = ['source', 'target', 'kind', 'anchor', 'count']

export function exportedNode(analysis: Analysis, node: number): ExportedNode {
  const { id, url, site, state, ...measures } = analysis.row(node)
  const page = state === 'fetched' ? analysis.reader.page(analysis.graph.response[id]!) : undefined
  return { id: url, site, state, reason: analysis.reason(id), ...measures, canonical: page?.canonical ?? null }
}

export function* exportedNodes({ analysis, ids, job }: Export): Generator<ExportedNode> {
  for (const [done, id] of ids.entries()) {
    job.progress(done, ids.length, 'Writing nodes')
    yield exportedNode(analysis, id)
  }
}

/** The edges that have both ends among the exported nodes. */
export function* exportedEdges({ analysis, ids, job }: Export): Generator<ExportedEdge> {
  const { urls, size } = analysis.graph
  const included = new Uint8Array(size)
  for (const id of ids) included[id] = 1
  for (const [done, id] of ids.entries()) {
    job.progress(done, ids.length, 'Writing edges')
    for (const { target, kind, anchor, count } of analysis.edgesFrom(id)) {
      if (included[target]) yield { source: urls[id]!, target: urls[target]!, kind, anchor, count }
    }
  }
}
