// Why a crawl has addresses left that it does not fetch.
import { plural } from '../../shared/format'
import type { StateCounts } from '../../shared/model'
import type { Settings } from '../../shared/settings'
import type { Notice } from '../../shared/status'
import type { Downloader } from './downloader'
import type { Host } from './host'
import type { Recorder } from './recorder'

/** How a run ended by itself. */
export interface Ending {
  phase: 'paused' | 'finished'
  notice: Notice | null
}

function named([first, ...others]: Host[]): string {
  return others.length ? `${first!.name} and ${plural(others.length, 'other host')}` : first!.name
}

const left = (queued: number): string => `${plural(queued, 'address', 'addresses')} not fetched yet`

/** It follows from the file alone, so it is there again when the file is opened. */
export function limitNotice({ fetched, queued }: StateCounts, { maxPages }: Settings): Notice | null {
  if (!maxPages || fetched < maxPages || !queued) return null
  const text = `The limit of ${plural(maxPages, 'page')} is reached, with ${left(queued)}. Raise it and resume to go on.`
  return { text, isFault: false }
}

/** For a crawl that has nothing left that can be done now. */
export function endingOf({ nodes }: Recorder, { frontier, outages }: Downloader, settings: Settings): Ending {
  const limit = limitNotice(nodes.counts, settings)
  if (limit) return { phase: 'finished', notice: limit }
  const paused = (why: string, rest: Omit<Notice, 'text'>): Ending => ({
    phase: 'paused',
    notice: { text: `Paused with ${left(nodes.counts.queued)}: ${why}`, ...rest },
  })
  const waiting = [...frontier.hosts.values()].filter((host) => host.hasWork)
  const signedOut = waiting.filter((host) => host.signedOutAt)
  if (signedOut.length) {
    const why = `the session on ${named(signedOut)} has ended. Sign in again, or resume with new cookies.`
    return paused(why, { isFault: true, signInAt: signedOut[0]!.signedOutAt! })
  }
  if (!waiting.length) return { phase: 'finished', notice: null }
  const { outage, restUntil } = waiting[0]!
  const why = outage
    ? 'cannot be reached. Check the network and resume.'
    : `asked for a rest until ${new Date(Math.min(restUntil, 8e15)).toUTCString()}. Resume after that.`
  return paused(`${named(waiting)} ${why}`, { isFault: !outages.online })
}

/** For a running crawl whose every host with work is out of reach. */
export function waitingNotice({ frontier, outages }: Downloader): Notice | null {
  if (outages.online) return null
  const waiting = [...frontier.hosts.values()].filter((host) => (host.hasWork || host.active) && !host.away)
  if (!waiting.length || waiting.some((host) => !host.outage)) return null
  return { text: `${named(waiting)} cannot be reached. The crawl goes on by itself when that ends.`, isFault: true }
}
