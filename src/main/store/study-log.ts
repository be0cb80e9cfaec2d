// The table `study_log`.
import type { SiteRecord } from '../../shared/corpus'
import type { StudyEntry, StudyEvent } from '../../shared/study'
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
  const undo = replaced ? JSON.stringify(replaced) : null
  const sql = 'INSERT INTO study_log VALUES (NULL, ?, ?, ?, ?, ?, 0)'
  return writer.sql.write(sql, Math.round(at), event.kind, text, JSON.stringify(event), undo)
}

export function studyLog({ sql }: CrawlReader): StudyEntry[] {
  const rows = sql.rows<[number, number, string, string, number]>('SELECT id, at, text, data, undone FROM study_log')
  return Array.from(rows, ([id, at, text, data, undone]) => ({
    id,
    at,
    text,
    event: sql.json(data),
    undone: undone === 1,
  }))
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
