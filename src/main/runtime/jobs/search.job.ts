import { basename } from 'node:path'
import type { Handlers } from '../../../shared/api/call'
import { rerankChoicesSchema, type Evaluation, type ListFile, type searchJobs } from '../../../shared/api/ranking'
import type { Job } from '../../../shared/job'
import { evaluateResults, evaluateSearch } from '../../ranking/evaluate'
import { readJudgements } from '../../import/judgements'
import { readList } from '../../import/lines'
import { withRanker } from '../../ranking/ranker'
import { search } from '../../ranking/search'
import { readTopics } from '../../import/topics'
import { withReader } from '../../store/reader'

function compare(job: Job, qrels: ListFile, topicsFile: ListFile | undefined): Promise<Evaluation> {
  const judgements = readJudgements(qrels.text, qrels.name)
  const topics = topicsFile && readTopics(topicsFile.text, topicsFile.name)
  return withRanker(job, (ranker) =>
    topics ? evaluateSearch(ranker, topics, judgements) : evaluateResults(ranker, judgements),
  )
}

export default {
  'search.run': (job, request) => withRanker(job, (ranker) => search(ranker, request)),

  async 'search.evaluate'(job, { paths }) {
    const [qrels, topics] = await Promise.all(paths.map(async (name) => ({ name, text: await readList(name) })))
    return compare(job, qrels!, topics)
  },

  'search.compare': (job, { qrels, topics }) => compare(job, qrels, topics),
  async 'search.readList'(_, { path, kind }) {
    const file = { name: basename(path), text: await readList(path) }
    const read = kind === 'qrels' ? readJudgements : readTopics
    read(file.text, file.name)
    return file
  },
  'search.judging': ({ file }) =>
    withReader(file, (reader) => rerankChoicesSchema.catch({}).parse(reader.meta('note:judging'))),
} satisfies Handlers<typeof searchJobs, Job>
