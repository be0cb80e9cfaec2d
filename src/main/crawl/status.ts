import { NOTHING_MISSED, type CrawlStatus } from '../../shared/status'
import type { CrawlReader } from '../store/reader'
import type { Host, Pace } from './host'
import { waitingNotice } from './notices'
import type { Scheduler } from './scheduler'

const HOSTS_SHOWN = 50
/** While the robot works, up to this many queued nodes are counted one by one. Past it, the length of a host's queue is near enough. */
const COUNTED = 200

/** The status of a crawl that is not running. */
export function storedStatus(reader: CrawlReader, counts = reader.stateCounts()): CrawlStatus {
  const script = reader.meta('script')
  return {
    phase: reader.meta('phase') ?? 'paused',
    notice: null,
    counts,
    missed: reader.meta('missed') ?? NOTHING_MISSED,
    refetching: 0,
    requests: 0,
    hosts: [],
    activeHosts: 0,
    seedProblems: counts.fetched || counts.queued ? [] : reader.problems(),
    holes: reader.findings(),
    exclusions: reader.meta('exclusions') ?? [],
    settings: reader.settings(),
    script: script ? { name: script.name, isLoaded: false } : null,
    workers: null,
    reachesOut: false,
    isSample: reader.meta('sample') ?? false,
    readOnly: false,
  }
}

/** What only a scheduler knows. */
export function liveStatus(
  { recorder, downloader, isRunning }: Scheduler,
  pace: Pace,
  now: number,
): Pick<CrawlStatus, 'hosts' | 'activeHosts' | 'requests' | 'refetching' | 'notice'> {
  const { nodes } = recorder
  const { frontier, requests } = downloader
  // At the page limit the hosts' queues are empty, though their nodes are still queued.
  const isCounted = !isRunning || nodes.counts.queued <= COUNTED
  const counted = new Map<Host, number>()
  for (const id of isCounted ? nodes.queued() : []) {
    const host = frontier.hostFor(nodes.url(id))
    counted.set(host, (counted.get(host) ?? 0) + 1)
  }
  const queued = (host: Host): number => (isCounted ? (counted.get(host) ?? 0) : host.queue.length + host.active)
  const hosts = [...frontier.hosts.values()].filter((host) => host.requests || queued(host))
  return {
    requests,
    refetching: [...nodes.again].filter((id) => nodes.state(id) !== 'queued').length,
    notice: waitingNotice(downloader),
    activeHosts: hosts.filter((host) => host.active || host.hasWork).length,
    hosts: hosts
      .sort((a, b) => queued(b) - queued(a))
      .slice(0, HOSTS_SHOWN)
      .map((host) => host.status(pace, now, queued(host))),
  }
}
