// Single requests after a crawl, with that crawl's manners: its pace, robots.txt, exclusions and address guard.
import type { Seed } from '../../shared/seeds'
import { readCorpus } from '../corpus/read'
import { steadyNow as now } from '../fetch/clock'
import type { FetchRequest, Reply } from '../fetch/fetcher'
import { openFetcher } from '../fetch/fetchers'
import { AddressGuard } from '../fetch/http/addresses'
import { failed } from '../fetch/http/failures'
import { Session } from '../fetch/session'
import { hostOf, originOf } from '../graph/url'
import { serveSample, type SampleServer } from '../sample'
import type { CrawlReader } from '../store/reader'
import type { Verdict } from '../store/records'
import { Downloader, refused } from './downloader'
import { offLimits } from './rules/off-limits'

/** Addresses in a row that time out, after which their host is given up. */
const MOST_TIMEOUTS = 3

/** Asks for one address at a time. */
export class Visitor {
  private readonly downloader: Downloader
  private readonly refusal: (url: string) => Verdict | null
  private readonly timeouts = new Map<string, number>()
  private readonly ports = new Map<string, number>()
  private readonly isSample: boolean
  private sample: SampleServer | undefined
  private readonly lastRequest: number
  private pending: PromiseWithResolvers<Reply> | undefined

  constructor(
    reader: CrawlReader,
    private readonly signal: AbortSignal,
    logins: readonly Seed[] = [],
  ) {
    const stored = reader.settings()
    const settings = (): typeof stored => stored
    const session = new Session(new Map(logins.flatMap(({ url, login }) => (login ? [[originOf(url), login]] : []))))
    const guard = new AddressGuard(reader.meta('ranges'))
    this.refusal = offLimits(stored, reader.meta('exclusions') ?? [], readCorpus(reader), session)
    this.isSample = reader.meta('sample') ?? false
    this.lastRequest = Math.min(now(), reader.period()?.to ?? 0)
    this.downloader = new Downloader({
      connect: (resolve) => openFetcher({ guard, settings, session, ports: this.ports, now, resolve }),
      settings,
      now,
      rests: reader.meta('rests') ?? {},
      warn: () => {},
      onWake: () => this.pending && this.downloader.dispatch(),
      onLocalLimit: (reason) => this.giveUp(new Error(`${reason}.`)),
    })
    if (this.downloader.gateway) guard.addSeed(hostOf(this.downloader.gateway.url))
    signal.addEventListener('abort', () => this.giveUp(signal.reason))
  }

  /** A request that may not be made gives a `failure` too. Throws when cancelled, and at a limit of this machine. */
  async request(request: FetchRequest): Promise<Reply> {
    const name = hostOf(request.url)
    const timeouts = this.timeouts.get(name) ?? 0
    const refusal = timeouts < MOST_TIMEOUTS ? this.refusal(request.url) : failed('timeout', `${name} does not answer`)
    if (refusal) return refused(refusal)
    if (this.isSample) this.sample ??= await serveSample(this.ports)
    this.signal.throwIfAborted()
    // The crawl may have ended a moment ago.
    this.downloader.frontier.hostFor(request.url).noteStart(this.lastRequest)
    const { promise, resolve, reject } = (this.pending = Promise.withResolvers<Reply>())
    this.downloader.request(request).then(resolve, reject)
    const reply = await promise
    this.timeouts.set(name, reply.failure?.cause === 'timeout' ? timeouts + 1 : 0)
    return reply
  }

  async close(): Promise<void> {
    await this.downloader.close()
    await this.sample?.close()
  }

  private giveUp(why: unknown): void {
    this.pending?.reject(why)
    this.pending = undefined
  }
}
