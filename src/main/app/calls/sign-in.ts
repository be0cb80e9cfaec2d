import type { Handlers } from '../../../shared/api/call'
import type { signInAppCalls } from '../../../shared/api/sign-in'
import type { AppContext } from '../context'
import { signIn } from '../sign-in'

export default {
  async 'app.signIn'({ window, workspace }, url) {
    const openCrawl = workspace.current
    const cookies = await signIn(window, url)
    // They were meant for the crawl that was open then.
    if (workspace.openCrawl !== openCrawl) return 0
    if (cookies.length) await openCrawl.steering.call('crawl.addCookies', cookies)
    return cookies.length
  },
} satisfies Handlers<typeof signInAppCalls, AppContext>
