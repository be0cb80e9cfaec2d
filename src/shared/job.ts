import type { Scoring } from './scoring'

/** What a piece of long work is given, whether the window or the command line started it. */
export interface Job {
  /** The crawl that it is about; '' if none is open. */
  file: string
  /** What differs from the scoring stored in that crawl. */
  scoring: Partial<Scoring>
  signal: AbortSignal
  /** Cheap enough to call for every page. Throws once the job is cancelled, so a busy loop ends too. */
  progress(done: number, total: number, text: string): void
}
