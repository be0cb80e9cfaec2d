// An open crawl that can be steered. Its file is locked against other writers until `close`.
import type { ArgsOf, ResultOf } from '../../shared/api/call'
import type { steeringCalls } from '../../shared/api/steering'
import { InputError } from '../../shared/errors'
import type { Scoring } from '../../shared/scoring'
import { sourceProblem } from '../../shared/settings'
import type { CrawlStatus } from '../../shared/status'
import type { NewCrawl } from '../crawl/new-crawl'
import { archivedSeedProblem } from '../crawl/rules/archived-seeds'
import type { CrawlEvent, Opening } from './messages'
import { Thread } from './thread'
import type { CrawlThread } from './threads/crawl'

type Steering = typeof steeringCalls

/** What these give is in no file, so they are made again when a thread has crashed. */
const REPEATED = new Set(['crawl.addLogins', 'crawl.addCookies', 'crawl.setScript', 'crawl.setQueue'])
const LIMITS = { maxYoungGenerationSizeMb: 24 }

export class Crawl {
  status!: CrawlStatus
  scoring!: Scoring
  private thread!: Thread<CrawlThread, CrawlEvent>
  private readonly listeners = new Set<(event: CrawlEvent) => void>()
  private closing: Promise<void> | undefined
  private reviving: Promise<void> | undefined
  private brake!: Opening['brake']
  private unansweredHalts = 0
  private readonly given: [name: keyof Steering, args: unknown][] = []

  private constructor(readonly path: string) {}

  /** The new crawl is paused until `crawl.resume`. */
  static async create(path: string, fresh: NewCrawl): Promise<Crawl> {
    if (!fresh.seeds.length) throw new InputError('There is no address to start from.')
    const ofSeeds = fresh.seeds.map(({ url }) => archivedSeedProblem(url, fresh.settings))
    const problem = sourceProblem(fresh.settings) ?? (ofSeeds.every(Boolean) && ofSeeds[0])
    if (problem) throw new InputError(problem)
    if (fresh.settings.order === 'best' && !fresh.settings.follow && !fresh.scoring.query.trim()) {
      throw new InputError('Best-first order needs a query.')
    }
    return new Crawl(path).start(fresh)
  }

  static open(path: string): Promise<Crawl> {
    return new Crawl(path).start()
  }

  /** Returns the function that ends the listening. */
  listen(listener: (event: CrawlEvent) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  async call<Name extends keyof Steering>(name: Name, args: ArgsOf<Steering[Name]>): Promise<ResultOf<Steering[Name]>> {
    await this.revive()
    const isHalt = name === 'crawl.pause' || name === 'crawl.stop'
    const result = await (isHalt ? this.halt(name) : this.thread.call('steer', name, args))
    if (REPEATED.has(name)) this.given.push([name, args])
    return result as ResultOf<Steering[Name]>
  }

  async setScoring(scoring: Scoring): Promise<void> {
    this.scoring = scoring
    await this.revive()
    await this.thread.call('setScoring', scoring)
  }

  /** Crawls until nothing is left to do, or until the signal is aborted. */
  async run(signal: AbortSignal): Promise<CrawlStatus> {
    if (signal.aborted) return this.status
    await this.call('crawl.resume', undefined)
    const { promise, resolve } = Promise.withResolvers<void>()
    const check = (): void => void ((signal.aborted || this.status.phase !== 'running') && resolve())
    const stopListening = this.listen(check)
    signal.addEventListener('abort', check)
    check()
    await promise
    stopListening()
    signal.removeEventListener('abort', check)
    return this.status
  }

  close(): Promise<void> {
    const { thread } = this
    const closed = (): Promise<void> => (thread.isAlive ? thread.call('close') : Promise.resolve())
    return (this.closing ??= closed().finally(() => thread.terminate()))
  }

  /** After a crash the file is still the truth, so a new thread goes on from it. */
  private async revive(): Promise<void> {
    if (!this.thread.isAlive && !this.closing) {
      this.reviving ??= this.start()
        .then(async () => {
          for (const [name, args] of this.given) await this.thread.call('steer', name, args)
        })
        .finally(() => (this.reviving = undefined))
    }
    await this.reviving
  }

  /** The thread may be waiting for the disk, so a pause or a stop holds, and is shown, before its message is read. */
  private halt(name: 'crawl.pause' | 'crawl.stop'): Promise<unknown> {
    Atomics.add(this.brake, 0, 1)
    const phase = name === 'crawl.stop' ? 'stopped' : 'paused'
    if (this.status.phase === 'running' || (phase === 'stopped' && this.status.phase === 'paused')) {
      this.tell({ type: 'status', status: { ...this.status, phase, notice: null } })
    }
    this.unansweredHalts++
    return this.thread.call('steer', name, undefined).finally(() => this.unansweredHalts--)
  }

  private async start(fresh?: NewCrawl): Promise<this> {
    const onCrash = ({ message: text }: Error): void =>
      this.status &&
      this.tell({ type: 'status', status: { ...this.status, phase: 'paused', notice: { text, isFault: true } } })
    this.thread = new Thread<CrawlThread, CrawlEvent>(
      'crawl',
      { resourceLimits: LIMITS },
      (event) => this.tell(event),
      onCrash,
    )
    if (fresh?.script) this.given.push(['crawl.setScript', { path: fresh.script }])
    this.brake = new Int32Array(new SharedArrayBuffer(4))
    try {
      this.scoring = await this.thread.call('open', { path: this.path, fresh, brake: this.brake })
      return this
    } catch (error) {
      await this.thread.terminate()
      throw error
    }
  }

  private tell(event: CrawlEvent): void {
    if (event.type === 'status') {
      if (this.unansweredHalts && event.status.phase === 'running') return
      const { period } = event.status
      if (period && this.status && period !== this.status.period) this.scoring = { ...this.scoring, at: period }
      this.status = event.status
    }
    for (const listener of this.listeners) listener(event)
  }
}
