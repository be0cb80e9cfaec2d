// Reads the sitemaps of one origin, through indexes and redirects.
import { count, plural } from '../../shared/format'
import { decodeText } from '../files/decode'
import { MAX_SITEMAP_BYTES, MAX_SITEMAP_URLS, parseSitemap, type Sitemap } from '../readers/sitemap'
import type { Send } from '../fetch/fetcher'
import { decompress } from '../fetch/http/decompress'
import { verdictOfError } from '../fetch/http/failures'
import { locationOf, verdictOfResponse } from '../fetch/http/replies'
import type { Origins } from '../fetch/robots/origins'
import { refusalOf } from '../fetch/robots/policy'

export const MAX_SITEMAPS = 5000

export interface SitemapHooks {
  origins: Origins
  send: Send
  parse(bytes: Uint8Array, url: string): Promise<Sitemap | string>
  /** False once the crawl has no use for more pages. */
  isWanted(): boolean
  /** False on a site that is marked out. */
  mayRequest(url: string): boolean
  found(pages: string[]): void
  log(level: 'info' | 'warning', text: string): void
}

/** Returns false if it left off early, and so must start again when the crawl goes on. */
export async function readSitemaps(origin: string, hooks: SitemapHooks): Promise<boolean> {
  const { rules } = await hooks.origins.load(`${origin}/`)
  if (!rules) return false
  const guess = `${origin}/sitemap.xml`
  const addresses = new Set(rules.sitemaps.length ? rules.sitemaps : [guess])
  let read = 0
  for (const url of addresses) {
    if (!hooks.isWanted()) return false
    if (++read > MAX_SITEMAPS) {
      hooks.log('warning', `Only ${count(MAX_SITEMAPS)} sitemaps of ${origin} were read`)
      break
    }
    const result = await readOne(url, hooks)
    if (typeof result === 'string') {
      hooks.log(url === guess ? 'info' : 'warning', `The sitemap ${url} was not read. ${result}`)
      continue
    }
    if (result.overflow) hooks.log('warning', `The sitemap ${url} was cut at ${count(MAX_SITEMAP_URLS)} addresses`)
    if (result.pages.length) hooks.log('info', `The sitemap ${url} names ${plural(result.pages.length, 'page')}`)
    hooks.found(result.pages)
    for (const next of result.sitemaps) if (addresses.size <= MAX_SITEMAPS) addresses.add(next)
  }
  return true
}

/** The sitemap, or why there is none. */
async function readOne(url: string, hooks: SitemapHooks): Promise<Sitemap | string> {
  if (!hooks.mayRequest(url)) return 'Its site is marked out'
  const refusal = refusalOf(await hooks.origins.load(url), url)
  if (refusal) return refusal.reason!
  const { response, body, failure } = await hooks.send({ url, maxBytes: MAX_SITEMAP_BYTES })
  if (failure) return failure.reason!
  const location = locationOf(url, response!)
  if (location) return { pages: [], sitemaps: [location], overflow: false }
  if (!body) return verdictOfResponse(url, response!).reason!
  return hooks.parse(body, url)
}

/** Runs on a parse thread. Returns why not, if the sitemap cannot be read. */
export async function unpackSitemap(bytes: Uint8Array, address?: string): Promise<Sitemap | string> {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b
  return decompress(Buffer.from(bytes), isGzip ? 'gzip' : undefined, MAX_SITEMAP_BYTES).then(
    (plain) => parseSitemap(decodeText(plain, undefined, true).text, address),
    (error: unknown) => verdictOfError(error).reason!,
  )
}
