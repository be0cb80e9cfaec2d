import type { Handlers } from '../../../shared/api/call'
import type { fileJobs } from '../../../shared/api/jobs'
import { count } from '../../../shared/format'
import type { Job } from '../../../shared/job'
import { withReader } from '../../store/reader'
import { outdatedPages } from '../../store/update'

/** Fewer are read again in about a second. */
const WORTH_UPDATING = 1000

export default {
  'file.inspect': (job) =>
    withReader(job.file, (reader) => {
      const { length } = outdatedPages(reader)
      const slow = `${job.file} is from an earlier release, so its ${count(length)} pages are read again each time. “orbweaver update” does that once.`
      return [reader.warning ?? [], length >= WORTH_UPDATING ? slow : []].flat()
    }),
} satisfies Handlers<typeof fileJobs, Job>
