// No output may take the place of a crawl file, which can hold weeks of work.
import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { InputError } from '../../shared/errors'

/** "ORBW", as SQLite's `application_id`. */
export const APPLICATION_ID = 0x4f524257
const HEADER = { magic: 'SQLite format 3\0', applicationId: 68, length: 72 }

/** Goes by content. Never ask this of a crawl that this process has open: closing the file would drop SQLite's locks. */
export function isCrawlFile(path: string): boolean {
  const header = Buffer.alloc(HEADER.length)
  try {
    if (!statSync(path).isFile()) return false
    const file = openSync(path, 'r')
    readSync(file, header)
    closeSync(file)
  } catch {
    return false
  }
  return header.includes(HEADER.magic) && header.readUInt32BE(HEADER.applicationId) === APPLICATION_ID
}

export function refuseToReplaceCrawl(path: string): void {
  const owner = /^(.*)-(?:wal|shm|journal|lock)$/.exec(path)?.[1]
  if (owner && /\.orb$/i.test(owner)) throw new InputError(`${path} belongs to a crawl file. Choose another name.`)
  if (isCrawlFile(path)) throw new InputError(`${path} is a crawl file, and would be lost. Choose another name.`)
}
