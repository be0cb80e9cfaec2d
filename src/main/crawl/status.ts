import type { StateCounts } from '../../shared/model'
import { isOffline, NOTHING_MISSED, type CrawlStatus, type Phase } from '../../shared/status'
import type { CrawlReader } from '../store/reader'
import type { Host, Pace } from './host'
import { limitNotice, waitingNotice } from './notices'
import type { Scheduler } from './scheduler'

const HOSTS_SHOWN = 50
/** While the robot works, up to this many queued nodes are counted one by one. Past it, the length of a host's queue is near enough. */
const COUNTED = 200

/** A crawl that was paused with nothing left to do has finished. Sitemaps may still be to read. */
export function storedPhase(reader: CrawlReader, { queued }: StateCounts): Phase {
  const phase = reader.meta('phase') ?? 'paused'
  if (isOffline(reader.origin())) return 'finished'
  const isDone = !queued && !reader.meta('again')?.length && !reader.settings().sitemaps
  return phase === 'paused' && isDone ? 'finished' : phase
}

/** The status of a crawl that is not running. */
export function storedStatus(reader: CrawlReader, counts = reader.stateCounts()): CrawlStatus {
  const script = reader.meta('script')
  const [phase, settings, origin] = [storedPhase(reader, counts), reader.settings(), reader.origin()]
  return {
    phase,
    notice: phase === 'finished' ? limitNotice(counts, settings) : null,
    origin,
    period: reader.meta('robotPeriod') ?? null,
    counts,
    missed: { ...NOTHING_MISSED, ...(!isOffline(origin) && reader.meta('missed')) },
    refetching: 0,
    requests: 0,
    hosts: [],
    activeHosts: 0,
    seedProblems: counts.fetched || counts.queued ? [] : reader.problems(),
    holes: reader.findings(),
    exclusions: reader.meta('exclusions') ?? [],
    settings,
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
