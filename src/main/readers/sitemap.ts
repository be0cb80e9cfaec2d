// Sitemaps: XML, indexes of them, Atom and RSS feeds, and plain text.
import { Parser } from 'htmlparser2'
import { MAX_URL_LENGTH } from './limits'
import { normaliseUrl } from '../graph/url'

/** The protocol allows 50,000 addresses and 50 MB, and real sites overshoot both. */
export const MAX_SITEMAP_URLS = 200_000
export const MAX_SITEMAP_BYTES = 64 * 1024 * 1024
const MAX_NESTING = 64

export interface Sitemap {
  pages: string[]
  sitemaps: string[]
  /** It was read only up to a limit. */
  overflow: boolean
}

/** Relative addresses count only where the sitemap's own `address` is known. */
export function parseSitemap(source: string, address?: string): Sitemap {
  const text = source.trimStart()
  const isXml = text.startsWith('<')
  const sitemap = { pages: new Set<string>(), sitemaps: new Set<string>(), overflow: false }
  const result = (): Sitemap => ({ ...sitemap, pages: [...sitemap.pages], sitemaps: [...sitemap.sitemaps] })
  const add = (list: Set<string>, written = ''): void => {
    const url = resolve(written.trim(), address, isXml)
    if (list.size >= MAX_SITEMAP_URLS) sitemap.overflow = true
    else if (url) list.add(url)
  }
  if (!isXml) {
    for (const [line] of text.matchAll(/[^\r\n]+/g)) add(sitemap.pages, line)
    return result()
  }

  const open: string[] = []
  let content = ''
  const parser = new Parser(
    {
      onopentag(name, { href, rel = 'alternate' }) {
        const local = name.slice(name.indexOf(':') + 1).toLowerCase()
        // An Atom entry's page, or a page's other language.
        if (local === 'link' && /^(?:entry|url)$/.test(open.at(-1) ?? '') && rel === 'alternate')
          add(sitemap.pages, href)
        if (open.push(local) > MAX_NESTING) sitemap.overflow = true
        if (sitemap.overflow) parser.pause()
        content = ''
      },
      ontext: (part) => (content += part),
      onclosetag() {
        const path = `${open.at(-2)}/${open.pop()}`
        // Some generators leave out `loc`. That of an image or a video has another parent.
        if (/^(?:url\/loc|urlset\/url|item\/link)$/.test(path)) add(sitemap.pages, content)
        else if (/^(?:sitemap\/loc|sitemapindex\/sitemap)$/.test(path)) add(sitemap.sitemaps, content)
        content = ''
      },
    },
    { xmlMode: true },
  )
  parser.end(text)
  return result()
}

function resolve(written: string, address: string | undefined, isXml: boolean): string | null {
  if (!written || written.length > MAX_URL_LENGTH) return null
  if (/^https?:\/\//i.test(written)) return normaliseUrl(written)
  // Any word would do as a relative address, so a line of plain text must look like one.
  if (!address || !(isXml ? /^\S+$/ : /^\/\S*$/).test(written)) return null
  const lacksScheme = written.startsWith('www.') || written.startsWith(`${new URL(address).host}/`)
  return normaliseUrl(lacksScheme ? `//${written}` : written, address)
}
