// WACZ: a ZIP file with WARC files and a list of their pages. A collection has WACZ files inside it.
import { createReadStream } from 'node:fs'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { fromRandomAccessReaderPromise, RandomAccessReader } from 'yauzl'
import { z } from 'zod'
import { InputError, messageOf } from '../../../shared/errors'
import { plainLine } from '../../../shared/format'
import { normaliseUrl } from '../../graph/url'
import { BrokenArchive } from './bytes'

export interface ArchiveFile {
  /** As a message names it. */
  name: string
  size: number
  /** It is a crawl file, written out as WARC. */
  isStudy?: boolean
  read(): AsyncIterable<Buffer>
}

export interface Archives {
  files: ArchiveFile[]
  /** Those that a list of pages marks. */
  seeds: string[]
  /** The listed pages, in their order. */
  pages: string[]
}

const ARCHIVE = /(?:^|\/)[^./][^/]*\.w?arc(?:\.gz)?$/i
const MAX_LIST_BYTES = 256 * 1024 * 1024
const listedPage = z.object({ url: z.string(), seed: z.boolean().optional() })

/** A file from some byte on, so that a ZIP file inside another is read in place. */
class FileFrom extends RandomAccessReader {
  constructor(
    private readonly path: string,
    private readonly offset: number,
  ) {
    super()
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return createReadStream(this.path, { start: this.offset + start, end: this.offset + end - 1 })
  }
}

/** Adds what a ZIP file holds to `into`. `offset` is where it begins, if it lies inside another. */
export async function readWacz(path: string, size: number, into: Archives, offset = 0): Promise<void> {
  try {
    const zip = await fromRandomAccessReaderPromise(new FileFrom(path, offset), size, { autoClose: false })
    const entries = await Array.fromAsync(zip.eachEntry())
    // A crawler that keeps a second list of pages has only its seeds in the first.
    const listsSeeds = entries.some(({ fileName }) => fileName.endsWith('pages/extraPages.jsonl'))
    for (const entry of entries) {
      const { fileName, uncompressedSize } = entry
      const read = async function* (): AsyncGenerator<Buffer> {
        try {
          yield* await zip.openReadStreamPromise(entry)
        } catch (error) {
          throw new BrokenArchive(`cannot be unpacked (${messageOf(error)})`)
        }
      }
      if (ARCHIVE.test(fileName)) {
        into.files.push({ name: `${plainLine(fileName)} in ${path}`, size: uncompressedSize, read })
      } else if (fileName.endsWith('pages/pages.jsonl') && uncompressedSize <= MAX_LIST_BYTES) {
        await readPageList(read(), listsSeeds, into)
      } else if (/\.wacz$/i.test(fileName) && !offset) {
        if (entry.isCompressed()) throw new InputError(`${path} has packed WACZ files in it. Unpack it first.`)
        const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true })
        await readWacz(path, uncompressedSize, into, fileDataStart)
      }
    }
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(`${path} is a ZIP or WACZ file that is cut off or damaged (${messageOf(error)}).`)
  }
}

async function readPageList(bytes: AsyncIterable<Buffer>, listsSeeds: boolean, into: Archives): Promise<void> {
  for await (const line of createInterface({ input: Readable.from(bytes) })) {
    try {
      const page = listedPage.parse(JSON.parse(line))
      const url = normaliseUrl(page.url)
      if (url) into[(page.seed ?? listsSeeds) ? 'seeds' : 'pages'].push(url)
    } catch {
      // The first line describes the list, and a damaged one costs only a hint at the seeds.
    }
  }
}
