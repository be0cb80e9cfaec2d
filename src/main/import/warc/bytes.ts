// The bytes of an archive, unpacked as they are read.
import { createGunzip } from 'node:zlib'

const GZIP_START = Buffer.of(0x1f, 0x8b, 8)
const EMPTY: Buffer = Buffer.alloc(0)

/** The archive ends too early, or cannot be read from here on. */
export class BrokenArchive extends Error {}

export const cutOff = (): BrokenArchive => new BrokenArchive('is cut off')

/** The content of a file that may be gzipped. `onRead` is told the size of each piece as it is stored. */
export async function* unpacked(stored: AsyncIterable<Buffer>, onRead: (size: number) => void): AsyncGenerator<Buffer> {
  const source = stored[Symbol.asyncIterator]()
  try {
    let next = await source.next()
    const isPacked = !next.done && next.value.subarray(0, 3).equals(GZIP_START)
    const pieces = async function* (): AsyncGenerator<Buffer> {
      for (; !next.done; next = await source.next()) {
        onRead(next.value.length)
        yield* isPacked ? byMember(next.value) : [next.value]
      }
    }
    yield* isPacked ? gunzipped(pieces()) : pieces()
  } finally {
    await source.return?.()
  }
}

/** Breaks wherever a gzip member may begin, so that a damaged one takes no earlier one with it. */
function* byMember(piece: Buffer): Generator<Buffer> {
  for (let from = 0, to = 0; to >= 0; from = to) {
    to = piece.indexOf(GZIP_START, from + 1)
    yield piece.subarray(from, to < 0 ? undefined : to)
  }
}

/** Fed by hand, because a piped stream throws away what it has unpacked when it meets an error. */
async function* gunzipped(pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const gunzip = createGunzip()
  const output: Buffer[] = []
  let outcome: 'error' | 'end' | null = null
  let wake = (): void => {}
  gunzip.on('data', (piece: Buffer) => output.push(piece))
  for (const event of ['error', 'end'] as const) {
    gunzip.on(event, () => {
      outcome = event
      wake()
    })
  }
  const step = (start: () => void): Promise<void> =>
    new Promise((done) => {
      wake = done
      if (outcome) done()
      else start()
    })
  try {
    for await (const piece of pieces) {
      await step(() => gunzip.write(piece, () => wake()))
      yield* output.splice(0)
      // Zeros after the last member are padding; anything else is not.
      if (outcome === 'error' || (outcome && piece.at(-1))) throw new BrokenArchive('is damaged')
    }
    await step(() => gunzip.end())
    yield* output
    if (outcome === 'error') throw cutOff()
  } finally {
    gunzip.destroy()
  }
}

export class ByteReader {
  /** How many bytes have been taken. */
  position = 0
  private held = EMPTY

  constructor(private readonly source: AsyncIterator<Buffer>) {}

  /** Up to and with the next line feed, or `most` bytes if that comes first. Empty at the end. */
  async line(most: number): Promise<Buffer> {
    const parts: Buffer[] = []
    while (most > 0 && (this.held.length || (await this.fill()))) {
      const part = this.take(Math.min(most, this.held.indexOf(10) + 1 || Infinity))
      most -= part.length
      parts.push(part)
      if (part.at(-1) === 10) break
    }
    return parts.length === 1 ? parts[0]! : Buffer.concat(parts)
  }

  async read(size: number): Promise<Buffer> {
    const parts: Buffer[] = []
    await this.pass(size, (part) => parts.push(part))
    return Buffer.concat(parts)
  }

  async pass(size: number, visit?: (part: Buffer) => void): Promise<void> {
    while (size > 0) {
      if (!this.held.length && !(await this.fill())) throw cutOff()
      const part = this.take(size)
      size -= part.length
      visit?.(part)
    }
  }

  private take(most: number): Buffer {
    const part = this.held.subarray(0, most)
    this.held = this.held.subarray(part.length)
    this.position += part.length
    return part
  }

  private async fill(): Promise<boolean> {
    const next = await this.source.next()
    this.held = next.done ? EMPTY : next.value
    return !next.done
  }
}
