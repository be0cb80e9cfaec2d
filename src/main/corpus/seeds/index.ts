// A seed list is whatever people have: text, notes, a table or bookmarks.
import { InputError } from '../../../shared/errors'
import { plainLine } from '../../../shared/format'
import type { RejectedLine, Seed, SeedList } from '../../../shared/seeds'
import type { Row } from '../../files/csv'
import { readTextFile } from '../../files/read-text'
import { scanHtml } from '../../readers/scan'
import { parseSitemap } from '../../readers/sitemap'
import { findAddresses, withoutLogins } from './addresses'
import { splitRows } from './table'

const MAX_SEED_BYTES = 32 * 1024 * 1024
const COLUMN_NAME = /^\W*(?:urls?|links?|seeds?|sites?|address(?:es)?|websites?|domains?)\W*$/i

export async function readSeedFile(path: string): Promise<SeedList> {
  return readSeeds(await readTextFile(path, MAX_SEED_BYTES), path)
}

/** `name` is that of the file, if the text came from one. */
export function readSeeds(text: string, name = ''): SeedList {
  if (text.length > MAX_SEED_BYTES) throw new InputError('The seed list is larger than the limit of 32 MiB.')
  const lines = text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).map((line) => (/^\s*"?#/.test(line) ? '' : line))
  const structured = structuredRows(text, lines)
  const { rows, isTable } = structured ? { rows: structured, isTable: false } : splitRows(lines, name)

  const seeds = new Map<string, Seed>()
  const rejected: RejectedLine[] = []
  for (const { line, cells } of rows) {
    const found = cells.map(findAddresses)
    const written = plainLine(cells.join(' '))
    let problem = found.find((cell) => cell.problem)?.problem
    const addresses = found.flatMap((cell) => cell.seeds)
    const isHeading = seeds.size === 0 && (isTable || COLUMN_NAME.test(written))
    if (!addresses.length && !isHeading && /[\p{L}\p{N}]/u.test(written)) problem ??= 'holds no web address'
    if (problem) rejected.push({ line, text: withoutLogins(written), problem })
    for (const seed of addresses) {
      const earlier = seeds.get(seed.url)
      seeds.set(seed.url, { ...earlier, ...seed, bare: seed.bare && (earlier?.bare ?? true) })
    }
  }
  return { seeds: [...seeds.values()], rejected }
}

/** The addresses of bookmarks, a saved page, a sitemap or JSON, where icons and namespaces are not seeds. */
function structuredRows(text: string, lines: string[]): Row[] | null {
  let cursor = 0
  const toRow = (address: string): Row => {
    const start = address.slice(0, 30).split('&')[0]!
    const ahead = lines.slice(cursor, cursor + 100).findIndex((line) => line.includes(start))
    cursor += Math.max(0, ahead)
    return { line: cursor + 1, cells: [address.trim().replaceAll(' ', '%20')] }
  }
  if (/^\s*</.test(text) && /<(?:urlset|sitemapindex)\b/.test(text)) {
    return parseSitemap(Buffer.from(text)).pages.map(toRow)
  }
  if (/^\s*</.test(text) && /<a\s[^>]{0,2000}href/i.test(text)) {
    const links = scanHtml(text).references.filter(({ role, href }) => role === 'link' && /^\s*[a-z]+:/i.test(href))
    return links.map(({ href }) => toRow(href))
  }
  if (!/^\s*[[{]/.test(text)) return null
  try {
    const addresses: string[] = []
    JSON.parse(text, (key, value: unknown) => {
      const named = /^(?:\d+|ur[li]|href|link)$/i.test(key)
      if (typeof value === 'string' && !/icon/i.test(key) && (named || /^https?:/i.test(value))) addresses.push(value)
      return value
    })
    return addresses.map(toRow)
  } catch {
    return null
  }
}
