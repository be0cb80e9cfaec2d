// The table `study_log`.
import type { SiteRecord } from '../../shared/corpus'
import { withoutLogins } from '../../shared/secrets'
import type { StudyEntry, StudyEvent } from '../../shared/study'
import { safeEntry } from './gate'
import type { CrawlReader } from './reader'
import type { CrawlWriter } from './writer'

/** What an edit overwrote, which undoing it puts back. */
export interface Replaced {
  sites: [name: string, record: SiteRecord | null][]
  pages: [url: string, code: string, value: string][]
  /** The bare starts that it brought, which the crawl makes seeds of. */
  seeds?: string[]
}

/** Returns the entry's id. */
export function addEntry(
  writer: CrawlWriter,
  at: number,
  event: StudyEvent,
  text: string,
  replaced?: Replaced,
): number {
  writer.noteChange()
  const undo = replaced ? JSON.stringify(replaced, safeEntry) : null
  const sql = 'INSERT INTO study_log VALUES (NULL, ?, ?, ?, ?, ?, 0)'
  return writer.sql.write(sql, Math.round(at), event.kind, text, JSON.stringify(event, safeEntry), undo)
}

export function studyLog({ sql }: CrawlReader): StudyEntry[] {
  const rows = sql.rows<[number, number, string, string, number]>('SELECT id, at, text, data, undone FROM study_log')
  return Array.from(rows, ([id, at, text, data, undone]) => ({
    id,
    at,
    text: withoutLogins(text),
    event: sql.json(data, safeEntry),
    undone: undone === 1,
  }))
}

/** With the ids and the steps of undo, so it needs an empty record. */
export function copyLog({ sql }: CrawlReader, to: CrawlWriter): void {
  const safe = (json: string | null): string | null => json && JSON.stringify(sql.json(json, safeEntry))
  type Row = [id: number, at: number, kind: string, text: string, data: string, undo: string | null, undone: number]
  for (const [id, at, kind, text, data, undo, undone] of Array.from(sql.rows<Row>('SELECT * FROM study_log'))) {
    const values = [id, at, kind, text, safe(data), safe(undo), undone]
    to.sql.write('INSERT OR REPLACE INTO study_log VALUES (?, ?, ?, ?, ?, ?, ?)', ...values)
  }
  to.noteChange()
}

/** The records of several files as one, in the order of time. Their edits can no longer be undone. */
export function joinLogs(entries: readonly StudyEntry[], to: CrawlWriter): void {
  const distinct = new Map(entries.map((entry) => [`${entry.at} ${entry.text}`, entry]))
  for (const { at, event, text, undone } of [...distinct.values()].sort((a, b) => a.at - b.at)) {
    if (!undone && event.kind !== 'undo') addEntry(to, at, event, text)
  }
}

/** The latest edit that still stands. */
export function lastEdit({ sql }: CrawlReader): { id: number; text: string } | undefined {
  return sql.one('SELECT id, text FROM study_log WHERE undo IS NOT NULL AND NOT undone ORDER BY id DESC LIMIT 1')
}

/** Returns what the edit overwrote. */
export function markUndone({ sql }: CrawlWriter, id: number): Replaced {
  const replaced = sql.json<Replaced>(sql.one<{ undo: string }>('SELECT undo FROM study_log WHERE id = ?', id)!.undo)
  sql.write('UPDATE study_log SET undone = 1 WHERE id = ?', id)
  return replaced
}
