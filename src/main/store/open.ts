// Opening connections. An open crawl file is never opened by other means: on POSIX systems, closing any descriptor of
// it would drop SQLite's locks.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdtempSync,
  openSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { pathToFileURL } from 'node:url'
import { InputError } from '../../shared/errors'
import { APPLICATION_ID } from '../files/crawl-files'
import { Connection } from './connection'
import { explainStoreError, lacksSharedMemory } from './errors'
import { isInWalMode, JOURNALS } from './journal'
import { FORMAT_VERSION, migrate, versionOf } from './schema'

/** The first write waits for readers, and the longest read is the loading of a large crawl. */
const BUSY_MS = 30_000

export function requireFile(path: string): void {
  if (!existsSync(path)) throw new InputError(`${path} does not exist.`)
  if (!statSync(path).isFile()) throw new InputError(`${path} is a folder, not a crawl file.`)
}

export function isWritable(path: string): boolean {
  try {
    if (process.platform === 'win32') {
      // There `access` ignores access control lists, so only trying tells.
      closeSync(openSync(path, 'r+'))
      rmdirSync(mkdtempSync(join(dirname(path), 'probe-')))
    } else {
      for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK)
    }
    return true
  } catch {
    return false
  }
}

/** Refuses a path where no new crawl file can go. */
export function requireRoom(path: string, overwrite: boolean): void {
  if (!existsSync(dirname(path))) throw new InputError(`The folder ${dirname(path)} does not exist.`)
  if (!existsSync(path)) return
  requireFile(path)
  if (!overwrite) throw new InputError(`${path} already exists. Choose another name, or overwrite it with --force.`)
}

export function openConnection(path: string): Connection {
  requireFile(path)
  const hasJournal = existsSync(`${realpathSync(path)}-wal`)
  const adopt = (db: DatabaseSync, isWal = isInWalMode(db)): Connection => {
    requireCrawl(db, path, isWal && !hasJournal)
    return new Connection(db, path, isWal && !hasJournal)
  }
  try {
    return connect(path, adopt)
  } catch (error) {
    if (!lacksSharedMemory(error)) throw explainStoreError(error, path)
  }
  // A file in WAL mode needs files beside it, which a read-only folder refuses. Nobody writes there, so it needs no locks.
  const unlocked = pathToFileURL(path)
  unlocked.search = hasJournal ? `mode=ro&vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none` : 'immutable=1'
  try {
    return connect(unlocked, (db) => {
      db.exec('PRAGMA locking_mode = EXCLUSIVE')
      return adopt(db, true)
    })
  } catch (error) {
    throw explainStoreError(error, path)
  }
}

export function createConnection(path: string): Connection {
  // A journal left by an earlier file of this name would be replayed into the new one.
  for (const suffix of ['', ...JOURNALS]) rmSync(path + suffix, { force: true })
  try {
    return connect(path, (db) => {
      // The tables go into the file itself, so that it is known for a crawl even without its log.
      db.exec('PRAGMA page_size = 8192; PRAGMA synchronous = OFF')
      migrate(db)
      db.exec('PRAGMA synchronous = FULL')
      return new Connection(db, path)
    })
  } catch (error) {
    throw explainStoreError(error, path)
  }
}

function connect(location: string | URL, adopt: (db: DatabaseSync) => Connection): Connection {
  const db = new DatabaseSync(location, { timeout: BUSY_MS })
  try {
    return adopt(db)
  } catch (error) {
    db.close()
    throw error
  }
}

function requireCrawl(db: DatabaseSync, path: string, lacksJournal: boolean): void {
  const isCrawl = db.prepare('PRAGMA application_id').get()?.['application_id'] === APPLICATION_ID
  const version = versionOf(db)
  if (isCrawl && version > FORMAT_VERSION) {
    throw new InputError(`${path} was saved by a newer Orbweaver (format version ${version}). Update to open it.`)
  }
  if (lacksJournal && !db.prepare(`SELECT 1 FROM ${isCrawl ? 'meta' : 'sqlite_schema'}`).get()) {
    throw new InputError(
      `${path} was copied while it was in use, and all its pages are in the "-wal" file beside the original. Copy that too, or close the crawl and copy it again.`,
    )
  }
  if (!isCrawl) throw new InputError(`${path} is not an Orbweaver crawl file.`)
}
