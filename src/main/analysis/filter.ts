import type { Filter, Range } from '../../shared/filter'
import { shortAddress } from '../../shared/format'
import { NODE_STATES, type Measure } from '../../shared/model'
import { edgesOf, nodeOf } from '../graph/links'
import type { Analysis } from './analysis'
import { valuesOf } from './values'

/** 1 for each node that passes. Scores must be there if the filter has a score range. */
export function matching(analysis: Analysis, filter: Filter): Uint8Array {
  const { graph } = analysis
  const mask = startingSet(analysis, filter)
  const keep = (test: (id: number) => boolean): void => {
    for (let id = 0; id < graph.size; id++) if (mask[id] && !test(id)) mask[id] = 0
  }
  const keepRange = (measure: Measure, { min, max }: Range): void => {
    const value = valuesOf(analysis, measure)
    if (min !== null || max !== null) keep((id) => value(id) >= (min ?? 0) && value(id) <= (max ?? Infinity))
  }
  if (filter.within) keep((id) => graph.has(id))
  if (filter.site !== null) keep((id) => graph.siteName(id) === filter.site)
  keepRange('depth', filter.depth)
  keepRange(filter.score.measure, filter.score)
  const words = plain(filter.text).split(/\s+/).filter(Boolean)
  if (words.length) {
    keep((id) => {
      const url = graph.urls[id]!
      const text = plain(`${graph.titles[id] ?? ''} ${url} ${url.includes('%') ? shortAddress(url) : ''}`)
      return words.every((word) => text.includes(word))
    })
  }
  return mask
}

function plain(text: string): string {
  return (/[^\0-\x7f]/.test(text) ? text.normalize('NFD').replace(/\p{M}/gu, '') : text).toLowerCase()
}

function startingSet({ graph, measures }: Analysis, { states, within }: Filter): Uint8Array {
  const mask = new Uint8Array(graph.size)
  const chosen = NODE_STATES.map((state) => states.includes(state))
  const isChosen = (id: number): boolean => chosen[graph.states[id]!] ?? false
  if (!within) {
    for (let id = 0; id < graph.size; id++) mask[id] = Number(isChosen(id))
  } else if (within.kind === 'nodes') {
    for (const id of within.nodes) mask[id] = 1
  } else if (within.kind === 'hole') {
    for (let id = 0; id < graph.size; id++) mask[id] = Number(graph.hole[id] === within.hole)
    mask[graph.holes[within.hole - 1]?.entry ?? -1] = 1
  } else if (graph.has(within.node)) {
    mask[within.node] = 1
    let level = [within.node]
    for (let click = 0; click < within.clicks && level.length; click++) {
      const next: number[] = []
      for (const edges of level.flatMap((id) => [edgesOf(measures.links, id), edgesOf(measures.backlinks, id)])) {
        for (const edge of edges) {
          if (mask[nodeOf(edge)] || !isChosen(nodeOf(edge))) continue
          mask[nodeOf(edge)] = 1
          next.push(nodeOf(edge))
        }
      }
      level = next
    }
  }
  return mask
}
