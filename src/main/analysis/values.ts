import type { Measure } from '../../shared/model'
import type { Analysis } from './analysis'

/** Reads one measure of a node without building its row. NaN where it has none. */
export function valuesOf({ graph, measures, scores }: Analysis, measure: Measure): (id: number) => number {
  if (measure === 'visibility') return (id) => measures.visibility[id]!
  if (measure === 'depth') return (id) => (measures.depths.depth[id]! < 0 ? NaN : measures.depths.depth[id]!)
  return (id) => {
    if (!scores || !graph.isPage[id] || id >= scores.textinfo.length) return NaN
    return measure === 'information' ? scores.textinfo[id]! + scores.hyperinfo[id]! : scores[measure][id]!
  }
}
