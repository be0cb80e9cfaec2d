import type { DatabaseSync, SQLInputValue } from 'node:sqlite'
import { GENERATOR } from '../../shared/version'
import { lock } from './lock'
import { createDatabase, openDatabase, requireFile, requireRoom, settleAndClose } from './open'
import { CrawlReader } from './reader'
import type { HoleRecord, Meta, PageRecord, ResponseRecord, Verdict } from './records'

const MAX_UNINDEXED = 4 * 1024 * 1024

export interface PageContent {
  /** Compressed as the `bodies` table has it. */
  body: Uint8Array
  /** JSON */
  markup: string
  terms: string
}

/** The one writer of a crawl file. Writes gather in a transaction until `commit`. */
export class CrawlWriter extends CrawlReader {
  private readonly changed = new Set<number>()
  private graphChanged = false
  /** The text index is fed once for each commit: every statement on it would write a segment of its own. */
  private unindexed: [response: number, terms: string][] = []
  private unindexedSize = 0

  private constructor(
    db: DatabaseSync,
    path: string,
    private readonly unlock: () => void,
  ) {
    super(db, path)
  }

  static create(path: string, overwrite: boolean, now: number): CrawlWriter {
    requireRoom(path, overwrite)
    const writer = CrawlWriter.locked(path, () => createDatabase(path))
    writer.setMeta('generator', GENERATOR)
    writer.setMeta('createdAt', now)
    return writer
  }

  static override open(path: string): CrawlWriter {
    requireFile(path)
    return CrawlWriter.locked(path, () => openDatabase(path, 'write'))
  }

  private static locked(path: string, connect: () => DatabaseSync): CrawlWriter {
    const unlock = lock(path)
    try {
      return new CrawlWriter(connect(), path, unlock)
    } catch (error) {
      unlock()
      throw error
    }
  }

  private write(sql: string, ...values: SQLInputValue[]): number {
    if (!this.db.isTransaction) this.db.exec('BEGIN IMMEDIATE')
    return Number(this.statement(sql).run(...values).lastInsertRowid)
  }

  /** Returns the earlier nodes that changed, or null if the graph is as it was. */
  commit(): number[] | null {
    if (!this.db.isTransaction) return null
    this.index()
    this.db.exec('COMMIT')
    const changed = this.graphChanged || this.changed.size ? [...this.changed] : null
    this.changed.clear()
    this.graphChanged = false
    return changed
  }

  rollback(): void {
    if (this.db.isTransaction) this.db.exec('ROLLBACK')
    this.changed.clear()
    this.unindexed = []
  }

  override postings(...args: Parameters<CrawlReader['postings']>): void {
    this.index()
    super.postings(...args)
  }

  private index(): void {
    const sql = 'INSERT INTO terms (rowid, text) SELECT value ->> 0, value ->> 1 FROM json_each(?)'
    if (this.unindexed.length) this.write(sql, JSON.stringify(this.unindexed.splice(0)))
    this.unindexedSize = 0
  }

  /** What was not committed is dropped. */
  override close(): void {
    this.rollback()
    settleAndClose(this.db)
    this.unlock()
  }

  setMeta<Key extends keyof Meta>(key: Key, value: Meta[Key]): void {
    this.write('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, JSON.stringify(value))
  }

  addNode(id: number, url: string, foundAt: number): void {
    this.graphChanged = true
    this.write("INSERT INTO nodes (id, url, state, found_at) VALUES (?, ?, 'queued', ?)", id, url, Math.round(foundAt))
  }

  setVerdict(id: number, { state, cause, reason }: Verdict, response: number): void {
    const sql = 'UPDATE nodes SET state = ?, cause = ?, reason = ?, response = ? WHERE id = ?'
    this.write(sql, state, cause, reason, response || null, id)
    this.changed.add(id)
  }

  mark(id: number, column: 'hole' | 'in_sitemap' | 'hidden', value: number | null): void {
    this.write(`UPDATE nodes SET ${column} = ? WHERE id = ?`, value, id)
    this.changed.add(id)
  }

  addSeed(node: number, bare: boolean): void {
    this.graphChanged = true
    this.write('INSERT OR IGNORE INTO seeds VALUES (?, ?)', node, Number(bare))
  }

  replaceSeed(node: number, by: number): void {
    this.write('UPDATE OR REPLACE seeds SET node = ?, bare = 0 WHERE node = ?', by, node)
  }

  /** Returns the id of the response. */
  addResponse(node: number, { method, startedAt, elapsed, status, headers }: ResponseRecord): number {
    // A crawl file is passed around, and cookies can be keys.
    const kept = JSON.stringify({ ...headers, 'set-cookie': undefined })
    const sql = 'INSERT INTO responses VALUES (NULL, ?, ?, ?, ?, ?, ?)'
    return this.write(sql, node, method, Math.round(startedAt), elapsed && Math.round(elapsed), status, kept)
  }

  addPage(response: number, page: PageRecord & PageContent): void {
    const { title, lang, encoding, canonical, flags, bytes, length, markup } = page
    const sql = 'INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)'
    this.write(sql, response, title, lang, encoding, canonical, flags, bytes, length, markup)
    this.write('INSERT INTO bodies VALUES (?, ?)', response, page.body)
    if (page.terms) this.unindexed.push([response, page.terms])
    if ((this.unindexedSize += page.terms.length) > MAX_UNINDEXED) this.index()
  }

  /** `counts` and `anchors` are JSON already. */
  addLinks(response: number, targets: number[], counts: string, anchors: string): void {
    this.write('INSERT INTO links VALUES (?, ?, ?, ?)', response, JSON.stringify(targets), counts, anchors)
  }

  saveHole({ id, kind, pattern, entry, evidence, allowed }: HoleRecord): void {
    const sql = 'INSERT OR REPLACE INTO holes VALUES (?, ?, ?, ?, ?, ?)'
    this.write(sql, id, kind, pattern, entry, evidence, Number(allowed))
  }
}
