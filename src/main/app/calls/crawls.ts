import type { crawlAppCalls } from '../../../shared/api/app'
import type { Handlers } from '../../../shared/api/call'
import { DEFAULT_SCORING } from '../../../shared/scoring'
import { forNextCrawl } from '../../../shared/settings'
import { hostOf, isCrawlFile, isLocalHost, isSameFile, sampleCrawl, samplePastCrawl, siteOf } from '../../api/desktop'
import type { AppContext } from '../context'

export default {
  async 'app.state'({ workspace }) {
    await workspace.settled()
    return workspace.state()
  },
  async 'app.create'({ workspace, preferences }, { query, ...crawl }) {
    const { seeds, settings } = crawl
    const name = seeds[0] ? siteOf(seeds[0].url) : ''
    preferences.update({ settings: forNextCrawl(settings) })
    await workspace.create(name, { ...crawl, scoring: { ...DEFAULT_SCORING, query } })
  },
  async 'app.sample'({ workspace }, kind) {
    await workspace.create(`sample-${kind}`, kind === 'past' ? samplePastCrawl() : sampleCrawl(kind === 'debate'))
  },
  'app.open': async ({ workspace }, { path }) => void (await workspace.open(path)),
  'app.findCrawl': ({ workspace }, { paths }) =>
    paths.find(
      (path) => /\.orb$/i.test(path) || isSameFile(path, workspace.openCrawl?.path ?? '') || isCrawlFile(path),
    ),
  'app.close': ({ workspace }) => workspace.close(),
  'app.setScoring': ({ workspace }, scoring) => workspace.current.setScoring(scoring),
  'app.keepScoring': ({ workspace }, scoring) => workspace.current.keepScoring(scoring),
  'app.reachesOut': (_, seeds) => seeds.some(({ url }) => !isLocalHost(hostOf(url))),
  async 'app.saveLayout'({ workspace }, { sessionId, layout }) {
    if (workspace.sessionId === sessionId) await workspace.current.saveLayout(layout)
  },
} satisfies Handlers<typeof crawlAppCalls, AppContext>
