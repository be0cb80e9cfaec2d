import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { InputError } from '../../shared/errors'
import { decodeText } from './decode'
import { explainFileError } from './errors'

const MAX_STRAY_NULS = 3

/** Reads a text file in any encoding that editors and spreadsheets save. The path `-` is standard input. */
export async function readTextFile(path: string, limit: number): Promise<string> {
  return textOf(await readBytes(path, limit), path)
}

export async function readBytes(path: string, limit: number): Promise<Buffer> {
  const tooLarge = new InputError(`${path} is larger than the limit of ${limit / 1024 / 1024} MiB.`)
  const chunks: Buffer[] = []
  let size = 0
  try {
    if (path !== '-' && (await stat(path)).size > limit) throw tooLarge
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > limit) throw tooLarge
      chunks.push(chunk)
    }
  } catch (error) {
    throw explainFileError(error, path, 'read')
  }
  return Buffer.concat(chunks)
}

/** Refuses bytes that are no text. */
export function textOf(bytes: Uint8Array, path: string): string {
  const { text } = decodeText(bytes)
  if (/^PK\x03\x04|^%PDF/.test(text) || text.slice(0, 4096).split('\0').length > MAX_STRAY_NULS + 1) {
    throw new InputError(`${path} is not a text file. Save a spreadsheet or a document as CSV or plain text first.`)
  }
  return text.replace(/\0|\x1a$/g, '')
}
