// The findings that follow from the graph alone: dead, doubtful and moved links, loops, chains and orphans.
import { EDGE_KINDS } from '../../../shared/model'
import type { Finding } from '../../../shared/reports/link-health'
import type { Analysis } from '../../analysis/analysis'
import { degree, edgesOf, kindOf, nodeOf, redirectAmong } from '../../graph/links'
import type { LinkDetails } from '../../store/link-rows'
import { maskOf, type Selection } from '../selection'
import { addReferrer, addressOf, newFinding } from './finding'

/** Browsers give up after 20 redirects. */
const MAX_STEPS = 25
const PERMANENT = new Set([301, 308])

function nextStep({ measures }: Analysis, id: number): number {
  return redirectAmong(edgesOf(measures.links, id))
}

function stepsFrom(analysis: Analysis, id: number): number[] {
  const steps: number[] = []
  for (let next = nextStep(analysis, id); next >= 0 && steps.length < MAX_STEPS; next = nextStep(analysis, next)) {
    steps.push(next)
    if (next === id || steps.indexOf(next) < steps.length - 1) break
  }
  return steps
}

/** A wrapper address is a redirect that was never requested. It is meant that way, so only its target is judged. */
function unwrapped(analysis: Analysis, id: number): number {
  const { graph } = analysis
  const isWrapper = (node: number): boolean => graph.state(node) === 'redirect' && !graph.status[node]
  return isWrapper(id) ? (stepsFrom(analysis, id).find((step) => !isWrapper(step)) ?? id) : id
}

function neverArrives({ graph, measures }: Analysis, id: number): boolean {
  const end = measures.destination[id]!
  if (end < 0 || graph.state(end) === 'redirect') return true
  return graph.state(end) === 'skipped' && graph.holes[graph.hole[end]! - 1]?.kind === 'redirect-loop'
}

function verdictOn({ graph }: Analysis, id: number): 'dead' | 'unsure' | null {
  const state = graph.state(id)
  if (state === 'dead') return state
  const isUnsure = state === 'failed' || (state === 'blocked' && graph.cause(id) === 'robots-unreadable')
  return isUnsure ? 'unsure' : null
}

function movedFindings(analysis: Analysis, id: number): Finding[] {
  const { graph, measures } = analysis
  const steps = stepsFrom(analysis, id)
  const others = steps.map((step) => addressOf(analysis, step))
  if (neverArrives(analysis, id)) return [newFinding(analysis, 'loop', id, { reason: 'Redirect loop', others })]
  const end = measures.destination[id]!
  const isPermanent = [id, ...steps.slice(0, -1)].every((step) => PERMANENT.has(graph.status[step]!))
  const how = graph.isPage[id]
    ? 'Moved by a META refresh'
    : graph.status[id]! < 300
      ? 'Moved by a script'
      : isPermanent
        ? 'Moved for good'
        : 'Moved for now'
  const ending = graph.state(end) === 'dead' ? ', to a dead address' : ''
  const final = graph.urls[end]!
  const moved = newFinding(analysis, 'moved', id, { reason: how + ending, final })
  if (steps.length < 2) return [moved]
  const reason = `${steps.length}${steps.at(-1) === end ? '' : ' or more'} redirects${ending}`
  return [moved, newFinding(analysis, 'chain', id, { reason, final, others })]
}

/** A link counts when either of its ends is selected. `limit` is the most referrers kept for one finding. */
export function findInGraph(selection: Selection, limit: number): { findings: Finding[]; untested: number } {
  const { analysis, ids, job } = selection
  const { graph, measures } = analysis
  const selected = maskOf(selection)
  const findings: Finding[] = []
  const atEnds = new Map<number, Finding>()
  const byTarget = new Map<number, Finding[]>()
  const verdicts = Array.from(graph.urls, (_, id) => (graph.has(id) ? verdictOn(analysis, id) : null))
  const redirects = (id: number): boolean => measures.destination[id] !== id || graph.state(id) === 'redirect'

  /** All that is wrong with a link to this node. */
  const findingsFor = (linked: number): Finding[] => {
    const id = unwrapped(analysis, linked)
    let found = byTarget.get(id)
    if (found) return found
    byTarget.set(id, (found = redirects(id) ? movedFindings(analysis, id) : []))
    findings.push(...found)
    const end = measures.destination[id]!
    const verdict = verdicts[end]
    if (verdict && !atEnds.has(end)) {
      atEnds.set(end, newFinding(analysis, verdict, end, { reason: analysis.reason(end) }))
      findings.push(atEnds.get(end)!)
    }
    if (verdict) found.push(atEnds.get(end)!)
    return found
  }

  const untested = new Uint8Array(graph.size)
  for (const source of analysis.ids(graph.isPage)) {
    job.progress(source, graph.size, 'Following links')
    let details: LinkDetails | undefined
    edgesOf(measures.links, source).forEach((edge, i) => {
      const target = nodeOf(edge)
      if (!selected[source] && !selected[target]) return
      const end = measures.destination[target]!
      if (end >= 0 && !graph.status[end] && !verdicts[end] && !neverArrives(analysis, end)) untested[end] = 1
      if (!verdicts[target] && !redirects(target)) return
      details ??= analysis.reader.linkDetails(graph.response[source]!)
      const link = { anchor: details.anchors[i] ?? '', kind: EDGE_KINDS[kindOf(edge)]!, count: details.counts[i] ?? 1 }
      for (const finding of findingsFor(target)) {
        const via = finding.node === target ? null : graph.urls[target]!
        addReferrer(finding, { ...addressOf(analysis, source), ...link, via }, limit)
      }
    })
  }

  const seeds = new Set(graph.seeds)
  // Another period may still link to an address, so it stays in the graph after its links here have been mended.
  const keepsMended = Boolean(analysis.reader.meta('robotPeriod'))
  for (const id of ids) {
    // Seeds and sitemap entries can be wrong without any page naming them.
    const isListed = seeds.has(id) || graph.inSitemap[id]
    if (isListed ? verdicts[id] || redirects(id) : verdicts[id] && !keepsMended) findingsFor(id)
    const isOrphan = graph.isPage[id] && !degree(measures.backlinks, id) && analysis.row(id).orphan
    if (isOrphan) findings.push(newFinding(analysis, 'orphan', id))
  }
  return { findings, untested: untested.reduce((sum, one) => sum + one, 0) }
}
