import { NODE_STATES, type BlackHole, type StateCounts, type StudyOrigin } from '../../shared/model'
import { DEFAULT_SCORING } from '../../shared/scoring'
import { DEFAULT_SETTINGS } from '../../shared/settings'
import type { MarkupCounts } from '../readers/markup'
import { decompressBody } from './bodies'
import type { Connection } from './connection'
import { damaged, explainStoreError } from './errors'
import { safeBody, safeHeaders } from './gate'
import { decodeTargets, sumOfDetails, type LinkDetails, type TargetsRow } from './link-rows'
import {
  CONTENT_OF,
  CONTENTS,
  FACTS,
  NO_CONTENT,
  toContent,
  toFacts,
  type ContentRow,
  type FactsRow,
} from './node-rows'
import { openConnection } from './open'
import {
  NOT_REQUESTED,
  PAGE,
  type DocumentKind,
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
  /** `sql` is for the other files of store/. */
  protected constructor(readonly sql: Connection) {}

  static open(path: string): CrawlReader {
    return new CrawlReader(openConnection(path))
  }

  get path(): string {
    return this.sql.path
  }

  /** What the researcher should know before they rely on this file. */
  get warning(): string | null {
    if (!this.sql.lacksJournal) return null
    return `${this.path} may lack its latest pages: it seems to have been copied while in use, without its "-wal" file.`
  }

  close(): void {
    this.sql.close()
  }

  /** Until the returned function is called, every read sees the file as it is now. */
  freeze(): () => void {
    if (this.sql.inTransaction) return () => {}
    this.sql.exec('BEGIN')
    return () => this.sql.exec('COMMIT')
  }

  /** The same until it is closed, if the file is being written. Holding a file at rest would keep a writer out. */
  freezeIfLive(): void {
    if (this.sql.isBeingWritten) this.freeze()
  }

  /** Responses up to this one were stored by format version 1, which kept less of each. */
  lastOfVersion1(): number {
    return this.sql.version === 1 ? Infinity : (this.meta('lastOfVersion1') ?? 0)
  }

  /** Responses up to this one were stored by an earlier release, and keep the index and the scores that it gave. */
  lastReleased(): number {
    return this.sql.version < 3 ? Infinity : (this.meta('lastOfVersion2') ?? 0)
  }

  /** Stays the same in every visit of a study. */
  studyId(): string {
    return this.meta('studyId') ?? (this.meta('createdAt') ?? 0).toString(36)
  }

  /** Where the study's pages came from. Only a `live` one may go to the web without a question. */
  origin(): StudyOrigin {
    const { archive } = (this.meta('settings') ?? {}) as { archive?: unknown }
    if (archive) return 'archive'
    return this.meta('origin') ?? (this.meta('note:archives') ? 'imported' : 'live')
  }

  meta<Key extends keyof Meta>(key: Key): Meta[Key] | undefined {
    const row = this.sql.one<{ value: string }>('SELECT value FROM meta WHERE key = ?', key)
    return row && this.sql.json<Meta[Key]>(row.value)
  }

  noteKeys(): `note:${string}`[] {
    return Array.from(this.sql.rows<[`note:${string}`]>("SELECT key FROM meta WHERE key GLOB 'note:*'"), ([key]) => key)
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
    return Array.from(this.sql.rows<[number, string, number]>(sql), ([node, url, bare]) => ({ node, url, bare }))
  }

  holes(): HoleRecord[] {
    const rows = this.sql.all<Omit<HoleRecord, 'allowed'> & { allowed: number }>('SELECT * FROM holes ORDER BY id')
    return rows.map((row) => ({ ...row, allowed: row.allowed === 1 }))
  }

  /** The black holes with the addresses of their entries. */
  findings(): BlackHole[] {
    const address = (id: number): string => this.sql.one<{ url: string }>('SELECT url FROM nodes WHERE id = ?', id)!.url
    return this.holes().map((hole) => ({ ...hole, entry: address(hole.entry) }))
  }

  private range<Row>(sql: string, from: number, length = RANGE): Row[] {
    const [row] = this.sql.rows<[string]>(sql, from, from + length)
    return this.sql.json(row![0])
  }

  /** Every node from this id on, in order, without its content. */
  *facts(from = 0): Generator<NodeFacts> {
    const { last } = this.sql.one<{ last: number | null }>('SELECT max(id) AS last FROM nodes')!
    for (let next = from; next <= (last ?? -1);) {
      const rows = this.range<FactsRow>(FACTS, next)
      if (rows.at(-1)?.[0] !== next + rows.length - 1) throw damaged(this.path)
      for (const row of rows) yield toFacts(row)
      next += rows.length
    }
  }

  /** Visits these responses, or else each node's own, in the order of the file: far quicker than one by one. */
  contents(
    visit: (node: number, response: number, content: NodeContent) => void,
    responses = this.ownResponses(),
  ): void {
    const released = this.lastReleased()
    const sorted = Int32Array.from(responses).sort()
    for (let from = 0; from < sorted.length; from += RANGE) {
      const [rows] = this.sql.rows<[string]>(CONTENTS, `[${sorted.subarray(from, from + RANGE).join()}]`)
      for (const row of this.sql.json<ContentRow[]>(rows![0])) {
        visit(row[0], row[1], toContent(row, row[17] && this.edges(row[17]), row[1] <= released))
      }
    }
  }

  private ownResponses(): number[] {
    const [row] = this.sql.rows<[string]>('SELECT json_group_array(response) FROM nodes WHERE response')
    return this.sql.json(row![0])
  }

  /** Every node from this id on, in order. */
  *nodes(from = 0): Generator<NodeRecord> {
    for (const facts of this.facts(from)) yield this.withContent(facts)
  }

  node(id: number): NodeRecord {
    return this.withContent(this.factsOf(id))
  }

  factsOf(id: number): NodeFacts {
    const [row] = this.range<FactsRow>(FACTS, id, 1)
    if (!row) throw damaged(this.path)
    return toFacts(row)
  }

  private withContent(facts: NodeFacts): NodeRecord {
    const node = { ...facts, ...NO_CONTENT }
    if (facts.response) this.contents((_, __, content) => Object.assign(node, content), [facts.response])
    return node
  }

  private edges(row: TargetsRow): number[] {
    const edges = decodeTargets(row)
    if (!edges) throw damaged(this.path)
    return edges
  }

  verdict(node: number): Verdict {
    return this.sql.one<Verdict>('SELECT state, cause, reason FROM nodes WHERE id = ?', node)!
  }

  /** The first few nodes that were not fetched, each with its reason. */
  problems(): string[] {
    const sql = "SELECT url || ': ' || reason FROM nodes WHERE reason IS NOT NULL AND hidden = 0 LIMIT 5"
    return Array.from(this.sql.rows<[string]>(sql), ([text]) => text)
  }

  /** How many nodes are shown in each state. */
  stateCounts(): StateCounts {
    // Grouping would sort every row.
    const counts = NODE_STATES.map((state) => `count(*) FILTER (WHERE shown = '${state}') AS ${state}`)
    const shown = "SELECT iif(hidden, 'skipped', state) AS shown FROM nodes WHERE hidden < 2"
    return { ...this.sql.one<StateCounts>(`SELECT ${counts.join()} FROM (${shown})`)! }
  }

  response(id: number): ResponseRecord | undefined {
    const sql = `SELECT method, started_at AS startedAt, elapsed, status, iif(content IS NULL, headers,
      json_patch((SELECT headers FROM responses WHERE id = own.content), headers)) AS headers FROM responses AS own WHERE id = ?`
    const row = this.sql.one<Omit<ResponseRecord, 'headers'> & { headers: string }>(sql, id)
    return row && { ...row, headers: safeHeaders(this.sql.json(row.headers)) }
  }

  /** The address that gave this response. */
  addressOf(response: number): string {
    const sql = 'SELECT url FROM responses JOIN nodes ON nodes.id = node WHERE responses.id = ?'
    return this.sql.one<{ url: string }>(sql, response)!.url
  }

  /** The times of the file's first and last capture. */
  period(): { from: number; to: number } | null {
    const sql = `SELECT min(started_at) AS "from", max(started_at) AS "to" FROM responses
      WHERE method != '${NOT_REQUESTED}' HAVING count(*)`
    return this.sql.one<{ from: number; to: number }>(sql) ?? null
  }

  page(response: number): PageRecord | undefined {
    const sql = `SELECT title, coalesce(language, lang) AS lang, encoding, canonical, flags, bytes, length, needs, author,
      published, modified, forms FROM pages WHERE response = ${CONTENT_OF}`
    return this.sql.one<PageRecord>(sql, response)
  }

  /** The bytes of a page or of an archived file as they were served, without their content encoding. */
  body(response: number): Buffer | undefined {
    const sql = `SELECT data, bytes FROM bodies LEFT JOIN pages USING (response) WHERE response = ${CONTENT_OF}`
    const body = this.unpacked(this.sql.one(sql, response))
    return body && response <= this.lastReleased() ? safeBody(body) : body
  }

  document(response: number, kind: DocumentKind): Buffer | undefined {
    return this.unpacked(
      this.sql.one(`SELECT data FROM documents WHERE response = ${CONTENT_OF} AND kind = ?`, response, kind),
    )
  }

  lastCopyUrls(): string[] {
    return Array.from(this.sql.rows<[string]>('SELECT url FROM last_copies'), ([url]) => url)
  }

  lastCopy(url: string): string | undefined {
    return this.unpacked(this.sql.one('SELECT data FROM last_copies WHERE url = ?', url))?.toString()
  }

  private unpacked(row: { data: Uint8Array; bytes?: number | null } | undefined): Buffer | undefined {
    try {
      return row && decompressBody(row.data, row.bytes)
    } catch {
      throw damaged(this.path)
    }
  }

  markup(response: number): MarkupCounts | undefined {
    const sql = `SELECT markup FROM pages WHERE response = ${CONTENT_OF} AND flags & ${PAGE.html}`
    const row = this.sql.one<{ markup: string }>(sql, response)
    return row && this.sql.json(row.markup)
  }

  /** The edges of a response, packed as in graph/links. */
  targets(response: number): number[] {
    const sql = `SELECT targets, kinds, targets_sum FROM links WHERE response = ${CONTENT_OF}`
    const [row] = this.sql.rows<[string, string | null, number | null]>(sql, response)
    return row ? this.edges([this.sql.json(row[0]), this.sql.json(row[1] ?? 'null'), row[2]]) : []
  }

  /** For `moreAnchors`, `rels` and `malformed`, which not every release stored, use `wholeLinkDetails`. */
  linkDetails(response: number): LinkDetails {
    const sql = `SELECT details_sum, counts, anchors, more_anchors, rels, menu, malformed FROM links WHERE response = ${CONTENT_OF}`
    const [[sum, ...texts] = [null]] = this.sql.rows<[number | null, ...(string | null)[]]>(sql, response)
    if (sum !== null && sum !== sumOfDetails(texts)) throw damaged(this.path)
    const [counts, anchors, moreAnchors, rels, , malformed] = texts
    const parsed = <Value>(text: string | null | undefined, none: Value): Value => (text ? this.sql.json(text) : none)
    return {
      counts: parsed(counts, []),
      anchors: parsed(anchors, []),
      moreAnchors: parsed(moreAnchors, {}),
      rels: parsed(rels, {}),
      malformed: parsed(malformed, []),
    }
  }

  /** Visits each response that has this term, but none that repeats another. A term holds only letters and digits. */
  postings(term: string, visit: (response: number, frequency: number) => void): void {
    const tokens = this.sql.rows<[string]>(
      'SELECT term FROM vocabulary WHERE term > ? AND term < ?',
      `${term}_`,
      `${term}\``,
    )
    for (const [token] of Array.from(tokens)) {
      const frequency = Number(token.slice(term.length + 1))
      const row = this.sql.one<{ ids: string }>('SELECT json_group_array(rowid) AS ids FROM terms(?)', `"${token}"`)!
      for (const response of this.sql.json<number[]>(row.ids)) visit(response, frequency)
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
