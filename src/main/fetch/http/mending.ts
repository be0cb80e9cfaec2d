// Rewrites the sloppy replies that browsers accept into the strict HTTP/1.1 that undici's parser asks for.
import type { Socket } from 'node:net'
import { Duplex } from 'node:stream'
import { codeOf } from '../../../shared/errors'
import { CUT, failed, RequestFailure } from './failures'

export const MAX_HEAD_BYTES = 256 * 1024
const MAX_CHUNK_LINE = 16 * 1024
/** Browsers look for the status line behind a few stray bytes, such as a byte-order mark. */
const STATUS_LINE = /^\s*[^]{0,4}?http(?:\/(\d)(?:\.(\d))?)?\S*[ \t]*(\d*)/i
const HEADER_LINE = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:(.*)$/s

type State = 'head' | 'counted' | 'until-close' | 'chunk-size' | 'chunk' | 'chunk-end' | 'trailer' | 'done'

const malformed = (what: string): Error => new RequestFailure(failed('malformed', `Malformed response: ${what}`))

/** Stands between a socket and undici, for one request at a time. Bodies pass through without a copy. */
export class MendedSocket extends Duplex {
  /** Bytes came that belong to no reply, so the next reply could not be told from them. */
  private hasSurplus = false
  private state: State = 'head'
  /** The start of a head or a line whose end has not come. */
  private held: Buffer = Buffer.alloc(0)
  private remaining = 0
  private isHeadRequest = false

  constructor(private readonly socket: Socket) {
    super({ allowHalfOpen: true })
    socket.on('data', (bytes: Buffer) => this.guarded(() => this.takeBytes(bytes)))
    socket.on('end', () => this.guarded(() => this.takeEnd()))
    // undici would take a reset for the proper end of a body that has no length.
    socket.on('error', (error) => this.fail(codeOf(error) === 'ECONNRESET' ? this.cut() : error))
  }

  get isReusable(): boolean {
    return this.state === 'done' && !this.hasSurplus && this.socket.readable && !this.destroyed
  }

  /** To be called before each request. */
  expectReply(isHeadRequest: boolean): void {
    this.isHeadRequest = isHeadRequest
    this.state = 'head'
  }

  // The client takes every body as fast as it comes, so there is no need to hold the socket back.
  override _read(): void {}

  override _write(bytes: Buffer, _: BufferEncoding, done: () => void): void {
    this.socket.write(bytes)
    done()
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.socket.destroy()
    done(error)
  }

  private guarded(step: () => void): void {
    try {
      step()
    } catch (error) {
      this.fail(error as Error)
    }
  }

  /** Lets undici read what came before the fault. */
  private fail(error: Error): void {
    this.socket.destroy()
    setImmediate(() => this.destroy(error))
  }

  private cut(): Error {
    const isSilent = this.state === 'head' && !this.held.length
    return new RequestFailure(isSilent ? failed('reset', 'The server closed the connection without an answer') : CUT)
  }

  private takeBytes(arrived: Buffer): void {
    let bytes = this.held.length ? Buffer.concat([this.held, arrived]) : arrived
    for (let used = 1; used && bytes.length; bytes = bytes.subarray(used)) used = this.step(bytes)
    this.held = bytes
  }

  private takeEnd(): void {
    if (this.state === 'head') {
      // A redirect or an error needs no more than its lines, even without the empty one after them.
      const text = this.held.toString('latin1')
      if (text && !STATUS_LINE.test(text)) throw malformed('it is not HTTP')
      if (!text.endsWith('\n') || !(Number(STATUS_LINE.exec(text)?.[3]) >= 300)) throw this.cut()
      this.takeHead(text)
    } else if (this.state === 'trailer') {
      this.push('0\r\n\r\n')
    } else if (this.state === 'counted') {
      throw new RequestFailure(failed('reset', 'The response ended before its stated length'))
    } else if (this.state.startsWith('chunk')) {
      throw this.cut()
    }
    this.push(null)
  }

  /** Returns how many bytes it used, which is 0 when it needs more. */
  private step(bytes: Buffer): number {
    switch (this.state) {
      case 'head':
        return this.findHead(bytes)
      case 'until-close':
        this.push(bytes)
        return bytes.length
      case 'counted':
      case 'chunk': {
        const part = bytes.subarray(0, this.remaining)
        this.push(part)
        if (!(this.remaining -= part.length)) this.state = this.state === 'chunk' ? 'chunk-end' : 'done'
        return part.length
      }
      case 'done':
        this.hasSurplus = true
        return bytes.length
      default: {
        const end = bytes.indexOf(10) + 1
        if ((end || bytes.length) > MAX_CHUNK_LINE) throw malformed('a chunk has no size')
        if (end) this.takeChunkLine(bytes.toString('latin1', 0, end).trim())
        return end
      }
    }
  }

  private findHead(bytes: Buffer): number {
    let end = bytes.indexOf(10, 5)
    while (end >= 0 && bytes[end + 1] !== 10 && (bytes[end + 1] !== 13 || bytes[end + 2] !== 10)) {
      end = bytes.indexOf(10, end + 1)
    }
    if ((end < 0 ? bytes.length : end) > MAX_HEAD_BYTES) throw malformed('its headers are too large')
    if (end < 0) return 0
    this.takeHead(bytes.toString('latin1', 0, end))
    return bytes.indexOf(10, end + 1) + 1
  }

  private takeHead(text: string): void {
    const start = STATUS_LINE.exec(text)
    if (!start) throw malformed('it is not HTTP')
    const status = Number(start[3] || 200)
    if (status < 100 || status > 999) throw malformed(`its status is ${start[3]!.slice(0, 10)}`)
    if (status < 200) return
    const isOld = Number(`${start[1]}.${start[2] ?? 0}`) < 1.1 || !start[1]
    const lengths = new Set<string>()
    let isChunked = false
    let head = `HTTP/1.${isOld ? 0 : 1} ${status} \r\n`
    for (const [name, value] of headerLines(text.slice(start[0].length))) {
      if (name === 'content-length') for (const length of value.split(',')) lengths.add(length.trim())
      else if (name === 'transfer-encoding') isChunked ||= !isOld && /(?:^|,)\s*chunked\s*(?:,|$)/i.test(value)
      else head += `${name}: ${value}\r\n`
    }
    if (isChunked) lengths.clear()
    if (lengths.size > 1) throw malformed('it states two different lengths')
    const length = [...lengths].find((value) => /^\d{1,15}$/.test(value))
    if (isChunked) head += 'transfer-encoding: chunked\r\n'
    if (length) head += `content-length: ${length}\r\n`
    this.push(`${head}\r\n`, 'latin1')
    this.remaining = Number(length)
    const isEmpty = this.isHeadRequest || status === 204 || status === 304 || this.remaining === 0
    this.state = isEmpty ? 'done' : isChunked ? 'chunk-size' : length ? 'counted' : 'until-close'
  }

  private takeChunkLine(line: string): void {
    if (this.state === 'trailer') {
      if (line) return
      this.state = 'done'
      this.push('0\r\n\r\n')
    } else if (this.state === 'chunk-end') {
      if (line) throw malformed('a chunk is longer than its stated size')
      this.state = 'chunk-size'
      this.push('\r\n')
    } else {
      const size = /^0*([\da-f]{1,12})\s*(?:;|$)/i.exec(line)?.[1]
      if (!size) throw malformed('a chunk has no size')
      this.remaining = parseInt(size, 16)
      this.state = this.remaining ? 'chunk' : 'trailer'
      if (this.remaining) this.push(`${size}\r\n`)
    }
  }
}

/** Joins folded lines and leaves out those that are no header. The first line is the rest of the status line. */
function headerLines(text: string): [name: string, value: string][] {
  const headers: [string, string][] = []
  let last: [string, string] | undefined
  for (const raw of text.split(/[\r\n]+/).slice(1)) {
    const line = raw.replace(/[\0-\x08\x0b-\x1f\x7f]/g, ' ')
    const match = HEADER_LINE.exec(line)
    if (match) headers.push((last = [match[1]!.toLowerCase(), match[2]!]))
    else if (last && /^[ \t]/.test(raw)) last[1] += line.replace(/^[ \t]+/, ' ')
    else last = undefined
  }
  return headers
}
