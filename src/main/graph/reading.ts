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
  // 1 for a page, 2 for a node that redirects: one byte, so that the usual case needs one look into memory.
  const roles = new Uint8Array(size).map((_, node) => (destination[node] === node ? isPage[node]! : 2))
  let count = 0

  /** Without frames and redirects no target can come twice. False, with nothing added, if the page has either. */
  function addPlainLinks(page: number): boolean {
    targets = withRoom(targets, count + links.offsets[page + 1]! - links.offsets[page]!)
    let end = count
    for (let i = links.offsets[page]!; i < links.offsets[page + 1]!; i++) {
      const [target, kind] = [nodeOf(edges[i]!), kindOf(edges[i]!)]
      if (kind === KIND.frame || roles[target] === 2) return false
      if (kind === KIND.link && roles[target] && target !== page) targets[end++] = target
    }
    count = end
    return true
  }

  for (let page = 0; page < size; page++) {
    const parts = isPage[page] && !addPlainLinks(page) ? [page] : []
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
