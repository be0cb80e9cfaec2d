// Start: a page whose own links lead to much on the query and to little else.
import type { ReadingGraph } from './hyperinfo'

/** Only a page's best links earn anything, while all of them dilute. So an index of everything cannot win. */
const EARNING_LINKS = 20
/** As if every page had two more links that lead to nothing, so that one lucky link does not beat a good list. */
const IDLE_LINKS = 2
/** A page with more links than this is itself an index, and worth less to be led to. */
const INDEX_FROM = 100
/** What a page gains for being the best match itself. */
const OWN_TEXT = 0.5

export interface Share {
  page: number
  gain: number
}

/** The links of a page that earn its Start, best first. */
export function startShares(graph: ReadingGraph, textinfo: Float64Array, page: number): Share[] {
  const worth = (target: number): number => worthOf(graph, textinfo, target)
  const factor = factorOf(graph, page, worth(page))
  return Array.from(linksOf(graph, page), (target) => ({ page: target, gain: factor * worth(target) }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, EARNING_LINKS)
}

/** For each page, the sum of its shares. */
export function startScores(graph: ReadingGraph, textinfo: Float64Array): Float64Array {
  const { offsets, targets } = graph
  const worths = textinfo.map((_, page) => worthOf(graph, textinfo, page))
  let room = new Float64Array(1024)
  return worths.map((own, page) => {
    if (room.length < countOf(graph, page)) room = new Float64Array(countOf(graph, page))
    let earning = 0
    for (let i = offsets[page]!; i < offsets[page + 1]!; i++)
      if (worths[targets[i]!]) room[earning++] = worths[targets[i]!]!
    if (earning > EARNING_LINKS) room.subarray(0, earning).sort()
    let sum = 0
    for (let i = Math.max(0, earning - EARNING_LINKS); i < earning; i++) sum += room[i]!
    return sum * factorOf(graph, page, own)
  })
}

export const linksOf = ({ offsets, targets }: ReadingGraph, page: number): Int32Array =>
  targets.subarray(offsets[page], offsets[page + 1])

const countOf = ({ offsets }: ReadingGraph, page: number): number => offsets[page + 1]! - offsets[page]!

/** TEXTINFO is a cube. A square gives the lesser pages of a chapter more say. */
function worthOf(graph: ReadingGraph, textinfo: Float64Array, page: number): number {
  const text = textinfo[page]!
  return text && Math.cbrt(text) ** 2 / Math.sqrt(Math.max(1, countOf(graph, page) / INDEX_FROM))
}

function factorOf(graph: ReadingGraph, page: number, own: number): number {
  return (1 + OWN_TEXT * own) / Math.sqrt(countOf(graph, page) + IDLE_LINKS)
}
