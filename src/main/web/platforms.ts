// Whose an address on a platform is. A place here is a host without `www.`, and then a path and a query if it has any.
import {
  BLOG_HOSTS,
  OWN_FOLDERS,
  OWN_SUBDOMAINS,
  PACKAGE_HOSTS,
  PLATFORMS,
  SAME_PLATFORM,
  SPELLINGS,
} from './platform-list'

export interface PlatformHost {
  /** The platform's present domain. */
  domain: string
  /** The host as it is usually written. */
  host: string
}

const escape = (domain: string): string => domain.replaceAll('.', String.raw`\.`)
const anyOf = (words: string): string => `(?:${words.trim().replaceAll(' ', '|')})`
const END = '(?=[/?#&]|$)'

const DOMAINS = [...PLATFORMS.map(({ domain, also }) => [domain, also] as const), ...BLOG_HOSTS]
/** The subdomain, and then a group for each of DOMAINS. */
const PLATFORM_HOST = new RegExp(
  String.raw`^(?:(.+?)\.)??(?:${DOMAINS.map(([domain, also]) => `(${escape(domain)}${also ? `|${also}` : ''})`).join('|')})$`,
)
const IS_SAME = new RegExp(`^(?:${SAME_PLATFORM})$`)
const IS_OWN = new RegExp(String.raw`^(?:${OWN_SUBDOMAINS})\.`)
const HOSTS_BLOGS = new Set(BLOG_HOSTS.map(([domain]) => domain))
const ACCOUNTS = new Map(
  PLATFORMS.filter(({ accounts }) => accounts).map(({ domain, accounts, own = '' }) => {
    const name = String.raw`[\w%+][\w.%+:@~-]*`
    const notOwn = `(?!${anyOf(`${OWN_FOLDERS.replace('.*', '[^/?]*')} ${own}`)}${END})`
    const paths = accounts.split(' ').map((path) => (path === '*' ? notOwn : '') + path.replace('*', name))
    return [domain, new RegExp(`^[^/]+/(?:${paths.join('|')})${END}`)]
  }),
)
/** Mastodon and its kin. A server shows another's account as `/@name@server`. */
const HANDLE = new RegExp(String.raw`^/@(\w[\w.-]*)(?:@([\w-]+(?:\.[\w-]+)+))?${END}`)

/** Null for a host that is on no known platform. */
export function platformOf(host: string): PlatformHost | null {
  const match = PLATFORM_HOST.exec(host)
  if (!match) return null
  const [domain] = DOMAINS[match.slice(2).findIndex(Boolean)]!
  const labels = match[1]?.split('.') ?? []
  if (HOSTS_BLOGS.has(domain)) {
    // WordPress keeps a blog's pictures at name.files.wordpress.com.
    const name = labels.at(labels.length > 1 && labels.at(-1) === 'files' ? -2 : -1)
    return { domain, host: name && name !== 'www' ? `${name}.${domain}` : domain }
  }
  return { domain, host: labels.every((label) => IS_SAME.test(label)) ? domain : `${match[1]}.${domain}` }
}

/** The one spelling of a place on a platform. */
export function placeOn({ host }: PlatformHost, rest: string): string {
  // The ids of YouTube's channels are the only names in which case matters.
  const channel = host === 'youtube.com' ? /^\/channel\/[\w-]+/.exec(rest)?.[0] : undefined
  const place = host + (channel ?? '') + rest.slice(channel?.length).toLowerCase().replace('/%40', '/@')
  return SPELLINGS.reduce((text, [spelling, usual]) => text.replace(spelling, usual), place)
}

/** The account or hosted blog that a place from `placeOn` lies in, or null if it is the platform's own. */
export function accountAt({ domain }: PlatformHost, place: string): string | null {
  const host = place.split(/[/?]/, 1)[0]!
  if (host !== domain) return HOSTS_BLOGS.has(domain) && !IS_OWN.test(host) ? host : null
  // A full stop after a name is that of the sentence from which the link was made.
  return handleAt(host, place.slice(host.length)) ?? ACCOUNTS.get(domain)?.exec(place)?.[0].replace(/\.+$/, '') ?? null
}

/** The account of a path that begins with `/@name`, on any host. */
export function handleAt(host: string, rest: string): string | null {
  const handle = PACKAGE_HOSTS.includes(host) ? null : HANDLE.exec(rest.toLowerCase())
  return handle && `${handle[2] ?? host}/@${handle[1]!.replace(/\.(?:rss|json)$|\.+$/, '')}`
}

/** Whether this is a platform's main host under any of its names, and not a blog or a service of it. */
export function isPlatformItself(host: string): boolean {
  const platform = platformOf(host)
  return platform !== null && platform.host === platform.domain
}

/** Whether a registrable domain has a known platform in it. Files of format 1 and 2 made one site of each such domain. */
export function wasOneSite(domain: string): boolean {
  return isPlatformItself(domain) || DOMAINS.some(([platform]) => platform.endsWith(`.${domain}`))
}

export function hostsBlogs({ domain }: PlatformHost): boolean {
  return HOSTS_BLOGS.has(domain)
}
