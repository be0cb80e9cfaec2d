import { availableParallelism } from 'node:os'
import type { Parsers } from '../crawl/context'
import type { Digest, DigestRequest } from '../crawl/digest'
import type { Sitemap } from '../readers/sitemap'
import { Thread } from './thread'

const MOST = Math.min(4, Math.max(2, availableParallelism() - 1))
/** Another thread starts only when this many pages wait for each of the others. */
const BUSY = 4
const LIMITS = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 24 }

/** Parse threads, started as the load calls for them. */
export class ParserPool implements Parsers {
  private threads: Thread[] = []

  digest(request: DigestRequest): Promise<Digest | null> {
    return this.call('digest', { ...request, body: alone(request.body) })
  }

  sitemap(bytes: Uint8Array): Promise<Sitemap | string> {
    return this.call('sitemap', alone(bytes))
  }

  /** Starts a thread ahead of the first page. */
  warm(): void {
    this.leastBusy()
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.splice(0).map((thread) => thread.terminate()))
  }

  private async call<Result>(name: string, args: unknown): Promise<Result> {
    const thread = this.leastBusy()
    try {
      return await thread.call<Result>(name, args)
    } catch (error) {
      if (thread.isAlive || !this.threads.length) throw error
      // A crash takes innocent pages with it, so each gets a second try on a thread of its own.
      const spare = new Thread('parse', { resourceLimits: LIMITS })
      return spare.call<Result>(name, args).finally(() => spare.terminate())
    }
  }

  private leastBusy(): Thread {
    if (this.threads.some((thread) => !thread.isAlive)) this.threads = this.threads.filter((thread) => thread.isAlive)
    const best = this.threads.reduce<Thread | undefined>((a, b) => (a && a.load <= b.load ? a : b), undefined)
    if (best && (best.load < BUSY || this.threads.length >= MOST)) return best
    const thread = new Thread('parse', { resourceLimits: LIMITS })
    this.threads.push(thread)
    return thread
  }
}

/** A Buffer may be a window on a much larger one, all of which would be copied to the thread. */
function alone(bytes: Uint8Array): Uint8Array {
  return bytes.buffer.byteLength - bytes.byteLength < 2048 ? bytes : new Uint8Array(bytes)
}
