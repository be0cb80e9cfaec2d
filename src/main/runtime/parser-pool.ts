import { availableParallelism } from 'node:os'
import type { Parsers } from '../crawl/context'
import type { Digest, DigestRequest } from '../crawl/digest'
import type { Sitemap } from '../readers/sitemap'
import { Thread } from './thread'
import type { ParseThread } from './threads/parse'

type Parser = Thread<ParseThread>

const MOST = Math.min(4, Math.max(2, availableParallelism() - 1))
/** Another thread starts only when this many pages wait for each of the others. */
const BUSY = 4
/** A new thread compiles the parser anew, which costs as much as reading this many bytes. A short crawl never gains that back. */
const WORTH_A_THREAD = 24 * 1024 * 1024
const LIMITS = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 24 }

/** Parse threads, started as the load calls for them. */
export class ParserPool implements Parsers {
  private threads: Parser[] = []
  private bytesRead = 0

  digest(request: DigestRequest): Promise<Digest | null> {
    // A PDF takes far longer than its size says.
    this.bytesRead += request.pdf ? WORTH_A_THREAD : request.body.length
    return this.use((thread) => thread.call('digest', { ...request, body: alone(request.body) }))
  }

  sitemap(bytes: Uint8Array, address?: string): Promise<Sitemap | string> {
    return this.use((thread) => thread.call('sitemap', alone(bytes), address))
  }

  /** Starts a thread ahead of the first page. */
  warm(): void {
    this.leastBusy()
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.splice(0).map((thread) => thread.terminate()))
  }

  private async use<Result>(call: (thread: Parser) => Promise<Result>): Promise<Result> {
    const thread = this.leastBusy()
    try {
      return await call(thread)
    } catch (error) {
      if (thread.isAlive || !this.threads.length) throw error
      // A crash takes innocent pages with it, so each gets a second try on a thread of its own.
      const spare = new Thread<ParseThread>('parse', { resourceLimits: LIMITS })
      return call(spare).finally(() => spare.terminate())
    }
  }

  private leastBusy(): Parser {
    if (this.threads.some((thread) => !thread.isAlive)) this.threads = this.threads.filter((thread) => thread.isAlive)
    const best = this.threads.reduce<Parser | undefined>((a, b) => (a && a.load <= b.load ? a : b), undefined)
    const wanted = Math.min(MOST, Math.ceil(this.bytesRead / WORTH_A_THREAD))
    if (best && (best.load < BUSY || this.threads.length >= wanted)) return best
    const thread = new Thread<ParseThread>('parse', { resourceLimits: LIMITS })
    this.threads.push(thread)
    return thread
  }
}

/** A Buffer may be a window on a much larger one, all of which would be copied to the thread. */
function alone(bytes: Uint8Array): Uint8Array {
  return bytes.buffer.byteLength - bytes.byteLength < 2048 ? bytes : new Uint8Array(bytes)
}
