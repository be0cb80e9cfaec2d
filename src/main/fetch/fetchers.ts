// The ways in which a request can be made, and the one place where a fetcher is built.
import type { Settings } from '../../shared/settings'
import { ArchiveFetcher } from './archive'
import type { Fetcher } from './fetcher'
import { HttpClient, type ClientOptions } from './http/client'

export interface FetcherOptions extends ClientOptions {
  settings(): Settings
  /** Other machines, which make the requests while a queue is given. */
  workers?(): Fetcher | null
}

/** Gives a fetcher that stands in front of `next`, or `next` itself where it does not apply. */
type Layer = (next: Fetcher, options: FetcherOptions) => Fetcher

/** Each stands in front of those above it, and the first in front of HTTP from this machine. */
const FETCHERS: Record<string, Layer> = {
  queue: (next, { workers }) => ({
    fetch: (request, signal) => (workers?.() ?? next).fetch(request, signal),
    close: () => next.close(),
  }),
  archive: (next, options) => (options.settings().archive ? new ArchiveFetcher(next, options) : next),
}

/** A fetcher serves one archive and period. When those settings change, build another. */
export function openFetcher(options: FetcherOptions): Fetcher {
  return Object.values(FETCHERS).reduce<Fetcher>((next, layer) => layer(next, options), new HttpClient(options))
}
