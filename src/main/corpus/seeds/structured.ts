// Bookmarks, saved pages, OPML, sitemaps and JSON, where icons, namespaces and notes are no seeds.
import { Parser } from 'htmlparser2'
import { scanHtml } from '../../readers/scan'
import { parseSitemap } from '../../readers/sitemap'
import type { Entry } from './columns'

interface Named {
  address: string
  codes?: Entry['codes']
}

const ADDRESS_FIELD = /^(?:ur[li]|href|link)$/i

/** Null for any other text. */
export function structuredEntries(text: string, lines: string[]): Entry[] | null {
  let cursor = 0
  const entries = namedIn(text)?.map(({ address, codes }): Entry => {
    const start = address.slice(0, 30).split('&')[0]!
    const ahead = lines.slice(cursor, cursor + 100).findIndex((line) => line.includes(start))
    cursor += Math.max(0, ahead)
    return { line: cursor + 1, cells: [address.trim().replaceAll(' ', '%20')], codes }
  })
  return entries ?? null
}

function namedIn(text: string): Named[] | null {
  if (/^\s*[[{]/.test(text)) return inJson(text)
  if (!/^\s*</.test(text)) return null
  if (/<opml\b/i.test(text)) return inOpml(text)
  if (/<(?:urlset|sitemapindex)\b/.test(text)) return parseSitemap(text).pages.map((address) => ({ address }))
  if (!/<a\s[^>]{0,2000}href/i.test(text)) return null
  const links = scanHtml(text).references.filter(({ role, href }) => role === 'link' && /^\s*[a-z]+:/i.test(href))
  return links.map(({ href }) => ({ address: href }))
}

/** A feed's site is taken before the feed itself, and its folder becomes the code `category`. */
function inOpml(text: string): Named[] {
  const named: Named[] = []
  const folders: (string | undefined)[] = []
  const parser = new Parser(
    {
      onopentag(tag, { htmlurl, url, xmlurl, text: label, title }) {
        if (tag !== 'outline') return
        const address = htmlurl || url || xmlurl
        const category = folders.at(-1)
        if (address) named.push({ address, codes: category ? { category } : undefined })
        folders.push(address ? category : label || title)
      },
      onclosetag: (tag) => tag === 'outline' && folders.pop(),
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  )
  parser.end(text)
  return named
}

function inJson(text: string): Named[] | null {
  const named: Named[] = []
  const visit = (value: unknown, isRow: boolean): void => {
    if (!value || typeof value !== 'object') return
    const fields = Object.entries(value)
    const own = fields.find(([key, field]) => ADDRESS_FIELD.test(key) && typeof field === 'string')
    if (own) {
      const others = fields.filter(
        ([key, field]) => isRow && key !== own[0] && field !== '' && typeof field !== 'object',
      )
      const codes = others.length ? Object.fromEntries(others.map(([key, field]) => [key, String(field)])) : undefined
      named.push({ address: own[1], codes })
    }
    for (const [key, field] of fields) {
      if (typeof field !== 'string') visit(field, false)
      else if (!own && !/icon/i.test(key) && (Array.isArray(value) || /^https?:/i.test(field)))
        named.push({ address: field })
    }
  }
  try {
    const json: unknown = JSON.parse(text)
    // Only a plain list of records is a table. The fields of a tree of bookmarks are the browser's own.
    if (Array.isArray(json) && json.every((row) => typeof row === 'object')) for (const row of json) visit(row, true)
    else visit(json, false)
    return named
  } catch {
    return null
  }
}
