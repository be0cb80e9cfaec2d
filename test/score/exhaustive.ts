import type { Factors, ReadingGraph } from '../../src/main/score/hyperinfo'

export interface Web {
  graph: ReadingGraph
  textinfo: Float64Array
}

export function linksOf({ offsets, targets }: ReadingGraph, page: number): number[] {
  return [...targets.subarray(offsets[page], offsets[page + 1])]
}

/** The shortest distance of every page within k clicks, `start` included. */
export function distances(graph: ReadingGraph, start: number, k: number): Map<number, number> {
  const clicks = new Map([[start, 0]])
  for (const [page, distance] of clicks) {
    if (distance === k) break
    for (const target of linksOf(graph, page)) if (!clicks.has(target)) clicks.set(target, distance + 1)
  }
  return clicks
}

/** HYPERINFO by trying every click from every set of opened pages. For graphs of up to 30 pages. */
export function exhaustive({ graph, textinfo }: Web, start: number, { fIn, fOut, k }: Factors): number {
  const sources = [...distances(graph, start, k - 1).keys()].map((page) => ({ page, links: linksOf(graph, page) }))
  const solved = new Map<number, number>()
  function remaining(opened: number): number {
    let most = solved.get(opened)
    if (most !== undefined) return most
    most = 0
    for (const { page, links } of sources) {
      if (!(opened & (1 << page))) continue
      for (const target of links) {
        if (opened & (1 << target)) continue
        const factor = graph.site[page] === graph.site[target] ? fIn : fOut
        most = Math.max(most, factor * (textinfo[target]! + remaining(opened | (1 << target))))
      }
    }
    solved.set(opened, most)
    return most
  }
  return remaining(1 << start)
}
