// The files of an import. They are known by their content, since browsers and people rename them.
import { createReadStream } from 'node:fs'
import { glob, stat } from 'node:fs/promises'
import { InputError } from '../../../shared/errors'
import type { Job } from '../../../shared/job'
import { explainFileError } from '../../files/errors'
import { isStudy, studyAsArchive } from '../studies'
import { BrokenArchive, unpacked } from './bytes'
import { formatOf, recordsIn, type WarcRecord } from './records'
import { readWacz, type ArchiveFile, type Archives } from './wacz'

/** Enough of a file to hold its first line, also when that is packed. */
const START_BYTES = 4096

/** Windows shells hand `*.warc.gz` over as it was typed. A name that exists is never taken for a pattern. */
export async function expandPatterns(paths: readonly string[]): Promise<string[]> {
  const expanded = paths.map(async (path) => {
    if (!/[*?]/.test(path) || (await stat(path).catch(() => null))) return [path]
    // Those shells know no other wildcards, so a bracket stands for itself.
    const found = await Array.fromAsync(glob(path.replaceAll('[', '[[]')))
    if (!found.length) throw new InputError(`No file matches ${path}.`)
    return found.sort()
  })
  return (await Promise.all(expanded)).flat()
}

export async function openArchives(paths: readonly string[]): Promise<Archives> {
  const archives: Archives = { files: [], seeds: [], pages: [] }
  for (const path of paths) {
    try {
      const stats = await stat(path)
      if (stats.isDirectory()) throw new InputError(`${path} is a folder. Name the archives in it.`)
      if (!stats.isFile()) throw new InputError(`${path} is not a file.`)
      const before = archives.files.length
      if (isStudy(path)) archives.files.push(studyAsArchive(path))
      else if (isZip(await firstLine(path))) await readWacz(path, stats.size, archives)
      else archives.files.push({ name: path, size: stats.size, read: () => createReadStream(path) })
      if (archives.files.length === before) throw new InputError(`${path} is a ZIP file without a WARC or ARC file.`)
    } catch (error) {
      throw explainFileError(error, path, 'read')
    }
  }
  return archives
}

/** A damaged file counts if its name says that it is an archive, so that the import can say what is wrong with it. */
export async function isArchive(path: string): Promise<boolean> {
  try {
    if (!(await stat(path)).isFile()) return false
    if (isStudy(path)) return false
    const line = await firstLine(path)
    // A workbook is a ZIP file too.
    if (isZip(line) ? await openArchives([path]) : formatOf(line)) return true
  } catch {
    // Its name decides.
  }
  return /\.(?:w?arc(?:\.gz|\.zst)?|wacz)$/i.test(path)
}

const isZip = (start: string): boolean => start.startsWith('PK\x03\x04')

async function firstLine(path: string): Promise<string> {
  try {
    for await (const piece of unpacked(createReadStream(path, { end: START_BYTES }), () => {})) {
      return piece.toString('latin1', 0, START_BYTES).trimStart().split('\n')[0]!
    }
  } catch (error) {
    if (!(error instanceof BrokenArchive)) throw error
  }
  return ''
}

/** Calls `visit` with each record of the files in turn, and a number that rises from each to the next. */
export async function eachRecord(
  files: readonly ArchiveFile[],
  { job, doing, warn }: { job: Job; doing: string; warn?: (text: string) => void },
  visit: (record: WarcRecord, ordinal: number, file: ArchiveFile) => Promise<void>,
): Promise<void> {
  const total = files.reduce((sum, { size }) => sum + size, 0)
  let done = 0
  const onRead = (size: number): void =>
    job.progress(Math.round((done += size) / 1e6), Math.ceil(total / 1e6), `${doing} (MB)`)
  for (const [index, file] of files.entries()) {
    const { name, read } = file
    // A file that is still growing must not shift the numbers in those after it.
    let ordinal = index * 2 ** 32
    let hasStrays = false
    try {
      for await (const record of recordsIn(name, unpacked(read(), onRead), () => (hasStrays = true))) {
        await visit(record, ordinal++, file)
      }
    } catch (error) {
      if (!(error instanceof BrokenArchive)) throw explainFileError(error, name, 'read')
      warn?.(`${name} ${error.message}. Only its complete records up to that point are used.`)
    }
    if (hasStrays) warn?.(`${name} is damaged in places. Bytes that belong to no record were passed over.`)
  }
}
