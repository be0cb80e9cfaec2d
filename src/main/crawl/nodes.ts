// The crawler's nodes in compact columns. Every change is written through to the crawl file.
import { NODE_STATES, noCounts, type NodeState, type StateCounts } from '../../shared/model'
import { withRoom } from '../graph/links'
import { HIDDEN, PAGE, PLAN_CAUSES, type Cause, type Verdict } from '../store/records'
import type { CrawlWriter } from '../store/writer'

export const FLAG = {
  // Known from the file.
  inSitemap: 1 << 0,
  nofollow: 1 << 1,
  barren: 1 << 2,
  /** Not requested yet, so the settings decide its state. */
  open: 1 << 3,
  /** A request or a retry is under way. */
  busy: 1 << 4,
  // Worked out by the plan.
  seed: 1 << 5,
  inScope: 1 << 6,
  reached: 1 << 7,
  followed: 1 << 8,
  embedded: 1 << 9,
  /** A page that brought something new names it. */
  trusted: 1 << 10,
  inFrontier: 1 << 11,
  /** It is to be tested, not crawled. */
  checkOnly: 1 << 12,
  /** The researcher asked for it. */
  requested: 1 << 13,
} as const

export const PLANNED_FLAGS = ~(FLAG.seed - 1)
export const QUEUED: Verdict = { state: 'queued', cause: null, reason: null }

function isOpen(state: NodeState, cause: Cause | null): boolean {
  return state === 'queued' || PLAN_CAUSES.some((planned) => planned === cause)
}

export class Nodes {
  readonly urls: string[] = []
  readonly causes: (Cause | null)[] = []
  readonly counts: StateCounts = noCounts()
  flags = new Uint16Array()
  hidden = new Uint8Array()
  hole = new Int32Array()
  response = new Int32Array()
  /** The node that named it first, or -1. */
  parent = new Int32Array()
  private states = new Uint8Array()
  private readonly ids = new Map<string, number>()

  constructor(
    private readonly writer: CrawlWriter,
    private readonly now: () => number,
  ) {
    for (const node of writer.facts()) {
      const id = this.append(node.url, node.state, node.hidden)
      this.causes[id] = node.cause && (PLAN_CAUSES.find((cause) => cause === node.cause) ?? node.cause)
      this.hole[id] = node.hole
      this.response[id] = node.response
      this.set(id, FLAG.open, isOpen(node.state, node.cause))
      this.set(id, FLAG.inSitemap, node.inSitemap)
    }
    writer.contents((id, response, { flags }) => this.response[id] === response && this.setPageFlags(id, flags))
  }

  get size(): number {
    return this.urls.length
  }

  url(id: number): string {
    return this.urls[id]!
  }

  state(id: number): NodeState {
    return NODE_STATES[this.states[id]!]!
  }

  has(id: number, flag: number): boolean {
    return (this.flags[id]! & flag) !== 0
  }

  set(id: number, flag: number, on = true): void {
    this.flags[id] = on ? this.flags[id]! | flag : this.flags[id]! & ~flag
  }

  setPageFlags(id: number, pageFlags: number): void {
    this.set(id, FLAG.nofollow, (pageFlags & PAGE.nofollow) !== 0)
    this.set(id, FLAG.barren, (pageFlags & PAGE.barren) !== 0)
  }

  find(url: string): number | undefined {
    return this.ids.get(url)
  }

  /** The id of this address, which becomes a queued node if it is new. */
  intern(url: string): number {
    let id = this.ids.get(url)
    if (id === undefined) {
      id = this.append(url, 'queued', HIDDEN.no)
      this.set(id, FLAG.open)
      this.writer.addNode(id, url, this.now())
    }
    return id
  }

  decide(id: number, verdict: Verdict, response = this.response[id]!): void {
    this.tally(id, -1)
    this.states[id] = NODE_STATES.indexOf(verdict.state)
    this.tally(id, 1)
    this.causes[id] = verdict.cause
    this.response[id] = response
    this.set(id, FLAG.open, isOpen(verdict.state, verdict.cause))
    this.writer.setVerdict(id, verdict, response)
  }

  hide(id: number, hidden: number): void {
    if (this.hidden[id] === hidden) return
    this.tally(id, -1)
    this.hidden[id] = hidden
    this.tally(id, 1)
    this.writer.mark(id, 'hidden', hidden)
  }

  /** 0 takes the mark off. */
  markHole(id: number, hole: number): void {
    if (this.hole[id] === hole) return
    this.hole[id] = hole
    this.writer.mark(id, 'hole', hole || null)
  }

  markInSitemap(id: number): void {
    if (this.has(id, FLAG.inSitemap)) return
    this.set(id, FLAG.inSitemap)
    this.writer.mark(id, 'in_sitemap', 1)
  }

  /** The nodes before this one on the way by which it was found, nearest first. */
  ancestors(id: number, most: number): number[] {
    const found: number[] = []
    for (let node = this.parent[id]!; node >= 0 && found.length < most; node = this.parent[node]!) found.push(node)
    return found
  }

  private append(url: string, state: NodeState, hidden: number): number {
    const id = this.urls.push(url) - 1
    this.ids.set(url, id)
    this.causes.push(null)
    if (id >= this.states.length) {
      this.states = withRoom(this.states, id + 1)
      this.flags = withRoom(this.flags, id + 1)
      this.hidden = withRoom(this.hidden, id + 1)
      this.hole = withRoom(this.hole, id + 1)
      this.response = withRoom(this.response, id + 1)
      this.parent = withRoom(this.parent, id + 1)
    }
    this.states[id] = NODE_STATES.indexOf(state)
    this.hidden[id] = hidden
    this.parent[id] = -1
    this.tally(id, 1)
    return id
  }

  private tally(id: number, change: number): void {
    if (this.hidden[id] !== HIDDEN.dropped) this.counts[this.hidden[id] ? 'skipped' : this.state(id)] += change
  }
}
