// Parameters that tell a site where its visitor came from, and change nothing on the page. The list is tidy-url's.
import { TidyURL } from 'tidy-url'

/** What that list lacks. */
const ALSO = '_ga _gl dclid gad_source gad_campaignid gbraid wbraid msclkid srsltid ttclid twclid yclid igshid xtor'

const [everywhere, ...bySite] = TidyURL.rules
const EVERYWHERE = new Set([...everywhere!.rules, ...ALSO.split(' ')])
// Its patterns are loose: the one for medium.com fits any host that has these letters in it.
const BY_SITE = bySite
  .filter((rule) => rule.rules?.length && !rule.match_href && !rule.redirect)
  .map(({ match, rules }) => ({ hosts: new RegExp(String.raw`(?:^|\.)(?:${match.source})(?:\.[a-z]{2})?$`), rules }))

const HOSTS_KEPT = 10_000
const known = new Map<string, Set<string>>()

export function isTracking(host: string, parameter: string): boolean {
  if (parameter.startsWith('utm_') || EVERYWHERE.has(parameter)) return true
  if (!known.has(host)) {
    if (known.size >= HOSTS_KEPT) known.clear()
    known.set(host, new Set(BY_SITE.flatMap(({ hosts, rules }) => (hosts.test(host) ? rules : []))))
  }
  return known.get(host)!.has(parameter)
}
