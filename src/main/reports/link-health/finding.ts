import type { Address, Finding, FindingKind } from '../../../shared/reports/link-health'
import type { Analysis } from '../../analysis/analysis'

export function addressOf({ graph }: Analysis, node: number): Address {
  return { node, url: graph.urls[node]! }
}

export function newFinding(analysis: Analysis, kind: FindingKind, node: number, more: Partial<Finding> = {}): Finding {
  const status = analysis.graph.status[node] || null
  const blank = { reason: null, final: null, others: [], referrers: [], referrerCount: 0 }
  return { kind, ...addressOf(analysis, node), status, ...blank, ...more }
}

export const byUrl = (a: Address, b: Address): number => (a.url < b.url ? -1 : a.url > b.url ? 1 : 0)
