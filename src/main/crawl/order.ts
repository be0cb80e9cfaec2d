// The order in which one host's nodes are requested.
import type { Settings } from '../../shared/settings'
import { nodeOf, withRoom } from '../graph/links'
import { linkPriorities, wordsOfAim } from '../score/link-priorities'
import { languageOf } from '../score/language/languages'
import type { CrawlReader } from '../store/reader'
import type { Aim } from './context'
import { FLAG, type Nodes } from './nodes'

/** The part of a page's own score that its links inherit, so that the robot can cross a poor page. */
const INHERITED = 0.3
/** The part of a second link's score that adds to the best one's. */
const SECONDED = 0.1

export class Order {
  private score = new Float32Array()

  constructor(private readonly nodes: Nodes) {}

  /** Lower goes first. `handicap` counts as further clicks, for a region that takes much and brings nothing. */
  priority(order: Settings['order'], id: number, clicks: number, handicap: number): number {
    if (this.nodes.has(id, FLAG.checkOnly)) return 2 ** 52 + id
    if (clicks === 0 || this.nodes.has(id, FLAG.requested)) return id - 2 ** 40
    if (order === 'best') return -this.scoreOf(id) + id * 1e-12
    return order === 'dfs' && !handicap ? id - clicks * 2 ** 24 : (clicks + handicap) * 2 ** 24 + id
  }

  scoreOf(id: number): number {
    return this.score[id] ?? 0
  }

  /** Notes how well a page's links fit the aim, and returns the targets that gained. */
  learn(source: number, edges: readonly number[], offers: Float32Array): number[] {
    const score = (this.score = withRoom(this.score, this.nodes.size))
    return edges.map(nodeOf).filter((id, i) => {
      const offered = offers[i]! + INHERITED * score[source]!
      const before = score[id]!
      score[id] = Math.min(1.5, Math.max(before, offered) + SECONDED * Math.min(before, offered))
      return score[id]! > before * 1.05
    })
  }

  /** Learns again from the stored anchors and the text index. The words round a link are not stored. */
  recall(reader: CrawlReader, aim: Aim): void {
    this.score = new Float32Array()
    const terms = new Map<number, string>()
    const looked = new Set<string>()
    for (const { id, response, lang, targets } of reader.nodes()) {
      if (!targets) continue
      for (const term of wordsOfAim(aim).map(([word]) => languageOf(lang).termOf(word))) {
        if (!term || looked.has(term)) continue
        looked.add(term)
        reader.postings(term, (page, frequency) => terms.set(page, `${terms.get(page) ?? ''}${term}_${frequency} `))
      }
      const { anchors } = reader.linkDetails(response)
      const links = targets.map((edge, i) => ({ url: this.nodes.url(nodeOf(edge)), anchor: anchors[i]!, block: 0 }))
      this.learn(id, targets, linkPriorities(aim, { lang, terms: terms.get(response) ?? '' }, links, []))
    }
  }
}
