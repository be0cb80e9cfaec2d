import type { z } from 'zod'
import { listingSchema, writingSchema, type Differences, type Sides } from '../../shared/api/changes'
import type { ChangeSummary } from '../../shared/changes'
import { periodSchema } from '../../shared/period'
import type { SiteSummary } from '../../shared/site-changes'
import { checked, job, warn, type Control } from './control'

/** `at` stands for the period of two files that `from` and `to` leave open, and within one file for `to`. */
type WithoutPath<Schema> = Omit<z.input<Schema>, 'path'> & { at?: string | number }

export type DiffOptions = Control & WithoutPath<typeof listingSchema>
export type WriteDiffOptions = Control & WithoutPath<typeof writingSchema>

const at = periodSchema.optional()

/** What differs between two crawl files, by page and by site. */
export async function diff(earlier: string | null, later: string, options: DiffOptions = {}): Promise<Differences> {
  const given = checked({ ...listingSchema.omit({ path: true }).shape, at }, options)
  const found = await job('changes.list', { ...given, ...sidesOf(earlier, given) }, options, later)
  warnIfSwapped(found.summary, earlier ?? given.from, options)
  return found
}

/** The same between two periods of one study: `from` and `to`, or else its last two. */
export function compare(file: string, options: DiffOptions = {}): Promise<Differences> {
  return diff(null, file, options)
}

/** Either, streamed to a file, or to standard output for `-`. */
export async function writeDiff(
  earlier: string | null,
  later: string,
  options: WriteDiffOptions,
): Promise<{ pages: ChangeSummary; sites: SiteSummary }> {
  const given = checked({ ...writingSchema.omit({ path: true }).shape, at }, options)
  const summaries = await job('changes.write', { ...given, ...sidesOf(earlier, given) }, options, later)
  warnIfSwapped(summaries.pages, earlier ?? given.from, options)
  return summaries
}

/** The file that this one is a later visit of, if it is still in its place. */
export function earlierVisit(file: string): Promise<string | null> {
  return job('changes.earlier', undefined, {}, file)
}

function sidesOf(earlier: string | null, given: Sides & { at?: string }): Sides {
  const to = given.to ?? given.at
  return earlier ? { path: earlier, from: given.from ?? given.at, to } : { to }
}

function warnIfSwapped({ earlierAt, laterAt }: ChangeSummary, earlier: string | undefined, control: Control): void {
  if ((earlierAt ?? 0) > (laterAt ?? Infinity)) warn(control, `Note that ${earlier} is the more recent of the two.`)
}
