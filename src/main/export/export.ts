// What every export is given.
import type { ExportRequest } from '../../shared/formats'
import type { Job } from '../../shared/job'
import type { Scoring } from '../../shared/scoring'
import type { Analysis } from '../analysis/analysis'

export interface Export {
  job: Job
  /** Its `filter` also holds what `match` and `where` ask for. */
  request: ExportRequest
  /** Scored already. */
  analysis: Analysis
  scoring: Scoring
  /** The nodes to export, in order. For a graph of sites, all the nodes of `siteIds`. */
  ids: number[]
  /** For a graph of sites: those to export, by name. */
  siteIds: number[] | null
  warn(text: string): void
}

export type Writer = (source: Export) => Promise<void>
