// One connection to a crawl file, through which the rest of store/ speaks SQL. It changes nothing until its first write.
import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite'
import { withoutLogins } from '../../shared/secrets'
import { damaged, explainStoreError } from './errors'
import { foldJournal, isInWalMode, startJournal } from './journal'
import { FORMAT_VERSION, migrate, overlayFor, versionOf } from './schema'

const safe = (value: SQLInputValue): SQLInputValue => (typeof value === 'string' ? withoutLogins(value) : value)

export class Connection {
  private readonly statements = new Map<string, StatementSync>()
  /** The version that the overlay was made for. The current one needs none. */
  private overlaid = FORMAT_VERSION
  private isWriting = false

  /** `lacksJournal`: the file was copied while it was being written, without its `-wal`. */
  constructor(
    private readonly db: DatabaseSync,
    readonly path: string,
    readonly lacksJournal = false,
  ) {
    this.addOverlay()
    db.exec('PRAGMA query_only = ON')
  }

  get version(): number {
    this.noticeMigration()
    return this.overlaid
  }

  get isBeingWritten(): boolean {
    return isInWalMode(this.db)
  }

  get inTransaction(): boolean {
    return this.db.isTransaction
  }

  exec(sql: 'BEGIN' | 'COMMIT' | 'ROLLBACK'): void {
    this.db.exec(sql)
  }

  one<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.statement(sql).get(...values) as Row | undefined
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.statement(sql).all(...values) as Row[]
  }

  /** Rows as arrays, which come several times faster than objects. */
  rows<Row extends unknown[]>(sql: string, ...values: SQLInputValue[]): Iterable<Row> {
    const statement = this.statement(sql)
    statement.setReturnArrays(true)
    return statement.iterate(...values) as Iterable<unknown> as Iterable<Row>
  }

  json<Value>(text: string, reviver?: (key: string, value: unknown) => unknown): Value {
    try {
      return JSON.parse(text, reviver) as Value
    } catch {
      throw damaged(this.path)
    }
  }

  /**
   * For the holder of the lock. Writes gather in a transaction, and no text keeps a login. Returns the id of the last
   * row that was inserted.
   */
  write(sql: string, ...values: SQLInputValue[]): number {
    if (!this.isWriting) this.beginWriting()
    if (!this.db.isTransaction) this.db.exec('BEGIN IMMEDIATE')
    return Number(this.statement(sql).run(...values.map(safe)).lastInsertRowid)
  }

  close(): void {
    if (this.isWriting || !this.lacksJournal) foldJournal(this.db)
    this.db.close()
  }

  private beginWriting(): void {
    const { db } = this
    try {
      db.exec('PRAGMA query_only = OFF')
      startJournal(db, this.path)
      this.dropOverlay()
      migrate(db)
    } catch (error) {
      if (db.isTransaction) db.exec('ROLLBACK')
      if (this.overlaid === FORMAT_VERSION) this.addOverlay()
      throw explainStoreError(error, this.path)
    }
    this.isWriting = true
  }

  private statement(sql: string): StatementSync {
    this.noticeMigration()
    let statement = this.statements.get(sql)
    if (!statement) this.statements.set(sql, (statement = this.db.prepare(sql)))
    return statement
  }

  /** The writer may migrate the file while this connection reads it. */
  private noticeMigration(): void {
    if (this.overlaid === FORMAT_VERSION || versionOf(this.db) < FORMAT_VERSION) return
    this.db.exec('PRAGMA query_only = OFF')
    this.dropOverlay()
    this.db.exec('PRAGMA query_only = ON')
  }

  private addOverlay(): void {
    this.overlaid = versionOf(this.db)
    this.db.exec(overlayFor(this.overlaid).create)
  }

  private dropOverlay(): void {
    this.db.exec(overlayFor(this.overlaid).drop)
    this.overlaid = FORMAT_VERSION
    this.statements.clear()
  }
}
