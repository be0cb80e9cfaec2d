import type { Handlers } from '../../shared/api/call'
import type { searchJobs } from '../../shared/api/ranking'
import { evaluateResults, evaluateSearch } from '../ranking/evaluate'
import { readJudgementsFile } from '../ranking/judgements'
import { withRanker } from '../ranking/ranker'
import { search } from '../ranking/search'
import { readTopicsFile } from '../ranking/topics'
import type { Job } from './job'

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
