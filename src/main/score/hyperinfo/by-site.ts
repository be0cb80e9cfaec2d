// A crawl numbers its pages as it finds them, with the hosts taking turns. Most links stay within a site, so with each
// site's pages side by side, the search finds most of what it needs in the processor's cache.
import { roomFor, type ReadingGraph } from './model'

export interface Renumbered {
  graph: ReadingGraph
  /** The new number of each page, and the other way round. */
  place: Int32Array
  original: Int32Array
}

const known = new WeakMap<ReadingGraph, Renumbered>()

/** Each page keeps the order of its links. The work is done once for a graph, whatever the query. */
export function bySite(graph: ReadingGraph): Renumbered {
  if (!known.has(graph)) known.set(graph, renumber(graph))
  return known.get(graph)!
}

function renumber(given: ReadingGraph): Renumbered {
  const { size, offsets, targets, site } = given
  const column = (length: number): Int32Array => new Int32Array(roomFor(given, 4 * length))
  const next = new Int32Array(site.reduce((a, b) => Math.max(a, b), 0) + 2)
  for (let page = 0; page < size; page++) next[site[page]! + 1]!++
  for (let i = 1; i < next.length; i++) next[i]! += next[i - 1]!
  const [place, original] = [column(size), column(size)]
  for (let page = 0; page < size; page++) original[(place[page] = next[site[page]!]!++)] = page

  const graph = { size, offsets: column(size + 1), targets: column(offsets[size]!), site: column(size) }
  original.forEach((page, at) => {
    let end = graph.offsets[at]!
    for (let link = offsets[page]!; link < offsets[page + 1]!; link++) graph.targets[end++] = place[targets[link]!]!
    graph.offsets[at + 1] = end
    graph.site[at] = site[page]!
  })
  return { graph, place, original }
}
