// Start: a page whose own links lead to much on the query, to every part of it, and to little else.
import type { ReadingGraph } from './hyperinfo'
import { returnedLinks } from './returned-links'

/** Only a page's best links earn anything, while all of them dilute. So an index of everything cannot win. */
const EARNING_LINKS = 20
/** As if every page had two more links that lead to nothing, so that one lucky link does not beat a good list. */
const IDLE_LINKS = 2
/** A page with more links than this is itself an index, and worth less to be led to. */
const INDEX_FROM = 100
/** A chapter's sections link back to it. What another link within a site counts, being a mere cross-reference. */
const ONE_WAY = 0.5

export interface Share {
  page: number
  gain: number
}

/** One word of the query: its inverse document frequency, and each page's BM25 for it. */
export interface WordScores {
  weight: number
  scores: Float64Array
}

export class Start {
  readonly scores: Float64Array
  private readonly returned: Uint8Array
  private readonly worths: Float64Array

  /** `graph` has the links in the main text, and `whole` all links. */
  constructor(
    private readonly graph: ReadingGraph,
    whole: ReadingGraph,
    textinfo: Float64Array,
    words: Iterable<WordScores>,
  ) {
    this.returned = returnedLinks(graph, whole)
    // TEXTINFO is a cube. A square gives the lesser pages of a chapter more say.
    this.worths = textinfo.map((text, page) => text && Math.cbrt(text) ** 2 * this.plainness(page))
    const earned = this.earnings()
    const covered = this.coverage(earned, words)
    this.scores = earned.map(
      (sum, page) =>
        (sum * covered[page]! ** 2 * (1 + this.worths[page]!)) / Math.sqrt(this.linksOf(page) + IDLE_LINKS),
    )
  }

  linksOf(page: number): number {
    return this.graph.offsets[page + 1]! - this.graph.offsets[page]!
  }

  /** The links of a page that earn its Start, best first. */
  shares(page: number): Share[] {
    const { offsets, targets } = this.graph
    const earning = Array.from(targets.subarray(offsets[page], offsets[page + 1]), (target, i) => ({
      page: target,
      gain: this.worths[target]! * this.strength(page, offsets[page]! + i),
    }))
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, EARNING_LINKS)
    const factor = this.scores[page]! / earning.reduce((sum, { gain }) => sum + gain, 0)
    return earning.map((share) => ({ ...share, gain: share.gain * factor }))
  }

  /** For each page, the worth of its best links. */
  private earnings(): Float64Array {
    const { offsets, targets } = this.graph
    let room = new Float64Array(1024)
    return this.worths.map((_, page) => {
      if (room.length < this.linksOf(page)) room = new Float64Array(this.linksOf(page))
      let earning = 0
      for (let i = offsets[page]!; i < offsets[page + 1]!; i++) {
        const worth = this.worths[targets[i]!]!
        if (worth) room[earning++] = worth * this.strength(page, i)
      }
      if (earning > EARNING_LINKS) room.subarray(0, earning).sort()
      let sum = 0
      for (let i = Math.max(0, earning - EARNING_LINKS); i < earning; i++) sum += room[i]!
      return sum
    })
  }

  /** For each page that earns, how near its links come to the best page for each word, from 0 to 1. Rare words weigh more. */
  private coverage(earned: Float64Array, words: Iterable<WordScores>): Float64Array {
    const { size, offsets, targets } = this.graph
    const covered = new Float64Array(size)
    let total = 0
    for (const { weight, scores } of words) {
      const top = scores.reduce((a, b) => Math.max(a, b), 0)
      if (!top) continue
      total += weight
      const values = scores.map((score, page) => score && (score / top) * this.plainness(page))
      for (let page = 0; page < size; page++) {
        if (!earned[page]) continue
        let best = 0
        for (let i = offsets[page]!; i < offsets[page + 1]!; i++) {
          if (values[targets[i]!]! > best) best = Math.max(best, values[targets[i]!]! * this.strength(page, i))
        }
        covered[page]! += weight * best
      }
    }
    return total ? covered.map((sum) => sum / total) : covered.fill(1)
  }

  private strength(page: number, position: number): number {
    const { site, targets } = this.graph
    return this.returned[position] || site[page] !== site[targets[position]!] ? 1 : ONE_WAY
  }

  /** Below 1 for an index. */
  private plainness(page: number): number {
    return 1 / Math.sqrt(Math.max(1, this.linksOf(page) / INDEX_FROM))
  }
}
