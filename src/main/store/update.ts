// Pages that an earlier release stored lack their dates, their links' contexts and the test for stand-ins. They are read
// again whenever the file is opened, until an update has stored what that gives.
import { nodeOf } from '../graph/links'
import { unwrap } from '../graph/wrappers'
import { standInOf } from '../readers/stand-ins'
import { rewriteCorpus } from './corpus'
import { storedDocument } from './documents'
import { safeHeaders } from './gate'
import type { LinkDetails, LinkTexts } from './link-rows'
import type { CrawlReader } from './reader'
import type { NodeContent } from './records'
import type { CrawlWriter } from './writer'

export type Rereading = Pick<NodeContent, 'published' | 'modified' | 'author' | 'language' | 'standIn' | 'places'>

/** Whether the page of a response has yet to be read again. */
export function outdatedTest(reader: CrawlReader): (response: number) => boolean {
  const [done, last] = [reader.meta('updatedUpTo') ?? 0, reader.lastReleased()]
  return (response) => response > done && response <= last
}

/** The responses of those pages, in order. */
export function outdatedPages(reader: CrawlReader): number[] {
  const sql = 'SELECT response FROM pages WHERE response > ? AND response <= ?'
  return Array.from(
    reader.sql.rows<[number]>(sql, reader.meta('updatedUpTo') ?? 0, reader.lastReleased()),
    ([id]) => id,
  )
}

/** What today's readers make of a stored page. `targets` are its stored edges. */
export function reread(
  reader: CrawlReader,
  response: number,
  targets: readonly number[],
  urlOf: (node: number) => string,
): Rereading {
  const document = storedDocument(reader, response)
  if (!document) return { published: null, modified: null, author: null, language: null, standIn: null, places: null }
  const places = document.placesOf(document.links)
  const byUrl = new Map(document.links.map(({ url }, i) => [url, places[i]!]))
  const { status, headers } = reader.response(response)!
  const standIn = standInOf({ url: document.address, status, headers }, document)
  return {
    ...document.facts,
    standIn: standIn && { state: standIn.state, cause: 'stand-in', reason: standIn.reason },
    places: Uint16Array.from(targets, (edge) => byUrl.get(urlOf(nodeOf(edge))) ?? 0),
  }
}

/** The details of a page's links. Format 1 kept only counts and first anchors, so the rest then comes from the body. */
export function wholeLinkDetails(reader: CrawlReader, response: number): LinkDetails {
  const stored = reader.linkDetails(response)
  const isPartial = response <= reader.lastOfVersion1() && outdatedTest(reader)(response)
  const read = isPartial && storedDocument(reader, response)?.linksWith([])
  if (!read) return stored
  const byUrl = new Map(read.links.map((link) => [link.url, link]))
  reader.targets(response).forEach((edge, position) => {
    const { moreAnchors, rel } = byUrl.get(reader.factsOf(nodeOf(edge)).url) ?? {}
    if (moreAnchors) stored.moreAnchors[position] = [...moreAnchors]
    if (rel) stored.rels[position] = rel
  })
  // The copy lets go of the page that its strings are slices of.
  return structuredClone({ ...stored, malformed: read.malformed })
}

/** Where an address that its release did not know for a wrapper leads. */
export function unwrapped(url: string): string {
  const target = unwrap(url)
  return target ? unwrapped(target) : url
}

/** Call it in the order of `outdatedPages`. The index and the state stay, since the released scores follow from them. */
export function saveRereading(writer: CrawlWriter, response: number, page: Rereading): void {
  const { published, modified, author, language, standIn, places } = page
  const sql = 'UPDATE pages SET published = ?, modified = ?, author = ?, language = ?, stand_in = ? WHERE response = ?'
  writer.sql.write(sql, published, modified, author, language, standIn && JSON.stringify(standIn), response)
  if (response <= writer.lastOfVersion1()) {
    const texts = Object.entries(wholeLinkDetails(writer, response)).map(([key, value]) => [key, JSON.stringify(value)])
    writer.addLinks(response, writer.targets(response), Object.fromEntries(texts) as LinkTexts)
  }
  writer.sql.write('UPDATE links SET places = ? WHERE response = ?', places, response)
  writer.setMeta('updatedUpTo', response)
}

/** Takes out the secrets that an earlier release let in, and overwrites the space that held them. */
export function purgeSecrets(writer: CrawlWriter): void {
  const { sql } = writer
  sql.write('PRAGMA secure_delete = ON')
  rewriteCorpus(writer)
  const unsafe: [string, number][] = []
  for (const [id, headers] of sql.rows<[number, string]>('SELECT id, headers FROM responses WHERE content IS NULL')) {
    const safe = JSON.stringify(safeHeaders(sql.json(headers)))
    if (safe !== headers) unsafe.push([safe, id])
  }
  for (const row of unsafe) sql.write('UPDATE responses SET headers = ? WHERE id = ?', ...row)
}
