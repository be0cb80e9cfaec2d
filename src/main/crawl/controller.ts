// A crawl file with its phase, settings and reports. The scheduler is built only when needed, so a file opens at once.
import { InputError, messageOf } from '../../shared/errors'
import type { StateCounts } from '../../shared/model'
import type { Scoring } from '../../shared/scoring'
import { leavesSeeds, type QueueAddress, type Settings } from '../../shared/settings'
import { isOffline, type CrawlStatus, type LogEntry, type Notice, type Phase } from '../../shared/status'
import type { CrawlEvent } from '../../shared/study'
import { logStudy } from '../corpus/study-log'
import { AddressGuard, isLocalHost } from '../fetch/http/addresses'
import { hostOf } from '../graph/url'
import type { SampleServer } from '../sample'
import { explainStoreError } from '../store/errors'
import { storedGoal } from '../store/search-learnt'
import type { CrawlWriter } from '../store/writer'
import type { Baseline } from './baseline'
import type { Aim, CrawlContext } from './context'
import { countMissed } from './missed'
import { limitNotice } from './notices'
import { requireOnline } from './periods'
import { RunInputs } from './run-inputs'
import type { Scheduler } from './scheduler'
import { liveStatus, storedPhase, storedStatus } from './status'

/** A crash loses at most this much work, and what was in flight. */
const COMMIT_MS = 150

export interface ControllerOptions extends Pick<CrawlContext, 'parsers' | 'machine' | 'now' | 'isPauseDue'> {
  onCommit(changed: number[]): void
  onStatus(status: CrawlStatus): void
  onLog(entries: LogEntry[]): void
}

export class Controller {
  readonly inputs = new RunInputs()
  readonly context: CrawlContext
  phase: Phase
  /** Said when the crawl next starts, by which time someone listens. */
  readonly warnings: string[] = []
  private scheduler: Scheduler | null = null
  /** Its code is most of the thread's, and a crawl that is only looked at never needs it. */
  private SchedulerClass: typeof Scheduler | undefined
  private lastCommand: Promise<unknown> = Promise.resolve()
  private notice: Notice | null = null
  private settings: Settings
  private query: string
  private aim: Aim = ''
  private hasPublicSeed = false
  private storedCounts: StateCounts | null = null
  private sample: SampleServer | undefined
  private readonly ports = new Map<string, number>()
  private log: LogEntry[] = []
  private ticks = 0
  private readonly ticker = setInterval(() => this.flush(), COMMIT_MS)

  constructor(
    readonly writer: CrawlWriter,
    private readonly options: ControllerOptions,
    private readonly baseline?: Baseline,
  ) {
    this.phase = writer.meta('phase') ? storedPhase(writer, (this.storedCounts = writer.stateCounts())) : 'paused'
    this.settings = writer.settings()
    this.query = writer.scoring().query
    this.noteSeeds()
    this.context = {
      ...options,
      writer,
      baseline,
      ports: this.ports,
      session: this.inputs.session,
      guard: new AddressGuard(writer.meta('ranges'), (ranges) => writer.setMeta('ranges', ranges)),
      script: () => this.inputs.script,
      workers: () => this.inputs.workers,
      settings: () => this.settings,
      query: () => this.query,
      aim: () => this.aim,
      log: (level, text, node) => void this.log.push({ at: options.now(), level, text, node }),
    }
  }

  /** Runs a command, and stores and reports its result at once. Commands run one by one, in the order they came. */
  command<Result>(action: () => Result, { needsScheduler = true } = {}): Promise<Awaited<Result>> {
    const run = async (): Promise<Awaited<Result>> => {
      try {
        if (needsScheduler) this.SchedulerClass ??= (await import('./scheduler')).Scheduler
        const result = await action()
        this.commit()
        this.report()
        return result
      } catch (error) {
        if (!(error instanceof InputError)) this.fail(error)
        throw explainStoreError(error, this.writer.path)
      }
    }
    return (this.lastCommand = this.lastCommand.then(run, run)) as Promise<Awaited<Result>>
  }

  async resume(): Promise<void> {
    // An import may ask shorteners, and nobody else.
    if (!this.settings.shortLinks) requireOnline(this.writer.origin())
    this.aim = this.aimOf(this.settings, true)
    if (this.writer.meta('sample')) this.sample ??= await (await import('../sample')).serveSample(this.ports)
    await this.inputs.connect(this.context)
    const scheduler = this.load()
    const script = this.writer.meta('script')
    if (script && !this.inputs.script)
      this.context.log('warning', `The script ${script.name} steered this crawl before, and is not given now`)
    for (const text of this.warnings.splice(0)) this.context.log('warning', text)
    this.enter('running')
    scheduler.start()
  }

  pause(): void {
    if (this.phase !== 'running') return
    this.scheduler?.pause()
    this.enter('paused')
  }

  /** Unlike a pause, this drops the requests in flight and closes the connections. */
  async stop(): Promise<void> {
    if (this.phase !== 'finished') this.enter('stopped')
    await this.unload(true)
  }

  setSettings(settings: Settings): void {
    this.aim = this.aimOf(settings, settings.order !== this.settings.order || settings.follow !== this.settings.follow)
    this.settings = settings
    this.writer.setMeta('settings', settings)
    this.scheduler?.repace()
  }

  setScoring(scoring: Scoring): void {
    this.writer.setMeta('scoring', scoring)
    const isAim = this.settings.order === 'best' && !this.settings.follow
    if (scoring.query === this.query || (isAim && !scoring.query.trim())) return
    this.query = scoring.query
    if (isAim) this.reaim()
  }

  /** Call when what best-first order follows may have changed. */
  reaim(): void {
    this.aim = this.aimOf(this.settings, false)
    if (this.settings.order === 'best') this.scheduler?.replan()
  }

  setQueue(queue: QueueAddress | null): Promise<void> {
    return this.restart(() => this.inputs.setQueue(queue, this.context))
  }

  /** The scheduler, built from the file if there is none. */
  load(): Scheduler {
    if (this.scheduler) return this.scheduler
    this.aim = this.aimOf(this.settings, false)
    const scheduler: Scheduler = new this.SchedulerClass!(this.context, {
      onEnd: ({ phase, notice }) => {
        this.enter(phase, notice)
        this.flush()
        this.report()
      },
      onFault: (error) => scheduler === this.scheduler && this.fail(error),
    })
    this.scheduler = scheduler
    scheduler.replan()
    return scheduler
  }

  /** Decides every open node anew. */
  replan(): void {
    this.scheduler?.replan()
    const { hasWork } = this.load()
    if (this.phase === (hasWork ? 'finished' : 'paused')) {
      this.phase = hasWork ? 'paused' : 'finished'
      this.writer.setMeta('phase', this.phase)
      this.notice = null
    }
    if (this.phase !== 'running') this.noteMissed()
    this.noteSeeds()
  }

  /** Makes a change that a scheduler cannot follow, and goes on with a new one. */
  async restart(change: () => unknown): Promise<void> {
    const wasRunning = this.phase === 'running'
    this.pause()
    await this.unload(true)
    await change()
    this.storedCounts = null
    if (wasRunning) await this.resume()
  }

  /** Enters it in the study record. */
  record(event: CrawlEvent): void {
    logStudy(this.writer, this.options.now(), event)
  }

  status(): CrawlStatus {
    const { writer, settings, scheduler, phase, inputs } = this
    const counts = scheduler?.recorder.nodes.counts ?? (this.storedCounts ??= writer.stateCounts())
    const live = scheduler && liveStatus(scheduler, settings, this.options.now())
    return {
      ...storedStatus(writer, counts),
      ...live,
      ...(inputs.script && { script: { name: inputs.script.name, isLoaded: true } }),
      phase,
      notice:
        phase === 'running'
          ? (live?.notice ?? null)
          : phase === 'finished'
            ? limitNotice(counts, settings)
            : this.notice,
      settings,
      workers: inputs.workerStatus,
      reachesOut: this.hasPublicSeed || leavesSeeds(settings),
    }
  }

  /** Stores what has arrived. Only requests in flight are lost. */
  async close(): Promise<void> {
    await Promise.allSettled([this.lastCommand])
    clearInterval(this.ticker)
    this.pause()
    await this.unload(true)
    this.flush()
    this.report()
    await Promise.all([this.sample?.close(), this.inputs.setScript(null)])
    this.baseline?.close()
    this.writer.close()
  }

  private aimOf({ order, follow }: Settings, isRequired: boolean): Aim {
    if (order !== 'best') return this.query
    if (follow) return storedGoal(this.writer, follow)
    if (isRequired && !this.query.trim()) throw new InputError('Best-first order needs a query.')
    return this.query
  }

  private noteSeeds(): void {
    this.hasPublicSeed ||= this.writer.seeds().some(({ url }) => !isLocalHost(hostOf(url)))
  }

  private noteMissed(): void {
    const { writer, scheduler, settings } = this
    if (scheduler && !isOffline(writer.origin()))
      writer.setMeta('missed', countMissed(writer, scheduler.recorder, settings))
  }

  private async unload(keep: boolean): Promise<void> {
    const { scheduler, inputs } = this
    if (!keep) this.scheduler = null
    // A page that waits for a worker might wait for ever.
    await Promise.all([scheduler?.close(keep && !inputs.workers), inputs.disconnect()])
    if (keep) scheduler?.recorder.nodes.flush()
    if (this.scheduler === scheduler) this.scheduler = null
    this.storedCounts = null
  }

  private enter(phase: Phase, notice: Notice | null = null): void {
    const { settings, writer } = this
    this.phase = phase
    this.notice = notice
    this.context.log('info', notice?.text ?? `The crawl is ${phase}`)
    writer.setMeta('phase', phase === 'running' ? 'paused' : phase)
    if (phase !== 'running') this.noteMissed()
    const { fetched } = this.scheduler?.recorder.nodes.counts ?? writer.stateCounts()
    this.record({ kind: 'run', phase, pages: fetched, settings })
  }

  /** Returns whether the graph has changed. */
  commit(): boolean {
    this.scheduler?.recorder.nodes.flush()
    const changed = this.writer.commit()
    if (changed) this.options.onCommit(changed)
    return changed !== null
  }

  private flush(): void {
    try {
      // The requests that were in flight at a pause may have been the last.
      const { phase, scheduler } = this
      if (phase === 'paused' && scheduler && !scheduler.recorder.nodes.counts.queued && !scheduler.hasWork) {
        this.enter('finished')
        this.report()
      }
      const changed = this.commit()
      // Each report repaints the window, so a running crawl makes one only with every second commit.
      if (this.phase === 'running' ? ++this.ticks % 2 === 0 : changed) this.report()
    } catch (error) {
      this.fail(error)
    }
  }

  private report(): void {
    if (this.log.length) this.options.onLog(this.log.splice(0))
    this.options.onStatus(this.status())
  }

  /** The scheduler may be ahead of the file now, so it goes; resuming builds a new one from what was stored. */
  private fail(error: unknown): void {
    this.storedCounts = null
    void this.unload(false)
    this.writer.rollback()
    this.phase = 'paused'
    this.notice = { text: messageOf(explainStoreError(error, this.writer.path)), isFault: true }
    this.report()
  }
}
