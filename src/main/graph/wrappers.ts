// Addresses that only count a click, and carry their target in their query.
import { normaliseUrl } from './url'

/** The host and path of each wrapper, and the parameters that may hold its target. */
const WRAPPERS: [place: string, parameters: string][] = [
  [String.raw`google\.(?:com?\.)?[a-z]{2,3}/url`, 'q url'],
  [String.raw`(?:lm?\.|m\.)?facebook\.com/l\.php`, 'u'],
  [String.raw`l\.(?:instagram\.com|threads\.(?:net|com)|messenger\.com)/(?:l\.php)?`, 'u'],
  [String.raw`(?:m\.)?youtube\.com/redirect`, 'q'],
  [String.raw`[\w-]+\.safelinks\.protection\.outlook\.com/`, 'url'],
  [String.raw`linkedin\.com/(?:redir/redirect|safety/go)/?`, 'url'],
  [String.raw`out\.reddit\.com/\w*`, 'url'],
  [String.raw`(?:m\.|away\.)?vk\.(?:com|ru)/away\.php`, 'to'],
  [String.raw`t\.umblr\.com/redirect`, 'z'],
  [String.raw`duckduckgo\.com/l/`, 'uddg'],
  [String.raw`steamcommunity\.com/linkfilter/?`, 'u url'],
  [String.raw`slack-redir\.net/link`, 'url'],
  [String.raw`medium\.com/r/?`, 'url'],
  [String.raw`link\.(?:zhihu\.com|juejin\.cn|csdn\.net)/`, 'target'],
  [String.raw`go\.(?:skimresources|redirectingat)\.com/`, 'url'],
  [String.raw`(?:exit|gate)\.sc/`, 'url'],
  [String.raw`href\.li/`, ''],
]
/** One test rules out nearly every address. Its groups are in the order of WRAPPERS. */
const WRAPPER = new RegExp(String.raw`^https?://(?:www\.)?(?:${WRAPPERS.map(([place]) => `(${place})`).join('|')})\?`)

/** The address that a known wrapper leads to, which may be another wrapper. Null for any other address. */
export function unwrap(address: string): string | null {
  const match = WRAPPER.exec(address)
  if (!match) return null
  const [, names] = WRAPPERS[match.slice(1).findIndex(Boolean)]!
  const query = address.slice(match[0].length)
  const parameters = new URLSearchParams(query)
  const written = names ? names.split(' ').map((name) => parameters.get(name) ?? '') : [query]
  return written.map((target) => normaliseUrl(target)).find(Boolean) ?? null
}
