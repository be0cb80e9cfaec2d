// Opening and closing connections. The file is never opened by other means: on POSIX systems, closing any
// descriptor of it would drop SQLite's locks.
import { accessSync, constants, existsSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { InputError } from '../../shared/errors'
import { explainStoreError } from './errors'
import { APPLICATION_ID, FORMAT_VERSION, migrate } from './schema'

const BUSY_MS = 5000

function pragma(db: DatabaseSync, name: string): number {
  return Number(db.prepare(`PRAGMA ${name}`).get()?.[name])
}

function connect(path: string, prepare: (db: DatabaseSync) => void): DatabaseSync {
  let db: DatabaseSync | undefined
  try {
    db = new DatabaseSync(path, { timeout: BUSY_MS })
    prepare(db)
    return db
  } catch (error) {
    db?.close()
    throw explainStoreError(error, path)
  }
}

export function requireFile(path: string): void {
  if (!existsSync(path)) throw new InputError(`${path} does not exist.`)
  if (!statSync(path).isFile()) throw new InputError(`${path} is a folder, not a crawl file.`)
}

export function isWritable(path: string): boolean {
  try {
    for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK)
    return true
  } catch {
    return false
  }
}

export function openDatabase(path: string, mode: 'read' | 'write'): DatabaseSync {
  requireFile(path)
  return connect(path, (db) => {
    if (pragma(db, 'application_id') !== APPLICATION_ID) throw new InputError(`${path} is not an Orbweaver crawl file.`)
    const version = pragma(db, 'user_version')
    if (version > FORMAT_VERSION) {
      throw new InputError(`${path} was saved by a newer Orbweaver (format version ${version}). Update to open it.`)
    }
    migrate(db, version)
    if (mode === 'write') prepareForWriting(db)
    else db.exec('PRAGMA query_only = ON')
  })
}

/** Refuses a path where no new crawl file can go. */
export function requireRoom(path: string, overwrite: boolean): void {
  if (!existsSync(dirname(path))) throw new InputError(`The folder ${dirname(path)} does not exist.`)
  if (!existsSync(path)) return
  requireFile(path)
  if (!overwrite) throw new InputError(`${path} already exists. Choose another name, or overwrite it with --force.`)
}

export function createDatabase(path: string): DatabaseSync {
  // A journal left by an earlier file of this name would be replayed into the new one.
  for (const suffix of ['', '-wal', '-shm', '-journal']) rmSync(path + suffix, { force: true })
  return connect(path, (db) => {
    db.exec('PRAGMA page_size = 8192')
    prepareForWriting(db)
    migrate(db, 0)
  })
}

function prepareForWriting(db: DatabaseSync): void {
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 1000;
    PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 67108864`)
}

/** Folds the journal into the file, so that it can be mailed or read from a read-only disk. */
export function settleAndClose(db: DatabaseSync): void {
  try {
    db.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE')
  } catch {
    // A reader still has it open, or the disk is full. The journal stays valid, and the last to close folds it in.
  }
  db.close()
}
