// Notices a session that has ended, so that its host waits instead of giving its sign-in page for every address.
import { locationOf } from '../fetch/http/replies'
import { hostOf } from '../graph/url'
import type { CrawlContext } from './context'
import type { Downloader } from './downloader'
import { gateAt, isSignInAddress } from './gates'
import type { Host } from './host'
import { FLAG } from './nodes'
import type { Recorder } from './recorder'

/** Sign-in replies in a row after which the session is tested, and again each time their number has doubled. */
const SUSPICIOUS = 2

export class SessionWatch {
  /** For each host, the nodes that were turned away since its last page was asked for. */
  private readonly turnedAway = new Map<Host, { id: number; at: number }[]>()
  private readonly lastPage = new Map<Host, number>()
  /** For each host, its last page of an earlier run, whose session is gone with that run. */
  private readonly earlierPage = new Map<string, number>()

  constructor(
    private readonly context: CrawlContext,
    private readonly recorder: Recorder,
    private readonly downloader: Downloader,
  ) {
    const { nodes } = recorder
    for (const id of nodes.where((node) => nodes.isPage(node) && !nodes.has(node, FLAG.needsLogin))) {
      const host = hostOf(nodes.url(id))
      if (nodes.response[id]! > (nodes.response[this.earlierPage.get(host) ?? -1] ?? 0)) this.earlierPage.set(host, id)
    }
  }

  watches(host: Host, url: string): boolean {
    return !this.downloader.gateway && (this.earlierPage.has(host.name) || this.context.session.isSignedIn(url))
  }

  /** Call when a node of a watched host has its verdict. `askedAt` is from `performance.now()`. */
  async note(host: Host, id: number, askedAt: number): Promise<void> {
    const { nodes } = this.recorder
    const run = this.turnedAway.get(host) ?? []
    this.turnedAway.set(host, run)
    if (gateAt(this.context.writer, nodes, id) !== 'login') {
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
    const tests = [this.lastPage.get(host), this.earlierPage.get(host.name)].filter((id) => id !== undefined)
    for (const id of tests) if (await this.turnsAway(this.recorder.nodes.url(id))) return true
    return !tests.length
  }

  private async turnsAway(url: string): Promise<boolean> {
    const { nodes } = this.recorder
    const { maxBytes } = this.context.settings()
    const { response, body } = await this.downloader.request({ url, maxBytes, errorPage: true })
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
