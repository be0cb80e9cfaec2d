// Addresses that carry another address inside them.

/** The host and path of each click counter, and the parameters that may hold its target. With none, the query is the target. */
export const CLICK_COUNTERS: [place: string, parameters: string][] = [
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
  [String.raw`(?:anonym\.to|anon\.to|dereferer\.me)/`, ''],
  [String.raw`(?:disq\.us|links?\.disqus\.com)/url`, 'url'],
  [String.raw`go\.bsky\.app/redirect`, 'u'],
  [String.raw`tiktok\.com/link/v2`, 'target'],
  [String.raw`news\.google\.com/news/url`, 'url'],
  [String.raw`c212\.net/c/link/`, 'u'],
  [String.raw`getpocket\.com/redirect`, 'url'],
  [String.raw`redirect\.viglink\.com/`, 'u'],
  [String.raw`(?:m\.)?ok\.ru/dk`, 'st.link'],
  [String.raw`weibo\.cn/sinaurl`, 'u toasturl'],
  [String.raw`translate\.google\.(?:com?\.)?[a-z]{2,3}/(?:translate|website)`, 'u'],
]

/** Other addresses that only lead on, each with how to write its target. */
export const FORWARDERS: [RegExp, string][] = [
  [/^youtu\.be\/([\w-]{11})(?:[/?&].*)?$/, 'https://www.youtube.com/watch?v=$1'],
  [/^urldefense\.com\/v3\/__(.+?)__;.*/, '$1'],
  [/^(?:12ft\.io|r\.jina\.ai|outline\.com)\/(https?:.+)/, '$1'],
]

/**
 * Addresses that serve a copy of another page. `target` is that page, `secure` says that it has `https://`, and `stamp` is
 * when it was captured. The first is the form that the Wayback Machine, Arquivo.pt and all their kin share.
 */
export const COPIES: RegExp[] = [
  /^[^?]*?\/(?<stamp>(?:19|20)\d{12})(?:[a-z]{2}_)?\/(?<target>https?(?::|%3A).+)/,
  /^(?:(?:web|wayback|classic-web)\.)?archive\.org\/web\/(?:(?<stamp>\d{1,14})(?:[a-z]{2}_|\*)?\/|\*\/)?(?<target>.+\..+)/,
  /^(?:arquivo\.pt\/(?:wayback|noFrame\/replay)|wayback\.archive-it\.org\/\w+)\/(?:(?<stamp>\d{4,14})(?:[a-z]{2}_)?|\*)\/(?<target>.+\..+)/,
  /^archive\.(?:today|is|ph|li|vn|fo|md)\/(?:(?<stamp>\d[\d.-]{3,16})|newest|oldest|o\/\w+)\/(?<target>.+\..+)/,
  /^(?:[\w-]+\.)?(?:cdn\.ampproject\.org|bing-amp\.com)\/[cv]\/(?<secure>s\/)?(?<target>[^/]+\..+)/,
  /^google\.(?:com?\.)?[a-z]{2,3}\/amp\/(?<secure>s\/)?(?<target>[^/]+\..+)/,
  /^webcache\.googleusercontent\.com\/search\?(?:.*&)?q=cache(?::|%3A)(?:[\w-]{12}(?::|%3A))?(?<target>[^&+]+)/,
]

/** What an AMP cache adds to the address of its original. */
export const AMP_PARAMETERS = ['amp_js_v', 'amp_gsa', 'usqp', 'amp_r', 'aoh', 'ampshare']

/** Whether this is the domain of a well-known archive or cache. */
export function keepsCopies(domain: string): boolean {
  return /^(?:archive\.(?:org|today|is|ph|li|vn|fo|md)|arquivo\.pt|archive-it\.org|ampproject\.org)$/.test(domain)
}
