// The crawl's nodes in compact columns, and the one place where an address changes its state:
//   intern → enqueue → take → begin → decide, with `release` for another try and `reopen` after a verdict.
// Every verdict is written through to the crawl file.
import { NODE_STATES, noCounts, type NodeState, type StateCounts } from '../../shared/model'
import { withRoom } from '../graph/links'
import { HIDDEN, PAGE, PLAN_CAUSES, type Cause, type PageRecord, type Verdict } from '../store/records'
import type { CrawlWriter } from '../store/writer'

export const FLAG = {
  // Known from the file.
  inSitemap: 1 << 0,
  nofollow: 1 << 1,
  barren: 1 << 2,
  /** An HTML page whose scripts have not been run. */
  unrendered: 1 << 3,
  needsScripts: 1 << 4,
  /** A sign-in page, or an address that asks for a password. */
  needsLogin: 1 << 5,
  hasForms: 1 << 6,
  /** Not requested yet, so the settings decide its state. */
  open: 1 << 7,
  /** A request or a retry is under way. */
  busy: 1 << 8,
  /** It is to be fetched again, whatever the page limits. */
  again: 1 << 9,
  /** The researcher's script has let it pass. */
  vetted: 1 << 10,
  /** A redirect that its address gave, without a request. */
  wrapper: 1 << 11,
  // Worked out by the plan.
  seed: 1 << 12,
  inScope: 1 << 13,
  reached: 1 << 14,
  followed: 1 << 15,
  embedded: 1 << 16,
  /** A page that brought something new names it. */
  trusted: 1 << 17,
  inFrontier: 1 << 18,
  /** It is to be tested, not crawled. */
  checkOnly: 1 << 19,
  /** The researcher asked for it. */
  requested: 1 << 20,
} as const

export const PLANNED_FLAGS = ~(FLAG.seed - 1)
export const QUEUED: Verdict = { state: 'queued', cause: null, reason: null }

type Content = Pick<PageRecord, 'flags' | 'needs' | 'forms'>

function isOpen(state: NodeState, cause: Cause | null): boolean {
  return state === 'queued' || PLAN_CAUSES.some((planned) => planned === cause)
}

export class Nodes {
  readonly urls: string[] = []
  readonly causes: (Cause | null)[] = []
  readonly counts: StateCounts = noCounts()
  /** The nodes with the flag of that name. */
  readonly again = new Set<number>()
  flags = new Int32Array()
  hidden = new Uint8Array()
  hole = new Int32Array()
  response = new Int32Array()
  /** The node that named it first, or -1. */
  parent = new Int32Array()
  private isAgainStored = true
  private states = new Uint8Array()
  private readonly ids = new Map<string, number>()

  constructor(
    private readonly writer: CrawlWriter,
    readonly now: () => number,
  ) {
    for (const node of writer.facts()) {
      const id = this.append(node.url, node.state, node.hidden)
      this.causes[id] = node.cause && (PLAN_CAUSES.find((cause) => cause === node.cause) ?? node.cause)
      this.hole[id] = node.hole
      this.response[id] = node.response
      this.set(id, FLAG.open, isOpen(node.state, node.cause))
      this.set(id, FLAG.inSitemap, node.inSitemap)
    }
    writer.contents((id, response, page) => this.response[id] === response && this.noteContent(id, page.status, page))
    for (const id of writer.meta('again') ?? []) if (id < this.size) this.setAgain(id, true)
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

  /** Whether it is a page that counts: fetched, and not excluded. */
  isPage(id: number): boolean {
    return this.state(id) === 'fetched' && !this.hidden[id]
  }

  /** Whether a server's redirect named it first. */
  isRedirectedTo(id: number): boolean {
    const parent = this.parent[id]!
    return parent >= 0 && this.state(parent) === 'redirect' && !this.has(parent, FLAG.wrapper)
  }

  /** The queued nodes that are shown. */
  queued(): number[] {
    const found: number[] = []
    const states = this.states.subarray(0, this.size)
    const state = NODE_STATES.indexOf('queued')
    for (let id = states.indexOf(state); id >= 0; id = states.indexOf(state, id + 1))
      if (!this.hidden[id]) found.push(id)
    return found
  }

  where(test: (id: number) => boolean): number[] {
    const found: number[] = []
    for (let id = 0; id < this.size; id++) if (test(id)) found.push(id)
    return found
  }

  has(id: number, flag: number): boolean {
    return (this.flags[id]! & flag) !== 0
  }

  set(id: number, flag: number, on = true): void {
    this.flags[id] = on ? this.flags[id]! | flag : this.flags[id]! & ~flag
  }

  noteContent(id: number, status: number, { flags, needs, forms }: Content = { flags: 0 }): void {
    this.set(id, FLAG.nofollow, (flags & PAGE.nofollow) !== 0)
    this.set(id, FLAG.barren, (flags & PAGE.barren) !== 0)
    this.set(id, FLAG.unrendered, (flags & (PAGE.html | PAGE.rendered)) === PAGE.html)
    this.set(id, FLAG.needsScripts, needs === 'scripts')
    this.set(id, FLAG.needsLogin, needs === 'login' || status === 401 || this.causes[id] === 'login')
    this.set(id, FLAG.hasForms, Boolean(forms))
    this.set(id, FLAG.wrapper, !status && this.state(id) === 'redirect')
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

  /** False if it is in the frontier already. */
  enqueue(id: number): boolean {
    if (this.has(id, FLAG.inFrontier)) return false
    this.set(id, FLAG.inFrontier)
    return true
  }

  /** Takes it out of the frontier. False if it was not there, or wants no request any more. */
  take(id: number): boolean {
    if (!this.has(id, FLAG.inFrontier)) return false
    this.set(id, FLAG.inFrontier, false)
    return this.state(id) === 'queued' || this.has(id, FLAG.again)
  }

  begin(id: number): void {
    this.set(id, FLAG.busy)
  }

  /** Ends a try that gave no verdict. */
  release(id: number): void {
    this.set(id, FLAG.busy, false)
  }

  /** Takes its verdict back. */
  reopen(id: number): void {
    this.decide(id, QUEUED, 0)
    this.noteContent(id, 0)
  }

  setAgain(id: number, on: boolean): void {
    this.set(id, FLAG.again, on)
    if (on) this.again.add(id)
    else this.again.delete(id)
    this.isAgainStored = false
  }

  /** Call before a commit. */
  flush(): void {
    if (!this.isAgainStored) this.writer.setMeta('again', [...this.again])
    this.isAgainStored = true
  }

  decide(id: number, verdict: Verdict, response = this.response[id]!): void {
    this.tally(id, -1)
    this.states[id] = NODE_STATES.indexOf(verdict.state)
    this.tally(id, 1)
    this.causes[id] = verdict.cause
    this.response[id] = response
    this.set(id, FLAG.open, isOpen(verdict.state, verdict.cause))
    this.release(id)
    if (verdict !== QUEUED && this.has(id, FLAG.again)) this.setAgain(id, false)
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
