import { listingSchema, type ListingOptions, type ListingRequest } from '../../shared/api/changes'
import type { ChangeSummary, ListedChange } from '../../shared/changes'
import { checked, job, warn, type Control } from './control'

export type DiffOptions = Control & ListingOptions
export type WriteDiffOptions = DiffOptions & Pick<ListingRequest, 'output' | 'format'>

/** What is new, gone, moved and changed between two crawls. */
export async function diff(
  earlier: string,
  later: string,
  options: DiffOptions = {},
): Promise<{ summary: ChangeSummary; changes: ListedChange[] }> {
  const given = checked(listingSchema.pick({ all: true, text: true }).shape, options)
  const found = await job('changes.list', { ...given, path: earlier }, options, later)
  warnIfSwapped(found.summary, earlier, options)
  return found
}

/** The same, streamed to a file, or to standard output for `-`. */
export async function writeDiff(earlier: string, later: string, options: WriteDiffOptions): Promise<ChangeSummary> {
  const given = checked(listingSchema.omit({ path: true }).shape, options)
  const summary = await job('changes.write', { ...given, path: earlier }, options, later)
  warnIfSwapped(summary, earlier, options)
  return summary
}

function warnIfSwapped({ earlierAt, laterAt }: ChangeSummary, earlier: string, control: Control): void {
  if ((earlierAt ?? 0) > (laterAt ?? Infinity)) warn(control, `Note that ${earlier} is the more recent crawl.`)
}
