// A study's figures, period by period.
import { z } from 'zod'
import { count } from './format'
import { PERIOD_UNITS, periodSchema } from './period'
import { oneOf } from './settings'

export const timelineSchema = z
  .object({
    /** By default the year. */
    every: oneOf(PERIOD_UNITS),
    /** By when pages were captured, which is the default, or by the date that they give for themselves. */
    by: oneOf(['captured', 'published']),
    /** Counts the pages that match this expression. */
    match: z.string().trim().min(1, { error: 'must not be empty' }),
    /** Gives the E-I index of this code of sites. */
    code: z.string().min(1, { error: 'must not be empty' }),
    /** Only the time within this period. */
    at: periodSchema,
  })
  .partial()
export type TimelineRequest = z.output<typeof timelineSchema>

export interface TimelineRow {
  period: string
  pages: number
  /** Those that were observed. */
  sites: number
  edges: number
  /** Since the row before. Null in the first row, and by date of publication. */
  newEdges: number | null
  lostEdges: number | null
  /** Sites that are `in`, or that another period observed, of which this one has no page. Null by date of publication. */
  notObserved: number | null
  /** Null without edges. */
  modularity: number | null
  /** That of random networks with the same degrees. A sparser period has more of it. */
  modularityByChance: number | null
  matching?: number
  /** From 0 to 1, of the period's pages. */
  matchingShare?: number | null
  ei?: number | null
}

export interface Timeline {
  rows: TimelineRow[]
  warnings: string[]
}

const COLUMNS = [
  'period',
  'pages',
  'sites',
  'edges',
  'newEdges',
  'lostEdges',
  'notObserved',
  'modularity',
  'modularityByChance',
] as const

export function timelineColumns({ match, code }: Pick<TimelineRequest, 'match' | 'code'>): (keyof TimelineRow)[] {
  return [...COLUMNS, ...(match ? (['matching', 'matchingShare'] as const) : []), ...(code ? (['ei'] as const) : [])]
}

export const TIMELINE_NAMES: Record<keyof TimelineRow, string> = {
  period: 'Period',
  pages: 'Pages',
  sites: 'Sites observed',
  edges: 'Edges',
  newEdges: 'New edges',
  lostEdges: 'Lost edges',
  notObserved: 'Not observed',
  modularity: 'Modularity',
  modularityByChance: 'By chance',
  matching: 'Matching pages',
  matchingShare: 'Share',
  ei: 'E-I index',
}

export function showTimelineValue(column: keyof TimelineRow, value: string | number | null | undefined): string {
  if (typeof value !== 'number') return value ?? '–'
  if (column === 'matchingShare') return `${Number((100 * value).toFixed(1))}%`
  return column.startsWith('modularity') || column === 'ei' ? value.toFixed(2).replace('-', '−') : count(value)
}
