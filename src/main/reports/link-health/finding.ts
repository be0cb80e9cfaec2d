import type { Address, Finding, FindingKind, Referrer } from '../../../shared/reports/link-health'
import type { Analysis } from '../../analysis/analysis'

export function addressOf({ graph }: Analysis, node: number): Address {
  return { node, url: graph.urls[node]! }
}

export function newFinding(analysis: Analysis, kind: FindingKind, node: number, more: Partial<Finding> = {}): Finding {
  const status = analysis.graph.status[node] || null
  const blank = { reason: null, final: null, others: [], referrers: [], referrerCount: 0, linkCount: 0 }
  return { kind, ...addressOf(analysis, node), status, ...blank, ...more }
}

/** Past the limit a referrer is only counted. */
export function addReferrer(finding: Finding, referrer: Referrer, limit: number): void {
  finding.linkCount += referrer.count
  if (finding.referrerCount++ < limit) finding.referrers.push(referrer)
}

export const byUrl = (a: Address, b: Address): number => (a.url < b.url ? -1 : a.url > b.url ? 1 : 0)
