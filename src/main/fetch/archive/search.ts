// The search for one address's capture within a period. An archive only ever offers the capture nearest to a time.
import type { Span } from '../../../shared/period'
import type { Reply } from '../fetcher'
import type { Lookup } from './addresses'

const SECOND = 1000
const AFTERWARDS = [60 * SECOND, 86_400 * SECOND]
/** The archive's redirects can go on for ever without repeating themselves. */
const MOST_LOOKUPS = 12

export class Search {
  lookup: Lookup
  /** How often in a row the archive has failed on this lookup. */
  errors = 0
  /** After errors another address is asked for, to learn whether the archive fails on all. */
  test: 'none' | 'due' | 'passed' = 'none'
  /** The answer if no better capture turns up. */
  fallback: Reply | null = null
  private readonly tried: Lookup[] = []
  private otherTimes: number[] | undefined

  /** If the period has any capture, the one nearest to its middle lies within it. */
  constructor(
    readonly url: string,
    private readonly span: Span,
  ) {
    this.lookup = { url, time: Number.isFinite(span.from) ? (span.from + span.to) / 2 : span.to }
  }

  covers(time: number): boolean {
    return time >= this.span.from && time < this.span.to
  }

  /** False if that would go round in a circle. */
  goTo(next: Lookup): boolean {
    this.tried.push(this.lookup)
    const isTried = this.tried.some(({ url, time }) => url === next.url && Math.abs(time - next.time) < SECOND)
    if (isTried || this.tried.length >= MOST_LOOKUPS) return false
    this.lookup = next
    this.errors = 0
    this.test = 'none'
    return true
  }

  /** After a capture that is of no use: a better one often follows at once. False when no time is left to try. */
  tryAnotherTime(useless: number): boolean {
    const { from, to } = this.span
    this.otherTimes ??= [...AFTERWARDS.map((gap) => useless + gap), to - SECOND, from].filter(
      (time) => Number.isFinite(time) && this.covers(time),
    )
    const time = this.otherTimes.shift()
    return time !== undefined && (this.goTo({ url: this.url, time }) || this.tryAnotherTime(useless))
  }
}
