// Hosts that stop answering: whose fault it is, when they are tried again, and how long the crawl waits for them.
import type { Settings } from '../../shared/settings'
import { isLocalHost } from '../fetch/http/addresses'
import { Network, type Machine } from '../fetch/network'
import { waitAfter } from '../fetch/retry'
import { originOf } from '../graph/url'
import type { Verdict } from '../store/records'
import type { Host } from './host'

const MINUTE = 60_000
/** The longest waits: for one host, and for the whole network. */
const PATIENCE = { host: 15 * MINUTE, network: 12 * 60 * MINUTE }
/** The time between tries soon reaches the first of these, and grows to the second as the outage lasts. */
const BETWEEN_TRIES = { early: 4000, late: MINUTE }

export interface OutageOptions {
  machine?: Partial<Machine>
  settings(): Pick<Settings, 'retries' | 'timeout'>
  now(): number
  warn(text: string): void
}

export class Outages {
  /** Something has answered since the last host stopped doing so. */
  online = true
  /** Origins that have answered, now or in an earlier run. */
  readonly answered = new Set<string>()
  private readonly network: Network
  private firstAnswerAt: number | null = null
  /** An answer from a local host does not show that there ever was a network to wait for. */
  private hadNetwork = false

  /** Behind a gateway, a host that cannot be reached is never a fact about an address. */
  constructor(
    private readonly options: OutageOptions,
    private readonly hasGateway = false,
  ) {
    this.network = new Network(options.machine)
  }

  noteAnswer(host: Host, url: string): void {
    this.answered.add(originOf(url))
    this.network.noteAnswer(host.name)
    this.firstAnswerAt ??= this.options.now()
    this.hadNetwork ||= !isLocalHost(host.name)
    this.online = true
    host.outage = null
  }

  /** False for a host that never answered while the network works: the failure is then a fact about it. */
  async isOutage(host: Host, url: string, failure: Verdict, wokeAt: number): Promise<boolean> {
    const isOffline = await this.network.isOffline(host.name, failure)
    if (!isOffline && !this.hasGateway && !this.answered.has(originOf(url))) {
      // It may have been waited for while the network was out.
      host.outage = null
      return (host.away = false)
    }
    const now = this.options.now()
    this.online = false
    // Requests that were in flight together fail together, and count once.
    if (host.restUntil > now) return true
    const outage = (host.outage ??= { since: now, tries: 0 })
    const lasted = now - Math.max(outage.since, wokeAt)
    const isAway = ++outage.tries > this.options.settings().retries + 1 && lasted >= this.patience(host, isOffline)
    if (isAway && !host.away) this.options.warn(`${host.name} cannot be reached; its addresses stay queued`)
    if (!isAway && outage.tries === 4) this.options.warn(`Waiting for ${isOffline ? 'the network' : host.name}`)
    host.away = isAway
    const wait = Math.min(waitAfter(outage.tries - 1), Math.max(BETWEEN_TRIES.early, lasted / 4), BETWEEN_TRIES.late)
    host.rest(now + (isAway ? BETWEEN_TRIES.late : wait))
    return true
  }

  /** A run that never had an answer ends at once. One that has worked all night is worth a longer wait. */
  private patience({ outage }: Host, isOffline: boolean): number {
    if (this.firstAnswerAt === null) return 0
    if (isOffline) return this.hadNetwork ? PATIENCE.network : 0
    const worked = outage!.since - this.firstAnswerAt
    return Math.max(this.options.settings().timeout * 1000, Math.min(worked, PATIENCE.host))
  }
}
