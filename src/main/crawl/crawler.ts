// A crawl file and the commands that steer it. The robot is built only when needed, so a file opens at once.
import type { CorpusEdit, EditResult } from '../../shared/corpus'
import { InputError, messageOf } from '../../shared/errors'
import type { StateCounts } from '../../shared/model'
import type { Scoring } from '../../shared/scoring'
import type { SaveLearnt } from '../../shared/learning'
import type { Seed } from '../../shared/seeds'
import { leavesSeeds, type Settings } from '../../shared/settings'
import type { CrawlStatus, LogEntry, Notice, Phase } from '../../shared/status'
import { codeSeeds, editCorpus, setPredictions } from '../corpus/edit'
import { hostOf, originOf } from '../graph/url'
import { serveSample, type SampleServer } from '../sample'
import { copyCorpus } from '../store/corpus'
import { explainStoreError } from '../store/errors'
import { withReader } from '../store/reader'
import type { Meta } from '../store/records'
import { saveLearnt } from '../store/search-learnt'
import type { CrawlWriter } from '../store/writer'
import { Baseline } from './baseline'
import type { CrawlContext } from './context'
import { isLocalHost } from '../fetch/http/addresses'
import { FLAG, QUEUED } from './nodes'
import type { Robot } from './robot'
import { hostStatuses, storedStatus } from './status'

/** A crash loses at most this much work, and what was in flight. */
const COMMIT_MS = 150
const PACE: readonly string[] = ['delay', 'perHost', 'concurrency', 'timeout', 'retries', 'maxBytes', 'contact']

export interface CrawlerOptions extends Pick<CrawlContext, 'parsers' | 'resolve' | 'now' | 'isPauseDue'> {
  onCommit(changed: number[]): void
  onStatus(status: CrawlStatus): void
  onLog(entries: LogEntry[]): void
}

export class Crawler {
  private robot: Robot | null = null
  /** The robot's code is most of the thread's, and a crawl that is only looked at never needs it. */
  private loading: Promise<unknown> | undefined
  private RobotClass!: typeof Robot
  private phase: Phase
  private notice: Notice | null = null
  private settings: Settings
  private query: string
  private hasPublicSeed = false
  private storedCounts: StateCounts | null = null
  private readonly logins = new Map<string, string>()
  private readonly ports = new Map<string, number>()
  private sample: SampleServer | undefined
  private baseline: Baseline | undefined
  private log: LogEntry[] = []
  private ticks = 0
  private readonly ticker = setInterval(() => this.flush(), COMMIT_MS)

  constructor(
    private readonly writer: CrawlWriter,
    private readonly options: CrawlerOptions,
  ) {
    this.phase = writer.meta('phase') ?? 'paused'
    this.settings = writer.settings()
    this.query = writer.scoring().query
    this.noteSeeds(writer.seeds())
  }

  /** Runs a command, and stores and reports its result at once. Commands run in the order in which they came. */
  async command<Result>(action: (crawler: this) => Result, { needsRobot = true } = {}): Promise<Awaited<Result>> {
    if (needsRobot) this.loading ??= import('./robot').then((loaded) => (this.RobotClass = loaded.Robot))
    try {
      await this.loading
      const result = await action(this)
      this.commit()
      this.report()
      return result
    } catch (error) {
      if (!(error instanceof InputError)) this.fail(error)
      throw explainStoreError(error, this.writer.path)
    }
  }

  async resume(): Promise<void> {
    this.requireQuery(this.settings)
    if (this.writer.meta('sample')) this.sample ??= await serveSample(this.ports)
    const robot = this.wakeRobot()
    this.enter('running')
    robot.start()
  }

  pause(): void {
    if (this.phase !== 'running') return
    this.robot?.pause()
    this.enter('paused')
  }

  /** Unlike a pause, this drops the requests in flight and closes the connections. */
  async stop(): Promise<void> {
    if (this.phase !== 'finished') this.enter('stopped')
    await this.dismissRobot(true)
  }

  configure(change: Partial<Settings>): void {
    const settings = { ...this.settings, ...change }
    if (change.order) this.requireQuery(settings)
    const differs = (key: string): boolean =>
      JSON.stringify(settings[key as keyof Settings]) !== JSON.stringify(this.settings[key as keyof Settings])
    const replan = Object.keys(change).some((key) => !PACE.includes(key) && differs(key))
    this.settings = settings
    this.writer.setMeta('settings', settings)
    if (replan) this.replan()
    else this.robot?.repace()
  }

  setScoring(scoring: Scoring): void {
    this.writer.setMeta('scoring', scoring)
    if (scoring.query === this.query || !(scoring.query.trim() || this.settings.order !== 'best')) return
    this.query = scoring.query
    if (this.settings.order === 'best') this.robot?.replan()
  }

  setMeta<Key extends keyof Meta>(key: Key, value: Meta[Key]): void {
    this.writer.setMeta(key, value)
  }

  /** Conditional requests are made against this earlier crawl. */
  compareWith(path: string): void {
    withReader(path, (earlier) => copyCorpus(earlier, this.writer))
    this.baseline = new Baseline(path)
  }

  addLogins(seeds: readonly Seed[]): void {
    for (const { url, login } of seeds) if (login) this.logins.set(originOf(url), login)
  }

  /** A seed that failed before gets another try, since it may now come with a password. */
  addSeeds(seeds: readonly Seed[]): void {
    const { nodes } = this.wakeRobot().weave
    this.addLogins(seeds)
    this.noteSeeds(seeds)
    for (const { url, bare } of seeds) this.writer.addSeed(nodes.intern(url), bare)
    codeSeeds(this.writer, seeds, this.options.now())
    const unlocked = new Set(seeds.flatMap((seed) => (seed.login ? originOf(seed.url) : [])))
    const ids = new Set(seeds.map((seed) => nodes.find(seed.url)))
    this.reopen((id) => ids.has(id) || unlocked.has(originOf(nodes.url(id))))
  }

  retryFailures(): number {
    return this.reopen(() => true)
  }

  /** Requests these nodes next, whatever the scope, depth and page limits. robots.txt still holds. */
  fetchNow(ids: readonly number[]): void {
    const requested = new Set([...(this.writer.meta('requested') ?? []), ...ids])
    this.writer.setMeta('requested', [...requested])
    this.replan()
  }

  editCorpus(edit: CorpusEdit): EditResult {
    const result = editCorpus(this.writer, edit, this.options.now())
    if (result.replan) this.replan()
    this.writer.noteChange()
    return result
  }

  saveLearnt({ learnt, predictions }: SaveLearnt): void {
    saveLearnt(this.writer, learnt)
    setPredictions(this.writer, learnt.name, predictions)
    this.writer.noteChange()
  }

  setExclusions(exclusions: string[]): void {
    this.writer.setMeta('exclusions', exclusions)
    this.replan()
  }

  allowHole(id: number): void {
    const { holes, nodes } = this.wakeRobot().weave
    for (const node of holes.findings.allow(id)) if (nodes.state(node) === 'redirect') nodes.decide(node, QUEUED, 0)
    this.replan()
  }

  status(): CrawlStatus {
    const { writer, settings, robot, phase, notice } = this
    const counts = robot?.weave.nodes.counts ?? (this.storedCounts ??= writer.stateCounts())
    return {
      ...storedStatus(writer, counts),
      ...hostStatuses(robot?.weave.frontier.hosts.values() ?? [], settings, this.options.now()),
      phase,
      notice,
      settings,
      requests: robot?.requests.count ?? 0,
      reachesOut: this.hasPublicSeed || leavesSeeds(settings),
    }
  }

  /** Stores what has arrived. Only requests in flight are lost. */
  async close(): Promise<void> {
    await Promise.allSettled([this.loading])
    clearInterval(this.ticker)
    this.pause()
    await this.dismissRobot(true)
    this.flush()
    this.report()
    await this.sample?.close()
    this.baseline?.close()
    this.writer.close()
  }

  private requireQuery({ order }: Settings): void {
    if (order === 'best' && !this.query.trim()) throw new InputError('Best-first order needs a query.')
  }

  private noteSeeds(seeds: readonly { url: string }[]): void {
    this.hasPublicSeed ||= seeds.some(({ url }) => !isLocalHost(hostOf(url)))
  }

  private reopen(isWanted: (id: number) => boolean): number {
    const robot = this.wakeRobot()
    const { nodes } = robot.weave
    let reopened = 0
    for (let id = 0; id < nodes.size; id++) {
      const passing =
        nodes.state(id) === 'failed' || /^(?:robots-unreadable|no-host|size|private)/.test(nodes.causes[id] ?? '')
      if (!passing || nodes.has(id, FLAG.busy) || !isWanted(id)) continue
      nodes.decide(id, QUEUED, 0)
      reopened++
    }
    if (reopened) robot.forgetRobots()
    this.replan()
    return reopened
  }

  private replan(): void {
    if (this.robot) this.robot.replan()
    else this.wakeRobot()
    if (this.phase === 'finished' && this.robot!.weave.nodes.counts.queued) this.enter('paused')
  }

  private wakeRobot(): Robot {
    if (this.robot) return this.robot
    const { writer, options, logins, ports, baseline } = this
    const context: CrawlContext = {
      ...options,
      writer,
      logins,
      ports,
      baseline,
      settings: () => this.settings,
      query: () => this.query,
      log: (level, text, node) => void this.log.push({ at: options.now(), level, text, node }),
    }
    const robot: Robot = new this.RobotClass(context, {
      onIdle: (notice, blocked) => {
        this.enter(blocked ? 'paused' : 'finished', notice)
        this.flush()
        this.report()
      },
      onFault: (error) => robot === this.robot && this.fail(error),
    })
    this.robot = robot
    robot.replan()
    return robot
  }

  private async dismissRobot(keep: boolean): Promise<void> {
    const { robot } = this
    if (!keep) this.robot = null
    await robot?.close(keep)
    if (this.robot === robot) this.robot = null
    this.storedCounts = null
  }

  private enter(phase: Phase, notice: Notice | null = null): void {
    this.phase = phase
    this.notice = notice
    this.log.push({ at: this.options.now(), level: 'info', text: notice?.text ?? `The crawl is ${phase}` })
    this.writer.setMeta('phase', phase === 'running' ? 'paused' : phase)
  }

  private commit(): boolean {
    const changed = this.writer.commit()
    if (changed) this.options.onCommit(changed)
    return changed !== null
  }

  private flush(): void {
    try {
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

  /** The robot may be ahead of the file now, so it goes; resuming builds a new one from what was stored. */
  private fail(error: unknown): void {
    this.storedCounts = null
    void this.dismissRobot(false)
    this.writer.rollback()
    this.phase = 'paused'
    this.notice = { text: messageOf(explainStoreError(error, this.writer.path)), isFault: true }
    this.report()
  }
}
