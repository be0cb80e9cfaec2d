// The tables `sites` and `codes`.
import type { CodeOrigin, Codes, PageCode, SiteRecord, SiteStatus, SplitRule } from '../../shared/corpus'
import { isSecretName } from '../../shared/secrets'
import { wasOneSite } from '../web/platforms'
import { safeCodes, safeSite } from './gate'
import type { CrawlReader } from './reader'
import { copyLog } from './study-log'
import type { CrawlWriter } from './writer'

type CodeKind = 'site' | 'page' | 'seed'

/** Changes with every edit, and when a seed turns out to redirect. */
export function corpusVersion({ sql }: CrawlReader): string {
  const [row] = sql.rows<unknown[]>(`SELECT (SELECT max(id) FROM study_log), (SELECT max(id) FROM codes),
    (SELECT count(*) FROM codes), count(*), sum(state = 'redirect') FROM seeds JOIN nodes ON id = node`)
  return row!.join()
}

/** By the name of a site, or the address of a seed. */
export function codesByTarget({ sql }: CrawlReader, kind: 'site' | 'seed'): Map<string, Codes> {
  const query = 'SELECT target, json_group_object(name, value) FROM codes WHERE kind = ? GROUP BY target'
  return new Map(
    Array.from(sql.rows<[string, string]>(query, kind), ([target, codes]) => [target, safeCodes(sql.json(codes))]),
  )
}

export function siteRecords(reader: CrawlReader): SiteRecord[] {
  const { sql } = reader
  const codes = codesByTarget(reader, 'site')
  const query = 'SELECT name, prefixes, status, start, split FROM sites ORDER BY name'
  const rows = sql.rows<[string, string, SiteStatus | null, string, string | null]>(query)
  return Array.from(rows, ([name, listed, status, start, split]) => {
    // An earlier release left `split` NULL. What it decided about a whole platform goes on covering the accounts.
    const prefixes = split === null && listed === '[]' && wasOneSite(name) ? [name] : sql.json<string[]>(listed)
    const rule = sql.json<SplitRule | null>(split ?? 'null')
    const site = safeSite({ name, prefixes, status, start: sql.json(start), codes: {} })
    return { ...site, codes: codes.get(name) ?? {}, ...(rule && { split: rule }) }
  })
}

/** Null removes the site's record. */
export function saveSite(writer: CrawlWriter, name: string, record: SiteRecord | null): void {
  const { sql } = writer
  writer.noteChange()
  sql.write('DELETE FROM sites WHERE name = ?', name)
  sql.write("DELETE FROM codes WHERE kind = 'site' AND target = ?", name)
  if (!record) return
  const { prefixes, status, start, codes } = safeSite(record)
  const split = JSON.stringify(record.split ?? null)
  const values = [name, JSON.stringify(prefixes), status, JSON.stringify(start), split]
  sql.write('INSERT INTO sites VALUES (?, ?, ?, ?, ?)', ...values)
  for (const [code, value] of Object.entries(codes)) saveCode(writer, 'site', name, code, value)
}

/** A page's scripted codes come before the researcher's own, so that the later one stands. */
export function pageCodes({ sql }: CrawlReader): PageCode[] {
  const codes = sql.all<PageCode>(`SELECT target AS url, name, value, origin, confidence FROM codes WHERE kind = 'page'
    ORDER BY origin = 'researcher', id`)
  const secret = new Set(new Set(codes.map(({ name }) => name)).values().filter(isSecretName))
  return codes.filter(({ name }) => !secret.has(name))
}

/** The researcher's own value, or ''. */
export function pageCode({ sql }: CrawlReader, url: string, name: string): string {
  const query = "SELECT value FROM codes WHERE kind = 'page' AND target = ? AND name = ? AND origin = 'researcher'"
  return sql.one<{ value: string }>(query, url, name)?.value ?? ''
}

/** An empty value removes the code. Only a site keeps it, to hide the value that a seed brings. */
export function saveCode(
  writer: CrawlWriter,
  kind: CodeKind,
  target: string,
  name: string,
  value: string,
  origin: CodeOrigin = 'researcher',
  confidence: number | null = null,
): void {
  const { sql } = writer
  writer.noteChange()
  if ((value || kind === 'site') && !isSecretName(name)) {
    sql.write(
      'INSERT OR REPLACE INTO codes VALUES (NULL, ?, ?, ?, ?, ?, ?)',
      kind,
      target,
      name,
      value,
      origin,
      confidence,
    )
  } else {
    sql.write('DELETE FROM codes WHERE kind = ? AND target = ? AND name = ? AND origin = ?', kind, target, name, origin)
  }
}

export function clearPredictions(writer: CrawlWriter, name: string): void {
  writer.noteChange()
  writer.sql.write("DELETE FROM codes WHERE kind = 'page' AND name = ? AND origin = 'predicted'", name)
}

/** The codes of pages and seeds, in the order in which they were given. */
export function copyAddressCodes(from: CrawlReader, to: CrawlWriter): void {
  const query = "SELECT kind, target, name, value, origin, confidence FROM codes WHERE kind != 'site' ORDER BY id"
  const codes = [...from.sql.rows<[CodeKind, string, string, string, CodeOrigin, number | null]>(query)]
  for (const code of codes) saveCode(to, ...code)
}

/** Gives a new file the sites, the codes and the study record of an earlier one. Call it before anything is logged. */
export function copyCorpus(from: CrawlReader, to: CrawlWriter): void {
  for (const record of siteRecords(from)) saveSite(to, record.name, record)
  copyAddressCodes(from, to)
  copyLog(from, to)
  to.setMeta('studyId', from.studyId())
}

/** Sends all that the file holds of its corpus through the gate for secrets. */
export const rewriteCorpus = (writer: CrawlWriter): void => copyCorpus(writer, writer)
