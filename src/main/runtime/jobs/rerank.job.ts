import type { Handlers } from '../../../shared/api/call'
import type { RerankedList, rerankJobs } from '../../../shared/api/ranking'
import { InputError } from '../../../shared/errors'
import { count, plural } from '../../../shared/format'
import { readTextFile } from '../../files/read-text'
import { protectCrawl } from '../../files/same-file'
import { writeWhole } from '../../files/write-whole'
import { MAX_LIST_BYTES } from '../../search/lines'
import { withRanker, type Ranker } from '../../search/ranker'
import { rerank } from '../../search/rerank'
import { readResults, withQueries } from '../../search/results'
import { storedLists } from '../../search/results-crawl'
import { readTopicsFile } from '../../search/topics'
import { rerankedCsv, rerankedJson, rerankedTrec } from '../../search/write-reranked'
import type { Job } from '../../../shared/job'

const rerankAll = (ranker: Ranker): RerankedList[] =>
  storedLists(ranker.analysis.reader).map((list) => rerank(ranker, list))

export default {
  async 'rerank.read'(_, { text = '', path, paths: [topics] = [] }) {
    const read =
      path === undefined ? readResults(text, 'The list') : readResults(await readTextFile(path, MAX_LIST_BYTES), path)
    return topics === undefined ? read : withQueries(read, await readTopicsFile(topics))
  },

  'rerank.rank': (job) => withRanker(job, rerankAll),

  'rerank.export': (job, { output, format }) =>
    withRanker(job, async (ranker) => {
      protectCrawl(job.file, output)
      const lists = rerankAll(ranker)
      if (!lists.length) throw new InputError(`${job.file} was not made from search results.`)
      const writers = {
        csv: rerankedCsv(lists, output !== '-'),
        json: rerankedJson(lists, ranker.scoring),
        trec: rerankedTrec(lists),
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
