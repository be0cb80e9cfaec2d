import type { Handlers } from '../../../shared/api/call'
import type { RerankedList, rerankJobs, RerankRequest } from '../../../shared/api/ranking'
import { InputError } from '../../../shared/errors'
import { count, plural } from '../../../shared/format'
import { protectCrawl } from '../../files/same-file'
import { writeWhole } from '../../files/write-whole'
import { readList } from '../../import/lines'
import { withRanker, type Ranker } from '../../ranking/ranker'
import { rerank } from '../../ranking/rerank'
import { readResults, withQueries } from '../../import/results'
import { storedLists } from '../../ranking/results-crawl'
import { readTopicsFile } from '../../import/topics'
import { rerankedCsv, rerankedJson, rerankedTrec } from '../../ranking/write-reranked'
import type { Job } from '../../../shared/job'

const rerankAll = (ranker: Ranker, { by, query }: RerankRequest): RerankedList[] =>
  storedLists(ranker.analysis.reader, query).map((list) => rerank(ranker, list, by))

export default {
  async 'rerank.read'(_, { text = '', path, paths: [topics] = [] }) {
    const read = path === undefined ? readResults(text, 'The list') : readResults(await readList(path), path)
    return topics === undefined ? read : withQueries(read, await readTopicsFile(topics))
  },

  'rerank.rank': (job, request) => withRanker(job, (ranker) => rerankAll(ranker, request)),

  'rerank.export': (job, { output, format, ...request }) =>
    withRanker(job, async (ranker) => {
      protectCrawl(job.file, output)
      const lists = rerankAll(ranker, request)
      if (!lists.length) throw new InputError(`${job.file} was not made from search results.`)
      const writers = {
        csv: rerankedCsv(lists, output !== '-'),
        json: rerankedJson(lists, ranker.scoring),
        trec: rerankedTrec(lists, request.by),
      }
      await writeWhole(output, writers[format], job.signal)

      const results = lists.flatMap((list) => list.results)
      const missing = results.filter(({ state }) => state !== 'fetched').length
      const partial = results.filter(({ unfetched }) => unfetched).length
      return [
        ...(missing
          ? [`Not fetched: ${count(missing)} of ${plural(results.length, 'result')}. They stay in the list.`]
          : []),
        ...(partial
          ? [`The neighbourhood of ${plural(partial, 'result')} is incomplete, so HYPERINFO may be too low.`]
          : []),
      ]
    }),
} satisfies Handlers<typeof rerankJobs, Job>
