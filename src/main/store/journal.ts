// While a crawl file is written it has a write-ahead log beside it, so that readers and the writer never wait for each other.
import type { DatabaseSync } from 'node:sqlite'
import { InputError } from '../../shared/errors'
import { lacksSharedMemory } from './errors'

export const JOURNALS = ['-wal', '-shm', '-journal']

export function isInWalMode(db: DatabaseSync): boolean {
  return db.prepare('PRAGMA journal_mode').get()?.['journal_mode'] === 'wal'
}

export function startJournal(db: DatabaseSync, path: string): void {
  db.exec('PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 67108864')
  try {
    // The transaction is what first needs the log's shared memory.
    db.exec('PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; COMMIT')
  } catch (error) {
    if (!lacksSharedMemory(error)) throw error
    throw new InputError(`${path} cannot be written where it is, as on some network folders. Move it to a local disk.`)
  }
  // Where the mode did not take effect, the slower default journal does the job.
  if (isInWalMode(db)) db.exec('PRAGMA synchronous = NORMAL')
}

/** The last connection to close makes it one file again, which can be mailed or read from a read-only disk. */
export function foldJournal(db: DatabaseSync): void {
  try {
    if (db.isTransaction) db.exec('ROLLBACK')
    if (isInWalMode(db)) db.exec('PRAGMA query_only = OFF; PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE')
  } catch {
    // Another connection is still open, or the disk is full or read-only. The log stays valid.
  }
}
