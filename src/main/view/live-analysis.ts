// Keeps an analysis up with a running crawl and with the query, without ever blocking its thread for long.
import { setImmediate as breathe } from 'node:timers/promises'
import { lensOf } from '../../shared/lens'
import type { Scoring } from '../../shared/scoring'
import type { Analysis } from '../analysis/analysis'
import type { Work } from '../score/hyperinfo/work'

const SLICE_MS = 25
/** After following the crawl, it rests this many times as long as that took, so that the crawl keeps the processor. */
const REST = { times: 3, leastMs: 250, usualMs: 1000 }
/** A graph this large is shown before its first scores are ready. */
const SHOW_UNSCORED = 5000
/** The same for another period. A smaller one is scored too quickly to be worth drawing twice. */
const SHOW_PERIOD_UNSCORED = 50_000
/** Time for a request that waited for the loading to arrive. */
const FIRST_SCENE_MS = 50

/** Other threads that take slices of a scoring. */
export interface Help {
  /** Resolves once they have ended: false if one crashed, and so may have left a slice undone. */
  isWhole: Promise<boolean>
  stop(): void
}

export interface LiveHooks {
  startHelp(work: Work): Help
  onChange(): void
  onBusy(busy: boolean): void
  onError(error: unknown): void
}

export class LiveAnalysis {
  version = 0
  private changed: Set<number> | null = null
  private isTouched = false
  private working = false
  private trustsHelp = true
  private rest: NodeJS.Timeout | undefined

  constructor(
    readonly analysis: Analysis,
    private scoring: Scoring,
    private readonly hooks: LiveHooks,
  ) {
    if (analysis.graph.size < SHOW_UNSCORED) analysis.score(scoring)
    // The first scene is asked for at once, and goes before the scores.
    else this.rest = setTimeout(() => this.hurry(), FIRST_SCENE_MS)
  }

  noteCommit(ids: readonly number[]): void {
    this.changed ??= new Set()
    for (const id of ids) this.changed.add(id)
    if (!this.rest) void this.work()
  }

  setScoring(scoring: Scoring): void {
    this.scoring = scoring
    this.hurry()
  }

  /** Tells of a change that needs no new scores. Those that come together are told as one. */
  touch(): void {
    if (this.isTouched) return
    this.isTouched = true
    setImmediate(() => {
      this.isTouched = false
      try {
        this.announce()
      } catch (error) {
        this.hooks.onError(error)
      }
    })
  }

  /** Ends a rest, as when the crawl has stopped or the researcher waits. */
  hurry(): void {
    clearTimeout(this.rest)
    this.rest = undefined
    void this.work()
  }

  /** A larger picture takes the window longer to paint, so it changes less often. */
  private get leastRest(): number {
    return Math.min(REST.usualMs, REST.leastMs + this.analysis.graph.size / 4)
  }

  private get isRescoring(): boolean {
    return this.analysis.scores?.scoring !== this.scoring
  }

  private announce(): void {
    this.version++
    this.hooks.onChange()
  }

  private async work(): Promise<void> {
    if (this.working || !(this.changed || this.isRescoring)) return
    this.working = true
    const start = performance.now()
    const busy = this.isRescoring
    try {
      if (busy) this.hooks.onBusy(true)
      const { graph } = this.analysis
      const { siteNames } = graph
      const hasMoved = this.changed !== null && this.analysis.update(this.changed)
      this.changed = null
      // New definitions of sites show at once, and the scores follow.
      const isRedefined = siteNames !== graph.siteNames
      if (isRedefined) {
        this.announce()
        this.hooks.onBusy(true)
      }
      // Only a researcher who waits gets the other cores; otherwise they are the crawl's.
      do this.followLens(hasMoved)
      while ((hasMoved || this.isRescoring) && !(await this.score(this.scoring, isRedefined || this.isRescoring)))
      this.announce()
      this.rest = setTimeout(() => this.hurry(), Math.max(this.leastRest, REST.times * (performance.now() - start)))
    } catch (error) {
      this.hooks.onError(error)
    } finally {
      this.hooks.onBusy(false)
      this.working = false
    }
  }

  /** The links that count leave the scores as they are. A large graph's new period is shown before its scores. */
  private followLens(isStale: boolean): void {
    const { analysis, scoring } = this
    const isOtherPeriod = analysis.setLens(lensOf(scoring))
    if (isOtherPeriod && analysis.graph.size >= SHOW_PERIOD_UNSCORED) this.announce()
    const { scores } = analysis
    if (isStale || !scores || scores.scoring === scoring) return
    const shaping = ({ query, fIn, fOut, k, skipMenus }: Scoring): string => [fIn, fOut, k, skipMenus, query].join()
    if (shaping(scores.scoring) === shaping(scoring)) analysis.scores = { ...scores, scoring }
  }

  /** False if it must be done again: a newer query came meanwhile, or a helper crashed. */
  private async score(scoring: Scoring, withHelp: boolean): Promise<boolean> {
    const scores = this.analysis.beginScores(scoring)
    const help = withHelp && this.trustsHelp ? this.hooks.startHelp(scores.search.work) : null
    try {
      let due = performance.now() + SLICE_MS
      for (const _ of scores.search.scoreAll()) {
        if (performance.now() < due) continue
        await breathe()
        if (scoring !== this.scoring) return false
        due = performance.now() + SLICE_MS
      }
      if (help && !(this.trustsHelp = await help.isWhole)) return false
      if (scoring !== this.scoring) return false
      this.analysis.scores = scores
      return true
    } finally {
      help?.stop()
    }
  }
}
