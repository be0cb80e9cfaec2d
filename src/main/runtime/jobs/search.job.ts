import type { Handlers } from '../../../shared/api/call'
import type { searchJobs } from '../../../shared/api/ranking'
import { evaluateResults, evaluateSearch } from '../../search/evaluate'
import { readJudgementsFile } from '../../search/judgements'
import { withRanker } from '../../search/ranker'
import { search } from '../../search/search'
import { readTopicsFile } from '../../search/topics'
import type { Job } from '../../../shared/job'

export default {
  'search.run': (job, request) => withRanker(job, (ranker) => search(ranker, request)),

  async 'search.evaluate'(job, { paths: [qrels, topicsFile] }) {
    const judgements = await readJudgementsFile(qrels!)
    const topics = topicsFile === undefined ? null : await readTopicsFile(topicsFile)
    return withRanker(job, (ranker) =>
      topics ? evaluateSearch(ranker, topics, judgements) : evaluateResults(ranker, judgements),
    )
  },
} satisfies Handlers<typeof searchJobs, Job>
