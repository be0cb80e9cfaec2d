import type { Handlers } from '../../../shared/api/call'
import type { fileJobs } from '../../../shared/api/jobs'
import type { Job } from '../../../shared/job'
import { withReader } from '../../store/reader'

export default {
  'file.inspect': (job) => withReader(job.file, ({ warning }) => (warning ? [warning] : [])),
} satisfies Handlers<typeof fileJobs, Job>
