// Statistics and link health together, for the exports, with one pass over the stored pages.
import type { LinkHealth } from '../../shared/reports/link-health'
import type { Statistics } from '../../shared/reports/statistics'
import { LinkSurvey } from './link-health'
import { bytesOf, pagesOf, readPages, type PageReader, type Selection } from './selection'
import { StatisticsSurvey } from './statistics'
import { checkMarkup } from './statistics/markup-errors'

/** Which of the costly measures an export holds. */
export interface Holds {
  /** Those that read every stored page again. */
  bodyMeasures: boolean
  markupErrors: boolean
}

/** Up to these sizes each takes about a second. Size decides, not time, so that an export is repeatable. */
const SMALL: Record<keyof Holds, { pages: number; bytes: number }> = {
  bodyMeasures: { pages: 1000, bytes: 3e6 },
  markupErrors: { pages: 100, bytes: 200e3 },
}

export function affordable(selection: Selection, full = false): Holds {
  const pages = pagesOf(selection)
  const fits = ({ pages: most, bytes }: (typeof SMALL)[keyof Holds]): boolean =>
    full || (pages.length <= most && pages.reduce((sum, id) => sum + bytesOf(selection.analysis, id), 0) <= bytes)
  return { bodyMeasures: fits(SMALL.bodyMeasures), markupErrors: fits(SMALL.markupErrors) }
}

export interface Survey {
  statistics: Statistics
  links: LinkHealth
}

/** `limit` is as for a LinkSurvey, and `read` joins the pass over the pages. */
export async function survey(
  selection: Selection,
  { bodyMeasures, markupErrors }: Holds,
  { limit, read = () => {} }: { limit?: number; read?: PageReader } = {},
): Promise<Survey> {
  const counting = new StatisticsSurvey(selection, bodyMeasures)
  const links = new LinkSurvey(selection, bodyMeasures, limit)
  if (bodyMeasures) readPages(selection, counting.read, links.read, read)
  const { statistics } = counting.result()
  if (markupErrors) statistics.markupErrors = (await checkMarkup(selection)).errors
  return { statistics, links: links.result() }
}
