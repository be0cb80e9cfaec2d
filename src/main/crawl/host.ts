// One host's queue, and the manners that it is owed.
import FlatQueue from 'flatqueue'
import type { Settings } from '../../shared/settings'
import type { HostStatus } from '../../shared/status'

export type Pace = Pick<Settings, 'delay' | 'perHost' | 'order'>

const LEAST_PENALTY_MS = 250
/** A reply is a sign of strain when it takes this long, and this many times longer than the host's usual. */
const SLOW = { ms: 2000, times: 4 }

export class Host {
  readonly queue = new FlatQueue<number>()
  /** Requests that are not for a node, such as robots.txt. They go first. */
  readonly errands: (() => void)[] = []
  active = 0
  /** Pages that have arrived and are being read. */
  digesting = 0
  /** Above 0 while a possible black hole is being followed. */
  probing = 0
  requests = 0
  crawlDelay = 0
  restUntil = 0
  /** It stopped answering, or asked for a long rest. The crawl does not wait for it. */
  away = false
  /** Failures in a row to reach it at all. */
  outages = 0
  /** Waiting for its site's requests in flight, which may use up the site's budget. */
  held = false
  /** Where the frontier has it. */
  place: 'nowhere' | 'waiting' | 'ready' = 'nowhere'
  private lastStart = -Infinity
  private penalty = 0
  private errors = 0
  private usual = Infinity

  constructor(
    readonly name: string,
    readonly site: string,
  ) {}

  get hasWork(): boolean {
    return this.errands.length > 0 || this.queue.length > 0
  }

  gap({ delay }: Pace): number {
    return Math.max(delay, this.crawlDelay, this.penalty)
  }

  readyAt(pace: Pace): number {
    return Math.max(this.lastStart + this.gap(pace), this.restUntil)
  }

  hasRoom({ perHost, order }: Pace): boolean {
    // Where a page decides what comes next, the robot must not run ahead of reading it.
    const taken = this.active + (order !== 'bfs' || this.probing ? this.digesting : 0)
    return taken < (this.penalty || this.outages || this.probing ? 1 : perHost)
  }

  start(now: number): void {
    this.active++
    this.requests++
    this.lastStart = now
  }

  rest(until: number): void {
    this.restUntil = Math.max(this.restUntil, until)
  }

  /** Doubles the gap while the host struggles, and halves it as it recovers. `status` is 0 for no reply. */
  observe(status: number, elapsed: number, { delay }: Pace): void {
    // A lone 500 is one broken page, not a host in trouble.
    this.errors = status >= 500 ? this.errors + 1 : 0
    const slow = elapsed > SLOW.ms && elapsed > SLOW.times * this.usual
    if (status) this.usual = this.usual === Infinity ? elapsed : 0.9 * this.usual + 0.1 * elapsed
    if (slow || this.errors >= 3 || [0, 429, 502, 503, 504].includes(status)) {
      this.penalty = Math.min(Math.max(2 * this.penalty, 2 * delay, LEAST_PENALTY_MS), Math.max(1000, 16 * delay))
    } else {
      this.penalty = this.penalty / 2 < Math.max(delay, LEAST_PENALTY_MS) ? 0 : this.penalty / 2
    }
  }

  status(pace: Pace, now: number): HostStatus {
    const { name: host, requests } = this
    return { host, state: this.state(now), queued: this.queue.length, requests, gap: this.gap(pace) }
  }

  private state(now: number): HostStatus['state'] {
    if (this.outages) return 'unreachable'
    if (this.restUntil > now) return 'resting'
    if (!this.active && !this.hasWork) return 'done'
    if (this.penalty) return 'slowed'
    return this.active ? 'fetching' : 'waiting'
  }
}
