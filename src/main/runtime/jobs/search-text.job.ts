import type { textJobs } from '../../../shared/api/answers'
import type { Handlers } from '../../../shared/api/call'
import type { Job } from '../../../shared/job'
import { withAnalysis } from '../../analysis/analysis'
import { concordanceOf, hits, pagesMatching } from '../../text/concordance'
import { deliver } from '../../text/deliver'
import { withReader } from '../../store/reader'

export default {
  async 'search-text.read'({ file }, { id, match, query }) {
    const { readPage } = await import('../../text/reading')
    return withReader(file, (reader) => readPage(reader, id, match, query))
  },

  'search-text.hits': (job, { match, by, output }) =>
    withAnalysis(job, (analysis) =>
      deliver(hits(analysis, match, by), ['group', 'pages', 'matching', 'share'], output),
    ),

  'search-text.concordance': (job, { match, output }) =>
    withAnalysis(job, (analysis) => {
      const pages = pagesMatching(analysis, match)
      const lines = pages.values().flatMap((page, done) => {
        job.progress(done, pages.length, 'Reading pages')
        return concordanceOf(analysis, page, match)
      })
      return deliver(lines, ['url', 'site', 'left', 'match', 'right'], output)
    }),
} satisfies Handlers<typeof textJobs, Job>
