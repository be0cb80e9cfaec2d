import { edgesOf, KIND, kindOf, nodeOf } from '../graph/links'
import type { Analysis } from './analysis'

/** The nodes within k clicks of a page that are no pages themselves, nearest first. */
export function* unfetchedNeighbours({ graph, measures }: Analysis, start: number, k: number): Generator<number> {
  const seen = new Set([start])
  for (let level = [start], clicks = 0; clicks < k; clicks++) {
    const next: number[] = []
    for (const part of level.flatMap((page) => [page, ...(measures.reading.frames.get(page) ?? [])])) {
      for (const edge of edgesOf(measures.links, part)) {
        const end = kindOf(edge) === KIND.link ? measures.destination[nodeOf(edge)]! : -1
        if (end < 0 || seen.has(end)) continue
        seen.add(end)
        if (graph.isPage[end]) next.push(end)
        else yield end
      }
    }
    level = next
  }
}
