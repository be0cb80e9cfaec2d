// How the selected pages hang together. Redirects and frames join pages as links do; embeds do not.
import { BOW_TIE } from '../../../shared/reports/measures'
import type { Totals } from '../../../shared/reports/statistics'
import { edgesOf, KIND, kindOf, nodeOf, reversed, type Links } from '../../graph/links'
import { loops } from '../../graph/loops'
import { maskOf, pagesOf, type Selection } from '../selection'
import { OTHERS, type Collector } from './collector'

const NAMED_COMPONENTS = 9

export function observeComponents(selection: Selection, into: Collector): Pick<Totals, 'componentCount' | 'loopCount'> {
  const pages = pagesOf(selection)
  const links = linksWithin(selection)
  const backlinks = reversed(links)

  const component = new Int32Array(links.size)
  let componentCount = 0
  for (const page of pages) if (!component[page]) flood([links, backlinks], page, component, ++componentCount)
  const largest = bySize(pages, component).slice(0, NAMED_COMPONENTS)

  const loop = loops(links, selection.analysis.graph.urls)
  const loopsBySize = bySize(pages, loop)
  const core = pages.find((page) => loop[page] === loopsBySize[0])
  const [after, before] = [links, backlinks].map((direction) => {
    const reached = new Int32Array(links.size)
    if (core !== undefined) flood([direction], core, reached, 1)
    return reached
  }) as [Int32Array, Int32Array]

  for (const page of pages) {
    const rank = largest.indexOf(component[page]!)
    into.count('components', page, rank < 0 ? OTHERS : `component ${rank + 1}`)
    into.count('bowTie', page, BOW_TIE[before[page] ? (after[page] ? 0 : 1) : after[page] ? 2 : 3])
  }
  return { componentCount, loopCount: loopsBySize.length }
}

function linksWithin(selection: Selection): Links {
  const { graph, measures } = selection.analysis
  const mask = maskOf(selection)
  const offsets = new Int32Array(graph.size + 1)
  const edges = new Int32Array(measures.links.edges.length)
  let count = 0
  for (let id = 0; id < graph.size; id++) {
    for (const edge of mask[id] ? edgesOf(measures.links, id) : []) {
      const end = measures.destination[nodeOf(edge)]!
      // Two pages are not joined by naming the same dead or outside address.
      const arrives = graph.isPage[nodeOf(edge)] || (end >= 0 && graph.isPage[end] && mask[end])
      if (kindOf(edge) !== KIND.embed && mask[nodeOf(edge)] && arrives) edges[count++] = edge
    }
    offsets[id + 1] = count
  }
  return { size: graph.size, offsets, edges: edges.subarray(0, count) }
}

function flood(directions: Links[], start: number, marks: Int32Array, mark: number): void {
  marks[start] = mark
  for (const open = [start]; open.length;) {
    const node = open.pop()!
    for (const links of directions) {
      for (const edge of edgesOf(links, node)) {
        if (marks[nodeOf(edge)]) continue
        marks[nodeOf(edge)] = mark
        open.push(nodeOf(edge))
      }
    }
  }
}

/** The groups other than 0, by falling number of pages. */
function bySize(pages: number[], group: Int32Array): number[] {
  const sizes = new Map<number, number>()
  for (const page of pages) if (group[page]) sizes.set(group[page], (sizes.get(group[page]) ?? 0) + 1)
  return [...sizes].sort((a, b) => b[1] - a[1]).map(([id]) => id)
}
