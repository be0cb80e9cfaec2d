// Notices a session that has ended, so that its host waits instead of giving its sign-in page for every address.
import { locationOf } from '../fetch/http/replies'
import { hostOf } from '../graph/url'
import type { CrawlContext } from './context'
import type { Downloader } from './downloader'
import type { Host } from './host'
import { isSignInAddress, leadsToLogin } from './missed'
import { FLAG } from './nodes'
import type { Recorder } from './recorder'

/** Sign-in replies in a row after which the session is tested, and again each time their number has doubled. */
const SUSPICIOUS = 2

export class SessionWatch {
  /** For each host, the nodes that were turned away since its last page was asked for. */
  private readonly turnedAway = new Map<Host, { id: number; at: number }[]>()
  private readonly lastPage = new Map<Host, number>()

  constructor(
    private readonly context: CrawlContext,
    private readonly recorder: Recorder,
    private readonly downloader: Downloader,
  ) {}

  /** Call when a node of a host with a session has its verdict. `askedAt` is from `performance.now()`. */
  async note(host: Host, id: number, askedAt: number): Promise<void> {
    const { nodes } = this.recorder
    const run = this.turnedAway.get(host) ?? []
    this.turnedAway.set(host, run)
    if (!leadsToLogin(this.context.writer, nodes, id)) {
      if (nodes.state(id) !== 'fetched') return
      this.lastPage.set(host, id)
      // A slow page says nothing about the refusals that overtook it.
      run.splice(0, run.findLastIndex(({ at }) => at < askedAt) + 1)
      return
    }
    if (host.signedOutAt) return this.takeBack([id])
    if (run.push({ id, at: performance.now() }) < SUSPICIOUS || !Number.isInteger(Math.log2(run.length))) return
    host.holds++
    if ((await this.hasEnded(host)) && !host.signedOutAt) {
      host.signedOutAt = nodes.url(run[0]?.id ?? id)
      this.context.log('warning', `The session on ${host.name} has ended; its addresses stay queued`)
      this.takeBack(run.splice(0).map((one) => one.id))
    }
    host.holds--
    this.downloader.frontier.offer(host)
  }

  /** Some pages may be closed to this user, so a page that was open before decides. */
  private async hasEnded(host: Host): Promise<boolean> {
    const { nodes } = this.recorder
    const isOpenPage = (id: number): boolean =>
      nodes.isPage(id) && !nodes.has(id, FLAG.needsLogin) && hostOf(nodes.url(id)) === host.name
    const url = nodes.urls[this.lastPage.get(host) ?? nodes.where(isOpenPage).at(-1) ?? -1]
    if (!url) return true
    const { response, body } = await this.downloader.request({ url, maxBytes: this.context.settings().maxBytes })
    if (!response) return false
    const location = locationOf(url, response)
    if (location) return isSignInAddress(location) || nodes.has(nodes.find(location) ?? -1, FLAG.needsLogin)
    const page = body && (await this.context.parsers.digest({ url, body, headers: response.headers }).catch(() => null))
    return response.status === 401 || page?.needs === 'login'
  }

  private takeBack(ids: readonly number[]): void {
    for (const id of ids) this.recorder.nodes.reopen(id)
    // The sign-in addresses that they led to are not wanted any more.
    this.recorder.plan.stale = true
  }
}
