// Start: a page whose own links lead to much on the query and to little else.
import type { ReadingGraph } from './hyperinfo'

/** As if every page had two more links that lead to nothing, so that one lucky link does not beat a good list. */
const IDLE_LINKS = 2
/** What a page gains for being the best match itself. */
const OWN_TEXT = 0.5

/** TEXTINFO is a cube. A square gives the lesser pages of a chapter more say. */
const worth = (textinfo: number): number => textinfo && Math.cbrt(textinfo) ** 2

/** What each link of a page earns. A page's Start is their sum. */
export function startShares(
  { offsets, targets }: ReadingGraph,
  textinfo: Float64Array,
  page: number,
): { page: number; gain: number }[] {
  const linked = targets.subarray(offsets[page], offsets[page + 1])
  const factor = factorOf(linked.length, worth(textinfo[page]!))
  return Array.from(linked, (target) => ({ page: target, gain: factor * worth(textinfo[target]!) }))
}

export function startScores({ offsets, targets }: ReadingGraph, textinfo: Float64Array): Float64Array {
  const worths = textinfo.map(worth)
  return worths.map((own, page) => {
    let sum = 0
    for (let i = offsets[page]!; i < offsets[page + 1]!; i++) sum += worths[targets[i]!]!
    return sum * factorOf(offsets[page + 1]! - offsets[page]!, own)
  })
}

function factorOf(links: number, own: number): number {
  return (1 + OWN_TEXT * own) / Math.sqrt(links + IDLE_LINKS)
}
