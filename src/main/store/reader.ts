import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite'
import { zstdDecompressSync } from 'node:zlib'
import { NODE_STATES, type BlackHole, type StateCounts } from '../../shared/model'
import { DEFAULT_SCORING } from '../../shared/scoring'
import { DEFAULT_SETTINGS } from '../../shared/settings'
import type { MarkupCounts } from '../readers/markup'
import { damaged, explainStoreError } from './errors'
import { CONTENTS, FACTS, NO_CONTENT, toContent, toFacts, type ContentRow, type FactsRow } from './node-rows'
import { openDatabase } from './open'
import {
  PAGE,
  type HoleRecord,
  type Meta,
  type NodeContent,
  type NodeFacts,
  type NodeRecord,
  type PageRecord,
  type ResponseRecord,
  type Verdict,
} from './records'

/** Rows read at once. Their JSON stays small enough to need no memory of its own from the system. */
const RANGE = 250

/** Reads a crawl file, also while another thread or process writes it. */
export class CrawlReader {
  private readonly statements = new Map<string, StatementSync>()

  protected constructor(
    protected readonly db: DatabaseSync,
    readonly path: string,
  ) {}

  static open(path: string): CrawlReader {
    return new CrawlReader(openDatabase(path, 'read'), path)
  }

  close(): void {
    this.db.close()
  }

  /** Until the returned function is called, every read sees the file as it is now. */
  freeze(): () => void {
    if (this.db.isTransaction) return () => {}
    this.db.exec('BEGIN')
    return () => this.db.exec('COMMIT')
  }

  protected statement(sql: string): StatementSync {
    let statement = this.statements.get(sql)
    if (!statement) this.statements.set(sql, (statement = this.db.prepare(sql)))
    return statement
  }

  private one<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.statement(sql).get(...values) as Row | undefined
  }

  /** Rows as arrays, which come several times faster than objects. */
  private rows<Row extends unknown[]>(sql: string, ...values: SQLInputValue[]): Iterable<Row> {
    const statement = this.statement(sql)
    statement.setReturnArrays(true)
    return statement.iterate(...values) as Iterable<unknown> as Iterable<Row>
  }

  private json<Value>(text: string): Value {
    try {
      return JSON.parse(text) as Value
    } catch {
      throw damaged(this.path)
    }
  }

  meta<Key extends keyof Meta>(key: Key): Meta[Key] | undefined {
    const row = this.one<{ value: string }>('SELECT value FROM meta WHERE key = ?', key)
    return row && this.json<Meta[Key]>(row.value)
  }

  /** A setting that the file does not know yet has its default. */
  settings(): Meta['settings'] {
    return { ...DEFAULT_SETTINGS, ...this.meta('settings') }
  }

  scoring(): Meta['scoring'] {
    return { ...DEFAULT_SCORING, ...this.meta('scoring') }
  }

  seeds(): { node: number; url: string; bare: number }[] {
    const sql = 'SELECT node, url, bare FROM seeds JOIN nodes ON id = node ORDER BY seeds.rowid'
    return Array.from(this.rows<[number, string, number]>(sql), ([node, url, bare]) => ({ node, url, bare }))
  }

  holes(): HoleRecord[] {
    const rows = this.statement('SELECT * FROM holes ORDER BY id').all()
    return rows.map((row) => ({ ...(row as unknown as HoleRecord), allowed: row['allowed'] === 1 }))
  }

  /** The black holes with the addresses of their entries. */
  findings(): BlackHole[] {
    const address = (id: number): string => this.one<{ url: string }>('SELECT url FROM nodes WHERE id = ?', id)!.url
    return this.holes().map((hole) => ({ ...hole, entry: address(hole.entry) }))
  }

  private range<Row>(sql: string, from: number, length = RANGE): Row[] {
    const [row] = this.rows<[string]>(sql, from, from + length)
    return this.json(row![0])
  }

  /** Every node from this id on, in order, without its content. */
  *facts(from = 0): Generator<NodeFacts> {
    const { last } = this.one<{ last: number | null }>('SELECT max(id) AS last FROM nodes')!
    for (let next = from; next <= (last ?? -1);) {
      const rows = this.range<FactsRow>(FACTS, next)
      if (rows.at(-1)?.[0] !== next + rows.length - 1) throw damaged(this.path)
      for (const row of rows) yield toFacts(row)
      next += rows.length
    }
  }

  /** Visits every response in the order of the file, which is far quicker than a look-up for each node. */
  contents(visit: (node: number, response: number, content: NodeContent) => void): void {
    const { last } = this.one<{ last: number | null }>('SELECT max(id) AS last FROM responses')!
    for (let from = 1; from <= (last ?? 0); from += RANGE) {
      for (const row of this.range<ContentRow>(CONTENTS, from)) visit(row[0], row[1], toContent(row))
    }
  }

  /** Every node from this id on, in order. */
  *nodes(from = 0): Generator<NodeRecord> {
    for (const facts of this.facts(from)) yield this.withContent(facts)
  }

  node(id: number): NodeRecord {
    const [row] = this.range<FactsRow>(FACTS, id, 1)
    if (!row) throw damaged(this.path)
    return this.withContent(toFacts(row))
  }

  private withContent(facts: NodeFacts): NodeRecord {
    const [row] = facts.response ? this.range<ContentRow>(CONTENTS, facts.response, 1) : []
    return Object.assign(facts, row ? toContent(row) : NO_CONTENT)
  }

  verdict(node: number): Verdict {
    return this.one<Verdict>('SELECT state, cause, reason FROM nodes WHERE id = ?', node)!
  }

  /** The first few nodes that were not fetched, each with its reason. */
  problems(): string[] {
    const sql = "SELECT url || ': ' || reason FROM nodes WHERE reason IS NOT NULL AND hidden = 0 LIMIT 5"
    return Array.from(this.rows<[string]>(sql), ([text]) => text)
  }

  /** How many nodes are shown in each state. */
  stateCounts(): StateCounts {
    // Grouping would sort every row.
    const counts = NODE_STATES.map((state) => `count(*) FILTER (WHERE shown = '${state}') AS ${state}`)
    const shown = "SELECT iif(hidden, 'skipped', state) AS shown FROM nodes WHERE hidden < 2"
    return { ...this.one<StateCounts>(`SELECT ${counts.join()} FROM (${shown})`)! }
  }

  response(id: number): ResponseRecord | undefined {
    const sql = 'SELECT method, started_at AS startedAt, elapsed, status, headers FROM responses WHERE id = ?'
    const row = this.one<Omit<ResponseRecord, 'headers'> & { headers: string }>(sql, id)
    return row && { ...row, headers: this.json(row.headers) }
  }

  /** When the first and the last request were made. */
  period(): { from: number; to: number } | null {
    const sql = 'SELECT min(started_at) AS "from", max(started_at) AS "to" FROM responses HAVING count(*)'
    return this.one<{ from: number; to: number }>(sql) ?? null
  }

  page(response: number): PageRecord | undefined {
    const sql = 'SELECT title, lang, encoding, canonical, flags, bytes, length FROM pages WHERE response = ?'
    return this.one<PageRecord>(sql, response)
  }

  /** The bytes of a page as they were served, without their content encoding. */
  body(response: number): Buffer | undefined {
    const row = this.one<{ data: Uint8Array }>('SELECT data FROM bodies WHERE response = ?', response)
    try {
      return row && zstdDecompressSync(row.data)
    } catch {
      throw damaged(this.path)
    }
  }

  markup(response: number): MarkupCounts | undefined {
    const sql = `SELECT markup FROM pages WHERE response = ? AND flags & ${PAGE.html}`
    const row = this.one<{ markup: string }>(sql, response)
    return row && this.json(row.markup)
  }

  targets(response: number): number[] {
    const row = this.one<{ targets: string }>('SELECT targets FROM links WHERE response = ?', response)
    return row ? this.json(row.targets) : []
  }

  /** In the order of `targets`. */
  linkDetails(response: number): { counts: number[]; anchors: string[] } {
    const sql = 'SELECT counts, anchors FROM links WHERE response = ?'
    const row = this.one<{ counts: string; anchors: string }>(sql, response)
    return { counts: this.json(row?.counts ?? '[]'), anchors: this.json(row?.anchors ?? '[]') }
  }

  /** Visits each response that has this term. A term holds only letters and digits. */
  postings(term: string, visit: (response: number, frequency: number) => void): void {
    const tokens = this.rows<[string]>(
      'SELECT term FROM vocabulary WHERE term > ? AND term < ?',
      `${term}_`,
      `${term}\``,
    )
    for (const [token] of Array.from(tokens)) {
      const frequency = Number(token.slice(term.length + 1))
      const row = this.one<{ ids: string }>('SELECT json_group_array(rowid) AS ids FROM terms(?)', `"${token}"`)!
      for (const response of this.json<number[]>(row.ids)) visit(response, frequency)
    }
  }
}

export function withReader<Result>(path: string, use: (reader: CrawlReader) => Result): Result {
  const reader = CrawlReader.open(path)
  try {
    return use(reader)
  } catch (error) {
    throw explainStoreError(error, path)
  } finally {
    reader.close()
  }
}
