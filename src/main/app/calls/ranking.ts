import type { Handlers } from '../../../shared/api/call'
import type { rankingAppCalls } from '../../../shared/api/ranking'
import { resultsCrawl, sampleResultsCrawl } from '../../api/desktop'
import type { AppContext } from '../context'

export default {
  async 'rerank.start'({ workspace }, { lists, scoring, settings }) {
    await workspace.create(
      `rerank-${lists.length > 1 ? 'topics' : scoring.query}`,
      resultsCrawl(lists, scoring, settings),
    )
  },
  'rerank.sample': async ({ workspace }) => void (await workspace.create('rerank-sample', sampleResultsCrawl())),
} satisfies Handlers<typeof rankingAppCalls, AppContext>
