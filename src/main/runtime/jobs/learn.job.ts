import type { learnJobs } from '../../../shared/api/answers'
import type { Handlers } from '../../../shared/api/call'
import type { Job } from '../../../shared/job'
import { deliver } from '../../text/deliver'
import { codedExamples, learn, tabledExamples } from '../../ranking/learn'
import { withRanker } from '../../ranking/ranker'

export default {
  'learn.run': (job, { name, path, output }) =>
    withRanker(job, async (ranker) => {
      const learning = learn(
        ranker,
        path === undefined ? codedExamples(ranker, name) : await tabledExamples(ranker, path, name),
      )
      if (output !== undefined)
        await deliver(learning.rows, ['url', 'label', 'confidence', 'predicted', 'words'], output)
      return learning
    }),
} satisfies Handlers<typeof learnJobs, Job>
