import { codeOf, InputError, messageOf } from '../../shared/errors'

const SQLITE = { busy: 5, readOnly: 8, io: 10, corrupt: 11, full: 13, cannotOpen: 14, notADatabase: 26 }
/** Extended codes of `io`. */
const SHARED_MEMORY = [4618, 5130, 5386]

function resultCode(error: unknown): number {
  return error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : 0
}

export function isBusy(error: unknown): boolean {
  return resultCode(error) === SQLITE.busy
}

/** SQLite could not open, lock or map the `-shm` file. */
export function lacksSharedMemory(error: unknown): boolean {
  return (
    [SQLITE.cannotOpen, SQLITE.readOnly].includes(resultCode(error)) ||
    (error instanceof Error && 'errcode' in error && SHARED_MEMORY.includes(Number(error.errcode)))
  )
}

export function damaged(path: string): InputError {
  return new InputError(`${path} is damaged or incomplete, and was left as it is. Copy it again, or use a backup.`)
}

/** Rewords an error of SQLite as a sentence about the file. Other errors pass through. */
export function explainStoreError(error: unknown, path: string): unknown {
  if (codeOf(error) !== 'ERR_SQLITE_ERROR') return error
  switch (resultCode(error)) {
    case SQLITE.notADatabase:
      return new InputError(`${path} is not an Orbweaver crawl file.`)
    case SQLITE.corrupt:
      return damaged(path)
    case SQLITE.busy:
      return new InputError(`${path} is in use by another program. Close it there first.`)
    case SQLITE.cannotOpen:
    case SQLITE.readOnly:
      return new InputError(`${path} cannot be opened or written. Check the permissions of the file and its folder.`)
    case SQLITE.full:
    case SQLITE.io:
      return new Error(
        `${path} could not be written: the disk is full or out of reach. What was stored is safe; make room and resume.`,
      )
    default:
      return new Error(`${path} could not be used: ${messageOf(error)}.`)
  }
}
