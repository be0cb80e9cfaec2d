// Keeps a region that feeds on itself from using up a crawl before, or without, being proven a black hole.
import type { Nodes } from '../nodes'
import { sectionOf } from './patterns'

/** Addresses that a section may find through its own pages before they begin to wait. */
const FREE = 200
/** After that, it gets so many pages for each click that the rest of its host goes deeper. */
const PAGES_FOR_A_CLICK = 10

export class FairShare {
  private readonly found = new Map<string, number>()
  private readonly handicaps = new Map<number, number>()
  private next = 0

  constructor(private readonly nodes: Nodes) {}

  isPutBack(id: number): boolean {
    return this.handicaps.has(id)
  }

  /** The clicks by which a node is put back in its host's queue. Within a section, the order stays. */
  handicap(id: number): number {
    // Nodes are counted once, when they are first queued.
    if (id >= this.next) {
      this.next = id + 1
      const [section, ...before] = [id, ...this.nodes.ancestors(id, 2)].map((node) => sectionOf(this.nodes.url(node)))
      if (before.length < 2 || before.some((other) => other !== section)) return 0
      const count = (this.found.get(section!) ?? 0) + 1
      this.found.set(section!, count)
      if (count > FREE) this.handicaps.set(id, Math.ceil((count - FREE) / PAGES_FOR_A_CLICK))
    }
    return this.handicaps.get(id) ?? 0
  }
}
