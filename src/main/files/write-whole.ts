import { createWriteStream } from 'node:fs'
import { lstat, mkdir, realpath, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { refuseToReplaceCrawl } from './crawl-files'
import { explainFileError } from './errors'
import { partFor, putInPlace } from './parts'

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>

const BATCH = 64 * 1024

/** Streams into a file, which replaces an earlier one only once it is complete. The path `-` is standard output. */
export async function writeWhole(path: string, chunks: Chunks, signal?: AbortSignal): Promise<void> {
  if (path === '-') return pipeline(batched(chunks), process.stdout, { signal, end: false })
  await writeAllWhole([[path, chunks]], signal)
}

/** The same for files that belong together: none is replaced until all are complete. */
export async function writeAllWhole(files: [path: string, chunks: Chunks][], signal?: AbortSignal): Promise<void> {
  const moves: [from: string, to: string][] = []
  let current = ''
  try {
    for (const [path, chunks] of files) {
      const target = await realpath((current = path)).catch(() => path)
      refuseToReplaceCrawl(target)
      const stats = await lstat(target).catch(() => null)
      // A pipe or a device is written to, never replaced.
      const part = stats && !stats.isFile() ? target : await partFor(target)
      if (part !== target) moves.push([part, target])
      await pipeline(batched(chunks), createWriteStream(part), { signal })
    }
    for (const [from, to] of moves) await putInPlace(from, (current = to))
  } catch (error) {
    await Promise.allSettled(moves.map(([part]) => rm(part, { force: true })))
    throw explainFileError(error, current, 'written')
  }
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: unknown) => {
    throw explainFileError(error, path, 'written')
  })
}

/** Joins small strings, since a write for each row would be slow. */
async function* batched(chunks: Chunks): AsyncGenerator<string | Uint8Array> {
  if (Symbol.asyncIterator in chunks) return yield* chunks
  let text = ''
  for (const chunk of chunks) {
    if (typeof chunk === 'string' && (text += chunk).length < BATCH) continue
    if (text) yield text
    if (typeof chunk !== 'string') yield chunk
    text = ''
  }
  if (text) yield text
}
