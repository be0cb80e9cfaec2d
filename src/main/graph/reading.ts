// The graph as a reader meets it: only links that end at a page, with frames folded into the page that shows them.
import type { ReadingGraph } from '../score/hyperinfo'
import { KIND, kindOf, nodeOf, withRoom, type Links } from './links'

export interface Reading extends ReadingGraph {
  /** For a page that is shown in frames, the pages that show it, directly or not. */
  framedBy: Map<number, number[]>
  /** The other way round. */
  frames: Map<number, number[]>
}

/** A widget that frames the next one without end must not make every page as large as the site. */
const MAX_FRAMES = 200

export function readingGraph(links: Links, destination: Int32Array, isPage: Uint8Array, site: Int32Array): Reading {
  const { size, edges } = links
  const offsets = new Int32Array(size + 1)
  let targets = new Int32Array(edges.length)
  const framedBy = new Map<number, number[]>()
  const frames = new Map<number, number[]>()
  const linkedFrom = new Int32Array(size).fill(-1)
  const shownIn = new Int32Array(size).fill(-1)
  let count = 0

  for (let page = 0; page < size; page++) {
    const parts = isPage[page] ? [page] : []
    linkedFrom[page] = shownIn[page] = page
    for (const part of parts) {
      targets = withRoom(targets, count + links.offsets[part + 1]! - links.offsets[part]!)
      for (let i = links.offsets[part]!; i < links.offsets[part + 1]!; i++) {
        const kind = kindOf(edges[i]!)
        const end = destination[nodeOf(edges[i]!)]!
        if (end < 0 || !isPage[end]) continue
        if (kind === KIND.link && linkedFrom[end] !== page) {
          linkedFrom[end] = page
          targets[count++] = end
        } else if (kind === KIND.frame && shownIn[end] !== page && parts.length <= MAX_FRAMES) {
          shownIn[end] = page
          parts.push(end)
          if (!framedBy.get(end)?.push(page)) framedBy.set(end, [page])
        }
      }
    }
    if (parts.length > 1) frames.set(page, parts.slice(1))
    offsets[page + 1] = count
  }
  return { size, offsets, targets: targets.subarray(0, count), site, framedBy, frames }
}
