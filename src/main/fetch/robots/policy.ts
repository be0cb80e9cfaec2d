// Fetching robots.txt, and what follows when that fails (RFC 9309, section 2.3).
import type { Verdict } from '../../store/records'
import type { Reply, Send } from '../fetcher'
import { isUnreachable } from '../http/failures'
import { isSuccess, locationOf } from '../http/replies'
import { MAX_ROBOTS_BYTES, RobotsRules } from './rules'

const MAX_REDIRECTS = 5
export const NO_RULES = new RobotsRules(new Uint8Array(), '')

export const ROBOTS_LIFETIME_MS = 24 * 60 * 60 * 1000

/** Either the rules of an origin, or one verdict for all of its addresses. */
export type RobotsPolicy = { rules: RobotsRules; refusal?: never } | { refusal: Verdict; rules?: never }

export type Examine = (url: string, reply: Reply) => Promise<Verdict | null>

/** `send` does the waiting and the retries. */
export async function fetchRobots(origin: string, send: Send, examine?: Examine): Promise<RobotsPolicy> {
  let url = `${origin}/robots.txt`
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const request = { url, maxBytes: 16 * MAX_ROBOTS_BYTES, truncate: true, errorPage: true }
    const reply = await send(request)
    const { response, body, failure } = reply
    if (failure || !response) {
      if (failure?.cause === 'local') return { refusal: failure }
      // A host that cannot be reached bars nothing, and its pages deserve the real reason.
      const aboutHost = failure && (isUnreachable(failure) || /tls|proxy|private-address/.test(failure.cause ?? ''))
      return aboutHost && hop === 0 ? { refusal: failure } : unreadable(failure?.reason ?? 'no answer')
    }
    const isBarred = response.status >= 500 || response.status === 429
    const mayBeStandIn = response.status >= 400 || /html/.test(response.headers['content-type'] ?? '')
    const standIn = mayBeStandIn ? await examine?.(url, reply) : null
    // A bot check hides the rules. Behind another stand-in the pages speak for themselves, if they may be asked.
    if (standIn?.cause === 'stand-in' && (isBarred || /bot check/i.test(standIn.reason!)))
      return { refusal: { ...standIn, reason: `${standIn.reason}. It also covers robots.txt` } }
    if (body && isSuccess(response.status)) return { rules: new RobotsRules(body, url) }
    if (isBarred) return unreadable(`HTTP ${response.status}`)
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
