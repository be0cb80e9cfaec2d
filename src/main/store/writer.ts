import { withoutLogins } from '../../shared/secrets'
import { GENERATOR } from '../../shared/version'
import type { Headers } from '../readers'
import { compressBody } from './bodies'
import type { Connection } from './connection'
import { safeHeaders } from './gate'
import { DETAIL_COLUMNS, DETAIL_KEYS, encodeTargets, sumOfDetails, type LinkTexts } from './link-rows'
import { lock } from './lock'
import { CONTENT_OF } from './node-rows'
import { createConnection, openConnection, requireFile, requireRoom } from './open'
import { CrawlReader } from './reader'
import {
  PAGE,
  type DocumentKind,
  type HoleRecord,
  type Meta,
  type PageRecord,
  type ResponseRecord,
  type Verdict,
} from './records'

const MAX_UNINDEXED = 4 * 1024 * 1024

export interface PageContent {
  /** Compressed as the `bodies` table has it. */
  body: Uint8Array
  /** JSON */
  markup: string
  terms: string
}

/** All that is stored of a page. */
export interface WholePage extends PageRecord, PageContent, LinkTexts {
  /** What is stored beside the body. */
  document?: { kind: DocumentKind; data: Uint8Array } | null
}

/** The one writer of a crawl file. Writes gather in a transaction until `commit`, and the first one migrates the file. */
export class CrawlWriter extends CrawlReader {
  private readonly changed = new Set<number>()
  private graphChanged = false
  /** The text index is fed once for each commit: every statement on it would write a segment of its own. */
  private unindexed: [response: number, terms: string][] = []
  private unindexedSize = 0

  private constructor(
    sql: Connection,
    private readonly unlock: () => void,
  ) {
    super(sql)
  }

  static create(path: string, overwrite: boolean, now: number): CrawlWriter {
    requireRoom(path, overwrite)
    const writer = CrawlWriter.locked(path, () => createConnection(path))
    writer.setMeta('generator', GENERATOR)
    writer.setMeta('createdAt', now)
    return writer
  }

  static override open(path: string): CrawlWriter {
    requireFile(path)
    return CrawlWriter.locked(path, () => openConnection(path))
  }

  private static locked(path: string, connect: () => Connection): CrawlWriter {
    const unlock = lock(path)
    try {
      return new CrawlWriter(connect(), unlock)
    } catch (error) {
      unlock()
      throw error
    }
  }

  /** Returns the earlier nodes that changed, or null if the graph is as it was. */
  commit(): number[] | null {
    if (!this.sql.inTransaction) return null
    this.index()
    this.sql.exec('COMMIT')
    const changed = this.graphChanged || this.changed.size ? [...this.changed] : null
    this.changed.clear()
    this.graphChanged = false
    return changed
  }

  /** Makes the next commit tell the readers, for a change that touches no node. */
  noteChange(): void {
    this.graphChanged = true
  }

  rollback(): void {
    if (this.sql.inTransaction) this.sql.exec('ROLLBACK')
    this.changed.clear()
    this.unindexed = []
  }

  override postings(...args: Parameters<CrawlReader['postings']>): void {
    this.index()
    super.postings(...args)
  }

  private index(): void {
    const sql = 'INSERT INTO terms (rowid, text) SELECT value ->> 0, value ->> 1 FROM json_each(?)'
    if (this.unindexed.length) this.sql.write(sql, JSON.stringify(this.unindexed.splice(0)))
    this.unindexedSize = 0
  }

  /** What was not committed is dropped. */
  override close(): void {
    this.rollback()
    super.close()
    this.unlock()
  }

  setMeta<Key extends keyof Meta>(key: Key, value: Meta[Key]): void {
    const text = JSON.stringify(value)
    // Storing what is there already would migrate a file that is only looked at.
    if (this.sql.one('SELECT 1 FROM meta WHERE key = ? AND value = ?', key, text)) return
    this.sql.write('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, text)
  }

  addNode(id: number, url: string, foundAt: number): void {
    this.graphChanged = true
    this.sql.write(
      "INSERT INTO nodes (id, url, state, found_at) VALUES (?, ?, 'queued', ?)",
      id,
      url,
      Math.round(foundAt),
    )
  }

  setVerdict(id: number, { state, cause, reason }: Verdict, response: number): void {
    const sql = 'UPDATE nodes SET state = ?, cause = ?, reason = ?, response = ? WHERE id = ?'
    this.sql.write(sql, state, cause, reason, response || null, id)
    this.changed.add(id)
  }

  mark(id: number, column: 'hole' | 'in_sitemap' | 'hidden', value: number | null): void {
    this.sql.write(`UPDATE nodes SET ${column} = ? WHERE id = ?`, value, id)
    this.changed.add(id)
  }

  addSeed(node: number, bare: boolean): void {
    this.graphChanged = true
    this.sql.write('INSERT OR IGNORE INTO seeds VALUES (?, ?)', node, Number(bare))
  }

  removeSeed(node: number): void {
    this.graphChanged = true
    this.sql.write('DELETE FROM seeds WHERE node = ?', node)
  }

  replaceSeed(node: number, by: number): void {
    this.sql.write('UPDATE OR REPLACE seeds SET node = ?, bare = 0 WHERE node = ?', by, node)
  }

  /** Returns the id of the response. With `content` it repeats that earlier response of the node. */
  addResponse(node: number, response: ResponseRecord, content: number | null = null): number {
    const { method, startedAt, elapsed, status, headers } = response
    const kept = JSON.stringify(content ? this.headerChanges(content, safeHeaders(headers)) : safeHeaders(headers))
    const sql = `INSERT INTO responses VALUES (NULL, ?, ?, ?, ?, ?, ?, ${CONTENT_OF})`
    return this.sql.write(
      sql,
      node,
      method,
      Math.round(startedAt),
      elapsed && Math.round(elapsed),
      status,
      kept,
      content,
    )
  }

  /** A repeat keeps only the headers that differ, with null for those that are gone. */
  private headerChanges(content: number, headers: Headers): Record<string, string | null> {
    const row = this.sql.one<{ headers: string }>(`SELECT headers FROM responses WHERE id = ${CONTENT_OF}`, content)!
    const before = this.sql.json<Headers>(row.headers)
    const names = Object.keys({ ...before, ...headers }).filter((name) => before[name] !== headers[name])
    return Object.fromEntries(names.map((name) => [name, headers[name] ?? null]))
  }

  /** Returns the id of the response. A page that the node gave before is not stored again. */
  addCapture(node: number, response: ResponseRecord, page: WholePage, edges: readonly number[]): number {
    const same = this.samePage(node, page, edges)
    const id = this.addResponse(node, response, same)
    if (same) return id
    this.addPage(id, page)
    if (page.document) this.addDocument(id, page.document.kind, page.document.data)
    if (edges.length || page.malformed) this.addLinks(id, edges, page)
    return id
  }

  private samePage(node: number, page: WholePage, edges: readonly number[]): number | null {
    if (!this.sql.one('SELECT 1 FROM responses WHERE node = ?', node)) return null
    // Headers and settings shape what is read from a body, so an equal body is not enough.
    const sql = `SELECT id FROM responses JOIN pages ON pages.response = id JOIN bodies ON bodies.response = id
      LEFT JOIN links ON links.response = id LEFT JOIN documents ON documents.response = id
      WHERE node = ? AND id > ? AND bytes = ? AND flags | ${PAGE.barren} = ? AND encoding = ? AND lang IS ? AND needs IS ?
      AND coalesce(targets_sum, 0) = ? AND bodies.data = ? AND documents.data IS ?`
    const { bytes, flags, encoding, lang, needs = null, body, document } = page
    const [, , sum] = encodeTargets(edges)
    const values = [bytes, flags | PAGE.barren, encoding, lang, needs, sum, body, document?.data ?? null]
    return this.sql.one<{ id: number }>(sql, node, this.lastReleased(), ...values)?.id ?? null
  }

  private addPage(response: number, page: PageRecord & PageContent): void {
    const { title, lang, encoding, canonical, flags, bytes, length, markup } = page
    const more = [page.needs, page.author, page.forms, page.published, page.modified].map((value) => value ?? null)
    const sql = 'INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)'
    this.sql.write(sql, response, title, lang, encoding, canonical, flags, bytes, length, markup, ...more)
    this.addBody(response, page.body)
    if (page.terms) this.unindexed.push([response, page.terms])
    if ((this.unindexedSize += page.terms.length) > MAX_UNINDEXED) this.index()
  }

  /** `data` comes from `compressBody`, here and in `addDocument`. */
  addBody(response: number, data: Uint8Array): void {
    this.sql.write('INSERT INTO bodies VALUES (?, ?)', response, data)
  }

  private addDocument(response: number, kind: DocumentKind, data: Uint8Array): void {
    this.sql.write('INSERT INTO documents VALUES (?, ?, ?)', response, kind, data)
  }

  addLastCopy(url: string, json: string): void {
    this.sql.write('INSERT OR REPLACE INTO last_copies VALUES (?, ?)', url, compressBody(Buffer.from(json)))
  }

  addLinks(response: number, edges: readonly number[], details: LinkTexts): void {
    const texts = DETAIL_KEYS.map((key) => (details[key] ? withoutLogins(details[key]) : null))
    const sql = `INSERT OR REPLACE INTO links (response, targets, kinds, targets_sum, details_sum, places, ${DETAIL_COLUMNS})
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`
    this.sql.write(sql, response, ...encodeTargets(edges), sumOfDetails(texts), details.places ?? null, ...texts)
  }

  saveHole({ id, kind, pattern, entry, evidence, allowed }: HoleRecord): void {
    const sql = 'INSERT OR REPLACE INTO holes VALUES (?, ?, ?, ?, ?, ?)'
    this.sql.write(sql, id, kind, pattern, entry, evidence, Number(allowed))
  }
}
