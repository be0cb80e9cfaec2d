// Time on a machine that may be put to sleep.
const TICK_MS = 500
/** A tick that is this late means that the program was not running. */
const ASLEEP_MS = 2000

let origin = performance.timeOrigin

/** Unlike the wall clock it never jumps back, and unlike the monotonic one it counts the time spent asleep. */
export function steadyNow(): number {
  const elapsed = performance.now()
  const behind = Date.now() - origin - elapsed
  if (behind > ASLEEP_MS) origin += behind
  return origin + elapsed
}

/** Notices sleep, so that what it breaks is not blamed on a host. */
export class SleepWatch {
  private seenAt: number
  private lastWaking = -Infinity
  private readonly timer = setInterval(() => this.wokeAt(), TICK_MS).unref()

  constructor(private readonly now: () => number) {
    this.seenAt = now()
  }

  /** When the last sleep ended. */
  wokeAt(): number {
    const now = this.now()
    if (now - this.seenAt > ASLEEP_MS) this.lastWaking = now
    this.seenAt = now
    return this.lastWaking
  }

  close(): void {
    clearInterval(this.timer)
  }
}
