// Every capture of every address, and which of them stands for an address in a period.
import { InputError } from '../../shared/errors'
import type { NodeState } from '../../shared/model'
import { ALL_TIME, INHERITED, spanOf, type CapturedPeriod, type PeriodUnit, type Span } from '../../shared/period'
import { redirectAmong } from '../graph/links'
import type { CrawlReader } from './reader'
import { NOT_REQUESTED, type Cause, type ResponseRecord, type Verdict } from './records'

const RANGE = 2000
const MOST_NAMED = 12
/** Captures that lie further apart than this are not shown together unasked. */
export const YEAR = 366 * 24 * 3_600_000

export const NOT_IN_PERIOD: Verdict = { state: 'skipped', cause: 'period', reason: 'It has no capture in this period' }

/** A release kept no verdict of a response that another had replaced, so that one follows from its status. */
const WITH_VERDICTS = `SELECT responses.id, node, method, started_at, status, coalesce(content, responses.id) AS content,
  CASE WHEN nodes.id IS NOT NULL THEN nodes.state WHEN kept.response THEN kept.state
    WHEN EXISTS (SELECT 1 FROM pages WHERE pages.response = responses.id) THEN 'fetched'
    WHEN status BETWEEN 300 AND 399 THEN 'redirect' WHEN status IN (404, 410) THEN 'dead' ELSE 'failed' END AS state,
  iif(nodes.id IS NULL, kept.cause, nodes.cause) AS cause,
  CASE WHEN nodes.id IS NOT NULL THEN nodes.reason WHEN kept.response THEN kept.reason
    WHEN status >= 400 THEN 'HTTP ' || status END AS reason
  FROM responses LEFT JOIN nodes ON nodes.id = node AND nodes.response = responses.id
  LEFT JOIN superseded AS kept ON kept.response = responses.id`

type Row = [id: number, node: number, time: number | null, status: number, content: number, NodeState, Cause | null]

/** A real answer beats a part of a page, and that beats a fault or a stand-in, however old it is. */
function worthOf({ state, cause }: Pick<Verdict, 'state' | 'cause'>): number {
  if (cause === 'stand-in' || state === 'failed') return 1
  if (state === 'fetched') return cause === 'size' ? 2 : 3
  return state === 'redirect' || state === 'dead' || cause === 'type' ? 3 : 0
}

/** The file's captures at one moment, in columns by response id. */
export class Captures {
  /** NaN for the redirect of a wrapper, which holds at any time. */
  readonly time: Float64Array
  readonly status: Uint16Array
  readonly content: Int32Array
  readonly states: NodeState[] = ['queued']
  readonly causes: (Cause | null)[] = [null]
  /** By node: its newest response, from which `previous` leads through the others. */
  private readonly newest: Int32Array
  private readonly previous: Int32Array

  constructor({ sql }: CrawlReader) {
    const sizes = 'SELECT (SELECT max(id) FROM nodes) + 1 AS nodes, (SELECT max(id) FROM responses) + 1 AS size'
    const { nodes, size } = sql.one<{ nodes: number | null; size: number | null }>(sizes)!
    this.newest = new Int32Array(nodes ?? 0)
    this.previous = new Int32Array(size ?? 1)
    this.time = new Float64Array(size ?? 1)
    this.status = new Uint16Array(size ?? 1)
    this.content = new Int32Array(size ?? 1)
    const query = `SELECT json_group_array(json_array(id, node, iif(method = '${NOT_REQUESTED}', NULL, started_at),
      status, content, state, cause)) FROM (${WITH_VERDICTS}) WHERE id >= ? AND id < ?`
    for (let from = 1; from < (size ?? 0); from += RANGE) {
      const [rows] = sql.rows<[string]>(query, from, from + RANGE)
      for (const [id, node, time, status, content, state, cause] of sql.json<Row[]>(rows![0])) {
        this.previous[id] = this.newest[node]!
        this.newest[node] = id
        this.time[id] = time ?? NaN
        this.status[id] = status
        this.content[id] = content
        this.states[id] = state
        this.causes[id] = cause
      }
    }
  }

  /** Its responses, the last stored first. */
  *of(node: number): Generator<number> {
    for (let id = this.newest[node] ?? 0; id; id = this.previous[id]!) yield id
  }

  has(node: number): boolean {
    return Boolean(this.newest[node])
  }

  /** The last good capture of a node in this span, or 0 if it has none there. */
  pick(node: number, { from, to }: Span): number {
    const { time } = this
    let [best, bestWorth] = [0, -1]
    for (let id = this.newest[node] ?? 0; id; id = this.previous[id]!) {
      if (time[id]! < from || time[id]! >= to) continue
      const worth = worthOf({ state: this.states[id]!, cause: this.causes[id]! })
      if (worth > bestWorth || (worth === bestWorth && time[id]! > time[best]!)) [best, bestWorth] = [id, worth]
    }
    return best
  }
}

export function verdictOfCapture({ sql }: CrawlReader, response: number): Verdict {
  return { ...sql.one<Verdict>(`SELECT state, cause, reason FROM (${WITH_VERDICTS}) WHERE id = ?`, response)! }
}

/** Where a node redirects, or -1. In a study of several periods, a redirect in any of them counts. */
export function redirectOf(reader: CrawlReader, node: number): number {
  const others = reader.meta('robotPeriod')
    ? reader.sql.rows<[number]>('SELECT id FROM responses WHERE node = ? ORDER BY started_at DESC', node)
    : []
  const responses = [reader.factsOf(node).response, ...Array.from(others, ([id]) => id)]
  return (
    responses
      .values()
      .map((id) => redirectAmong(reader.targets(id)))
      .find((target) => target >= 0) ?? -1
  )
}

export function hasCapture({ sql }: CrawlReader, node: number, { startedAt, status }: ResponseRecord): boolean {
  return Boolean(
    sql.one('SELECT 1 FROM responses WHERE node = ? AND started_at = ? AND status = ?', node, startedAt, status),
  )
}

/** About what the file's captures would take as plain WARC. */
export function capturedBytes({ sql }: CrawlReader): number {
  const query = `SELECT total(coalesce(bytes, 0) + length(headers) + 450) AS size
    FROM responses LEFT JOIN pages ON pages.response = coalesce(content, id)`
  return sql.one<{ size: number }>(query)!.size
}

/** Whether the table `nodes` alone shows this period, as it does all the time of a plain crawl. */
export function isWholeInNodes(reader: CrawlReader, at: string): boolean {
  return at === ALL_TIME && !(reader.meta('robotPeriod') && reader.sql.one('SELECT 1 FROM superseded'))
}

/** The years, months or days that have captures, in order. */
export function capturedPeriods({ sql }: CrawlReader, unit: PeriodUnit): CapturedPeriod[] {
  const query = `SELECT strftime(?, started_at / 1000, 'unixepoch') AS period, count(*) AS captures,
    count(DISTINCT node) FILTER (WHERE pages.response) AS pages
    FROM responses LEFT JOIN pages ON pages.response = coalesce(content, id)
    WHERE method != '${NOT_REQUESTED}' GROUP BY period ORDER BY period`
  const rows = sql.rows<[string, number, number]>(query, { year: '%Y', month: '%Y-%m', day: '%Y-%m-%d' }[unit])
  return Array.from(rows, ([period, captures, pages]) => ({ period, captures, pages }))
}

/**
 * The periods that a study is stepped through, oldest first: in the largest unit that tells them apart, after an
 * imported network's. None for a study of one period, such as a crawl that ran across New Year.
 */
export function studyPeriods(reader: CrawlReader): CapturedPeriod[] {
  const withPages = (unit: PeriodUnit): CapturedPeriod[] => capturedPeriods(reader, unit).filter(({ pages }) => pages)
  const inherited = hasNetwork(reader) ? [{ period: INHERITED, captures: 0, pages: 0 }] : []
  if (!inherited.length && reader.origin() === 'live' && !reader.meta('robotPeriod')) return []
  const years = withPages('year')
  if (inherited.length) return years.length ? [...inherited, ...years] : []
  const { from = 0, to = 0 } = reader.period() ?? {}
  if (to - from > YEAR) return years.length > 1 ? years : []
  const pages = 'SELECT count(DISTINCT node) AS n FROM responses JOIN pages ON pages.response = coalesce(content, id)'
  const { n } = reader.sql.one<{ n: number }>(pages)!
  // Within a year, only pages that were captured again make another period.
  const repeats = (periods: CapturedPeriod[]): boolean => periods.reduce((sum, one) => sum + one.pages, 0) > n * 1.1
  return repeats(years) ? years : ([withPages('month'), withPages('day')].find(repeats) ?? [])
}

const hasNetwork = ({ sql }: CrawlReader): boolean => Boolean(sql.one("SELECT 1 FROM meta WHERE key = 'note:network'"))

/** The newest response, of any period. */
export function lastResponse({ sql }: CrawlReader): number {
  return sql.one<{ id: number | null }>('SELECT max(id) AS id FROM responses')!.id ?? 0
}

/** Refuses a period in which nothing was captured, and names those that there are. The study's own always holds. */
export function requirePeriod(reader: CrawlReader, at: string): void {
  if (at === ALL_TIME || at === reader.scoring().at || (at === INHERITED && hasNetwork(reader))) return
  const { from, to } = spanOf(at)!
  const within = `SELECT 1 FROM responses WHERE started_at >= ? AND started_at < ? AND method != '${NOT_REQUESTED}'`
  if (reader.sql.one(within, from, to)) return
  const network = "SELECT value ->> 'period' AS period FROM meta WHERE key = 'note:network'"
  const observed = spanOf(reader.sql.one<{ period: string | null }>(network)?.period ?? '')
  if (observed && observed.from < to && from < observed.to) return
  const byUnit = (['day', 'month', 'year'] as const).map((unit) => capturedPeriods(reader, unit))
  // No finer than what was asked for.
  const { length } = at.split('..')[0]!
  const fitting = byUnit.find((all) => all.length <= MOST_NAMED && all.every(({ period }) => period.length <= length))
  const names = [...(hasNetwork(reader) ? [INHERITED] : []), ...(fitting ?? byUnit[2]!).map(({ period }) => period)]
  const others = names.length ? `Its periods are ${names.join(', ')}.` : 'It has no captures yet.'
  throw new InputError(`The study has no capture in the period “${at}”. ${others}`)
}
