import { plural } from '../../shared/format'
import type { Settings } from '../../shared/settings'
import type { Notice } from '../../shared/status'
import type { Weave } from './weave'

/** Why a robot with nothing to do has addresses left, and whether they wait for a host. */
export function idleNotice(
  { frontier, budget, nodes }: Weave,
  { maxPages }: Settings,
  online: boolean,
): [Notice | null, boolean] {
  const left = `${plural(nodes.counts.queued, 'address', 'addresses')} not fetched yet`
  if (budget.overall() === 'spent' && nodes.counts.queued) {
    const text = `The limit of ${plural(maxPages, 'page')} is reached, with ${left}. Raise it and resume to go on.`
    return [{ text, isFault: false }, false]
  }
  const [first, ...others] = frontier.hosts.values().filter((host) => host.away && host.hasWork)
  if (!first) return [null, false]
  const who = others.length ? `${first.name} and ${plural(others.length, 'other host')}` : first.name
  const why = first.outages
    ? `${who} cannot be reached. Check the network and resume.`
    : `${who} asked for a rest until ${new Date(Math.min(first.restUntil, 8e15)).toUTCString()}. Resume after that.`
  return [{ text: `Paused with ${left}: ${why}`, isFault: !online }, true]
}
