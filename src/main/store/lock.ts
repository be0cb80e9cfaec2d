// One writer for each crawl file. The lock is SQLite's own on an empty file beside it, so the system frees it
// even when the process is killed.
import { existsSync, realpathSync, rmSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { InputError } from '../../shared/errors'
import { explainStoreError, isBusy } from './errors'

/** Returns the function that frees the lock. */
export function lock(path: string): () => void {
  const lockPath = `${existsSync(path) ? realpathSync(path) : path}-lock`
  let db: DatabaseSync | undefined
  try {
    db = new DatabaseSync(lockPath)
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    db?.close()
    if (!isBusy(error)) throw explainStoreError(error, path)
    throw new InputError(`${path} is in use by another Orbweaver. Close it there first.`)
  }
  return () => {
    // Where an open file can be removed, removing it first leaves no moment in which two could lock it.
    if (process.platform !== 'win32') rmSync(lockPath, { force: true })
    db.close()
    try {
      if (process.platform === 'win32') rmSync(lockPath, { force: true })
    } catch {
      // The next writer has it already.
    }
  }
}
