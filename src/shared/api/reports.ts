import { z } from 'zod'
import type { Catalogue } from '../reports/catalogue'
import type { LinkHealth } from '../reports/link-health'
import type { Behind, MarkupErrors, Statistics } from '../reports/statistics'
import type { Directory } from '../reports/subjects'
import { call } from './call'

/** Null for the whole crawl. */
const part = z.object({ site: z.string().max(10_000).nullable() })
/** `bodies`: also what needs every stored page to be read again. */
const survey = part.extend({ bodies: z.boolean() })
const limit = z.number().int().positive()

export const reportsJobs = {
  'reports.statistics': call(survey).returns<{ statistics: Statistics; behind: Behind }>(),
  /** `all` lifts the limit on how many pages are checked. */
  'reports.markup': call(part.extend({ all: z.boolean() })).returns<{ errors: MarkupErrors; behind: Behind }>(),
  /** `limit` holds for the findings of each kind, and for the referrers of each finding. */
  'reports.links': call(survey.extend({ limit: limit.optional() })).returns<LinkHealth>(),
  'reports.catalogue': call(part.extend({ limit })).returns<Catalogue>(),
  /** `code` is null for words alone. Without it, the most used code names the subjects. */
  'reports.subjects': call(part.extend({ code: z.string().max(1000).nullish() })).returns<Directory>(),
  /** Streams the whole catalogue, which may not fit in memory. */
  'reports.writeCatalogue': call(part.extend({ json: z.boolean(), output: z.string() })).returns<void>(),
}
