// The manners that a host is owed.
import type { Settings } from '../../shared/settings'

export type Pace = Pick<Settings, 'delay' | 'perHost'>

const LEAST_PENALTY_MS = 250
/** A reply is a sign of strain when it takes this long, and this many times longer than the host's usual. */
const SLOW = { ms: 2000, times: 4 }

/** The load on one server. The hosts of a registrable domain that have an address in common share it. */
export class Throttle {
  active = 0
  lastStart = -Infinity
  /** The gap that the server's strain calls for, or 0. */
  penalty = 0
  private errors = 0
  private usual = Infinity

  gap({ delay }: Pace): number {
    return Math.max(delay, this.penalty)
  }

  readyAt(pace: Pace): number {
    return this.lastStart + this.gap(pace)
  }

  hasRoom({ perHost }: Pace): boolean {
    return this.active < (this.penalty ? 1 : perHost)
  }

  /** Doubles the gap while the server struggles, and halves it as it recovers. `status` is 0 for no reply. */
  observe(status: number, elapsed: number, { delay }: Pace): void {
    // A lone 500 is one broken page, not a server in trouble.
    this.errors = status >= 500 ? this.errors + 1 : 0
    const slow = elapsed > SLOW.ms && elapsed > SLOW.times * this.usual
    if (status) this.usual = this.usual === Infinity ? elapsed : 0.9 * this.usual + 0.1 * elapsed
    if (slow || this.errors >= 3 || [0, 429, 502, 503, 504].includes(status)) {
      this.penalty = Math.min(Math.max(2 * this.penalty, 2 * delay, LEAST_PENALTY_MS), Math.max(1000, 16 * delay))
    } else {
      this.penalty = this.penalty / 2 < Math.max(delay, LEAST_PENALTY_MS) ? 0 : this.penalty / 2
    }
  }
}
