// Where a site turns the robot away, and the researcher could let it in: a sign-in, or a consent wall.
import type { Gate } from '../../shared/status'
import { redirectAmong } from '../graph/links'
import type { CrawlReader } from '../store/reader'
import { CONSENT_ADDRESS } from '../web/stand-ins'
import { FLAG, type Nodes } from './nodes'

const MAX_HOPS = 20
const SIGN_IN_ADDRESS =
  /[/.=:_-](?:user)?(?:log|sign)[_-]?[io]n\b|[/.](?:sso|idp|saml2?|oauth2?|auth|authorize|anmelden)[/.?]/i

/** For where a redirect leads, which may not have been requested yet, or lie outside the scope. */
export function isSignInAddress(url: string): boolean {
  return SIGN_IN_ADDRESS.test(`${url}/`)
}

/** The kind of a stand-in that is `failed`. The file keeps only its reason, which names it. */
export function standInAt(reader: CrawlReader, nodes: Nodes, id: number): 'consent' | 'bot-check' | null {
  if (nodes.causes[id] !== 'stand-in' || nodes.state(id) !== 'failed') return null
  return /consent/i.test(reader.verdict(id).reason ?? '') ? 'consent' : 'bot-check'
}

/** The gate that its answer was, or that its redirects lead to. */
export function gateAt(reader: CrawlReader, nodes: Nodes, start: number): Gate['kind'] | null {
  for (let id = start, hops = 0; id >= 0 && hops < MAX_HOPS; hops++) {
    if (nodes.has(id, FLAG.needsLogin)) return 'login'
    if (standInAt(reader, nodes, id) === 'consent') return 'consent'
    // An address is only a guess, so an answer wins: a sign-in service may have sent the robot straight back.
    if (hops && !nodes.response[id] && isSignInAddress(nodes.url(id))) return 'login'
    if (hops && !nodes.response[id] && CONSENT_ADDRESS.test(nodes.url(id))) return 'consent'
    if (hops && nodes.has(id, FLAG.needsScripts) && isSignInAddress(nodes.url(id))) return 'login'
    id = nodes.state(id) === 'redirect' ? redirectAmong(reader.targets(nodes.response[id]!)) : -1
  }
  return null
}
