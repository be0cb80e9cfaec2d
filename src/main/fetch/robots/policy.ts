// Fetching robots.txt, and what follows when that fails (RFC 9309, section 2.3).
import type { Verdict } from '../../store/records'
import type { Send } from '../fetcher'
import { isUnreachable } from '../http/failures'
import { isSuccess, locationOf } from '../http/replies'
import { MAX_ROBOTS_BYTES, RobotsRules } from './rules'

const MAX_REDIRECTS = 5
export const NO_RULES = new RobotsRules(new Uint8Array(), '')

export const ROBOTS_LIFETIME_MS = 24 * 60 * 60 * 1000

/** Either the rules of an origin, or one verdict for all of its addresses. */
export type RobotsPolicy = { rules: RobotsRules; refusal?: never } | { refusal: Verdict; rules?: never }

/** `send` does the waiting and the retries. */
export async function fetchRobots(origin: string, send: Send): Promise<RobotsPolicy> {
  let url = `${origin}/robots.txt`
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const request = { url, maxBytes: 16 * MAX_ROBOTS_BYTES, truncate: true }
    const { response, body, failure } = await send(request)
    if (failure || !response) {
      if (failure?.cause === 'local') return { refusal: failure }
      // A host that cannot be reached bars nothing, and its pages deserve the real reason.
      const aboutHost = failure && (isUnreachable(failure) || /tls|proxy|private-address/.test(failure.cause ?? ''))
      return aboutHost && hop === 0 ? { refusal: failure } : unreadable(failure?.reason ?? 'no answer')
    }
    if (body && isSuccess(response.status)) return { rules: new RobotsRules(body, url) }
    if (response.status >= 500 || response.status === 429) return unreadable(`HTTP ${response.status}`)
    const location = locationOf(url, response)
    if (!location) break
    url = location
  }
  return { rules: NO_RULES }
}

/** Why the robot may not request this address, or null if it may. */
export function refusalOf({ rules, refusal }: RobotsPolicy, url: string): Verdict | null {
  if (refusal) return refusal
  const reason = rules.barring(url)
  return reason ? { state: 'blocked', cause: 'robots', reason } : null
}

function unreadable(why: string): RobotsPolicy {
  const reason = `robots.txt could not be read, which bars the host: ${why}`
  return { refusal: { state: 'blocked', cause: 'robots-unreadable', reason } }
}
