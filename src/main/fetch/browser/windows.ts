// Shares the browser's windows among hosts, so that one whose pages stall holds no other back.
import { availableParallelism } from 'node:os'

/** Pages at once. A page spends much of its time waiting, and each window takes about 100 MB. */
export const WINDOWS = Math.min(6, availableParallelism() + 1)
/** Further windows, only for hosts that have none. */
const SPARE = 2

export class Windows {
  /** The host of each page that has a window. */
  private readonly busy: string[] = []
  private readonly waiting: { host: string; begin(): void }[] = []

  get isIdle(): boolean {
    return !this.busy.length
  }

  async use<Result>(host: string, task: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((begin) => {
      this.waiting.push({ host, begin })
      this.handOut()
    })
    try {
      return await task()
    } finally {
      this.busy.splice(this.busy.indexOf(host), 1)
      this.handOut()
    }
  }

  /** The host with the fewest windows goes first, and among equals the page that has waited longest. */
  private handOut(): void {
    const { busy, waiting } = this
    while (waiting.length) {
      const held = waiting.map(({ host }) => busy.filter((other) => other === host).length)
      const fewest = Math.min(...held)
      if (busy.length >= WINDOWS + (fewest ? 0 : SPARE)) return
      const [next] = waiting.splice(held.indexOf(fewest), 1)
      busy.push(next!.host)
      next!.begin()
    }
  }
}
