import type { textJobs } from '../../../shared/api/answers'
import type { Handlers } from '../../../shared/api/call'
import type { Job } from '../../../shared/job'
import { withAnalysis } from '../../analysis/analysis'
import { concordanceOf, hits, pagesMatching } from '../../text/concordance'
import { deliver } from '../../text/deliver'
import { words } from '../../text/words'

const WORD_COLUMNS = [
  'group',
  'term',
  'keyness',
  'p',
  'sites',
  'groupSites',
  'pages',
  'groupPages',
  'share',
  'shareElsewhere',
  'match',
] as const

const inPeriod = (job: Job, at: string | undefined): Job => (at ? { ...job, scoring: { ...job.scoring, at } } : job)

export default {
  'search-text.hits': (job, { match, by, at, output }) =>
    withAnalysis(inPeriod(job, at), async (analysis) =>
      deliver(await hits(analysis, match, by), ['group', 'pages', 'matching', 'share'], output),
    ),

  'search-text.concordance': (job, { match, at, output }) =>
    withAnalysis(inPeriod(job, at), (analysis) => {
      const pages = pagesMatching(analysis, match)
      const lines = pages.values().flatMap((page, done) => {
        job.progress(done, pages.length, 'Reading pages')
        return concordanceOf(analysis, page, match)
      })
      return deliver(lines, ['url', 'site', 'left', 'match', 'right'], output)
    }),

  'search-text.words': (job, request) => withAnalysis(job, (analysis) => words(analysis, request, job)),

  'search-text.wordRows': (job, { output, ...request }) =>
    withAnalysis(job, async (analysis) => {
      const { groups, warnings } = await words(analysis, request, job)
      const rows = groups.flatMap(({ group, terms, sites, pages }) =>
        terms.map((term) => ({ group, ...term, groupSites: sites, groupPages: pages })),
      )
      return { rows: await deliver(rows, WORD_COLUMNS, output), warnings }
    }),
} satisfies Handlers<typeof textJobs, Job>
