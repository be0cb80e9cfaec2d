// One host's queue, and when it may next be asked.
import FlatQueue from 'flatqueue'
import type { Settings } from '../../shared/settings'
import type { HostStatus } from '../../shared/status'
import { Throttle } from '../fetch/politeness'

export type Pace = Pick<Settings, 'delay' | 'perHost' | 'order'>

/** A throttle, with the hosts that line up for it. */
export class Server extends Throttle {
  readonly line = new FlatQueue<Host>()
  /** The host that has left the line to take the next turn. */
  candidate: Host | null = null
}

export class Host {
  /** Node ids. */
  readonly queue = new FlatQueue<number>()
  /** Requests that are not a node's own, such as robots.txt. They go first, and are told if no turn will come. */
  readonly sideRequests: { isWanted(): boolean; tell(hasTurn: boolean): void }[] = []
  active = 0
  /** Pages that have arrived and are being read. */
  digesting = 0
  /** Above 0 while a possible black hole is being followed. */
  probing = 0
  requests = 0
  lastStart = -Infinity
  crawlDelay = 0
  restUntil = 0
  /** Requests in a row that timed out. */
  silences = 0
  /** Pages that wait for the browser, or are in it. */
  rendering = 0
  /** Pages being read that the fair share did not put back. */
  leading = 0
  /** It stopped answering, or asked for a long rest. The crawl does not wait for it. */
  away = false
  /** Since when it cannot be reached, and how often that was tried. */
  outage: { since: number; tries: number } | null = null
  /** The address that showed its session to have ended. Its queue waits for a new one. */
  signedOutAt: string | null = null
  /** How many answers its queue waits for: from the site's budget, a script or a test of the session. */
  holds = 0
  /** Where the frontier has it. */
  place: 'nowhere' | 'waiting' | 'in line' | 'ready' = 'nowhere'
  /** Hosts with lower numbers have waited longer. */
  turn = 0

  constructor(
    readonly name: string,
    public server: Server,
  ) {}

  get hasWork(): boolean {
    return this.sideRequests.length > 0 || this.queue.length > 0
  }

  gap(pace: Pace): number {
    return Math.max(this.server.gap(pace), this.crawlDelay)
  }

  readyAt(pace: Pace): number {
    return Math.max(this.lastStart + this.gap(pace), this.restUntil)
  }

  /** Whether it has something to ask, and room for that. */
  canWork({ perHost, order }: Pace): boolean {
    const room = (this.server.penalty || this.outage || this.probing ? 1 : perHost) - this.active
    if (this.sideRequests.length) return room > 0
    if (!this.queue.length || this.holds || this.signedOutAt) return false
    // Where a page decides what comes next, the robot must not run ahead of reading it.
    return room > (order !== 'bfs' || this.probing ? this.digesting : 0)
  }

  noteStart(at: number): void {
    this.lastStart = Math.max(this.lastStart, at)
    this.server.lastStart = Math.max(this.server.lastStart, at)
  }

  rest(until: number): void {
    this.restUntil = Math.max(this.restUntil, until)
  }

  status(pace: Pace, now: number, queued: number): HostStatus {
    return { host: this.name, state: this.state(now, queued), queued, requests: this.requests, gap: this.gap(pace) }
  }

  private state(now: number, queued: number): HostStatus['state'] {
    if (this.signedOutAt) return 'signed-out'
    if (this.outage) return 'unreachable'
    if (this.restUntil > now) return 'resting'
    if (!this.active && !this.sideRequests.length && !queued) return 'done'
    if (this.server.penalty) return 'slowed'
    return this.active ? 'fetching' : 'waiting'
  }
}
