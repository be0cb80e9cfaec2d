// Sitemaps: XML, indexes of them, Atom and RSS feeds, and plain text.
import { Parser } from 'htmlparser2'
import { decodeText } from '../files/decode'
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

export function parseSitemap(bytes: Uint8Array): Sitemap {
  const text = decodeText(bytes).text.trimStart()
  const sitemap: Sitemap = { pages: [], sitemaps: [], overflow: false }
  const add = (list: string[], written = ''): void => {
    const url = written.length <= MAX_URL_LENGTH && /^\s*https?:\/\//i.test(written) && normaliseUrl(written)
    if (list.length >= MAX_SITEMAP_URLS) sitemap.overflow = true
    else if (url) list.push(url)
  }
  if (!text.startsWith('<')) {
    for (const [line] of text.matchAll(/[^\r\n]+/g)) add(sitemap.pages, line)
    return sitemap
  }

  const open: string[] = []
  let content = ''
  const parser = new Parser(
    {
      onopentag(name, { href, rel = 'alternate' }) {
        const local = name.slice(name.indexOf(':') + 1).toLowerCase()
        if (local === 'link' && open.at(-1) === 'entry' && rel === 'alternate') add(sitemap.pages, href)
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
  return sitemap
}
