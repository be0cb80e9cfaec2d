import { rmSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { explainFileError } from '../files/errors'
import { partFor, putInPlace } from '../files/parts'
import { explainStoreError } from './errors'
import { JOURNALS } from './journal'
import { lock } from './lock'
import { requireRoom } from './open'
import { CrawlWriter } from './writer'

/** Makes a crawl file that appears, or replaces an earlier one, only once `fill` has succeeded. */
export async function buildWhole<Result>(
  path: string,
  overwrite: boolean,
  fill: (writer: CrawlWriter) => Promise<Result>,
): Promise<Result> {
  requireRoom(path, overwrite)
  const target = await realpath(path).catch(() => path)
  const part = await partFor(target)
  const unlock = lock(path)
  try {
    const writer = CrawlWriter.create(part, true, Date.now())
    let result: Result
    try {
      result = await fill(writer)
      writer.commit()
    } finally {
      writer.close()
    }
    requireRoom(path, overwrite)
    for (const suffix of JOURNALS) rmSync(target + suffix, { force: true })
    await putInPlace(part, target)
    return result
  } catch (error) {
    throw explainFileError(explainStoreError(error, path), path, 'written')
  } finally {
    for (const suffix of ['', ...JOURNALS]) rmSync(part + suffix, { force: true })
    unlock()
  }
}
