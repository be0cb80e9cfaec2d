import { listingSchema, type ListingRequest } from '../../shared/api/archives'
import type { ChangeSummary } from '../../shared/changes'
import { checked, job, warn, type Control } from './control'

/** With `output`, every change is listed there. */
export type DiffOptions = Control & Partial<Omit<ListingRequest, 'path'>>

/** What is new, gone, moved and changed between two crawls. */
export async function diff(earlier: string, later: string, options: DiffOptions = {}): Promise<ChangeSummary> {
  const { output, format = 'text', ...rest } = checked(listingSchema.omit({ path: true }).partial().shape, options)
  const summary = await (output
    ? job('changes.list', { ...rest, path: earlier, output, format }, options, later)
    : job('changes.summary', { path: earlier }, options, later))
  if ((summary.earlierAt ?? 0) > (summary.laterAt ?? Infinity)) {
    warn(options, `Note that ${earlier} is the more recent crawl.`)
  }
  return summary
}
