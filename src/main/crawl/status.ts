import type { CrawlStatus } from '../../shared/status'
import type { CrawlReader } from '../store/reader'
import type { Host, Pace } from './host'

const HOSTS_SHOWN = 50

/** The status of a crawl that is not running. */
export function storedStatus(reader: CrawlReader, counts = reader.stateCounts()): CrawlStatus {
  return {
    phase: reader.meta('phase') ?? 'paused',
    notice: null,
    counts,
    requests: 0,
    hosts: [],
    activeHosts: 0,
    seedProblems: counts.fetched || counts.queued ? [] : reader.problems(),
    holes: reader.findings(),
    exclusions: reader.meta('exclusions') ?? [],
    settings: reader.settings(),
    reachesOut: false,
    isSample: reader.meta('sample') ?? false,
    readOnly: false,
  }
}

export function hostStatuses(all: Iterable<Host>, pace: Pace, now: number): Pick<CrawlStatus, 'hosts' | 'activeHosts'> {
  const load = (host: Host): number => host.active + host.queue.length + host.errands.length
  const hosts = [...all].filter((host) => host.requests || host.hasWork).sort((a, b) => load(b) - load(a))
  return {
    activeHosts: hosts.filter(load).length,
    hosts: hosts.slice(0, HOSTS_SHOWN).map((host) => host.status(pace, now)),
  }
}
