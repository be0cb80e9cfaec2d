import type { Handlers } from '../../../shared/api/call'
import type { scoreJobs } from '../../../shared/api/ranking'
import { scoreGraph } from '../../ranking/score-graph'
import type { Job } from '../../../shared/job'

export default {
  'score.graph': (job, { path, output }) => scoreGraph(job, path, output),
} satisfies Handlers<typeof scoreJobs, Job>
