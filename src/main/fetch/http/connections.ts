// The open connections: each serves one request at a time, and only so many wait for another.
import type { Socket } from 'node:net'
import { Client, type buildConnector, type Dispatcher } from 'undici'
import type { Headers } from '../../readers'
import type { Download } from './certificates'
import { Dialer, type DialerOptions } from './dialer'
import { CANCELLED, RequestFailure, verdictOfError } from './failures'
import { MAX_HEAD_BYTES, MendedSocket } from './mending'
import { forwards, Proxies, proxyHeaders } from './proxies'

/** Well under the 256 files that the smallest common limit lets a process open. */
const MAX_IDLE = 64
const CLOSED = new RequestFailure(CANCELLED)
// The client keeps one deadline for a whole response, so undici's idle timers are off.
const OPTIONS = { headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 2 * MAX_HEAD_BYTES, allowH2: false }

export interface Message {
  method: string
  path: string
  headers: Headers
  body?: Uint8Array
}

export class Connection {
  private readonly client: Client
  private readonly closing = new AbortController()
  private socket: MendedSocket | undefined
  private isHeadRequest = false

  /** With `forwarder`, the socket leads to that proxy, which makes the request. */
  constructor(
    readonly origin: string,
    readonly forwarder: URL | null,
    dial: (signal: AbortSignal) => Promise<Socket>,
  ) {
    // undici connects again if the server hangs up before a request is written.
    const connect: buildConnector.connector = (_, done) =>
      void dial(this.closing.signal).then(
        (socket) => {
          this.socket = new MendedSocket(socket)
          this.socket.expectReply(this.isHeadRequest)
          done(null, this.socket as unknown as Socket)
        },
        (error: Error) => done(error, null),
      )
    this.client = new Client(origin, { ...OPTIONS, connect })
  }

  get isReusable(): boolean {
    return !this.closing.signal.aborted && Boolean(this.socket?.isReusable)
  }

  send(message: Message, handler: Dispatcher.DispatchHandler): void {
    const { origin, forwarder } = this
    this.isHeadRequest = message.method === 'HEAD'
    this.socket?.expectReply(this.isHeadRequest)
    const headers = forwarder ? { ...message.headers, ...proxyHeaders(forwarder) } : message.headers
    this.client.dispatch(
      { ...message, origin, path: forwarder ? origin + message.path : message.path, headers },
      handler,
    )
  }

  close(): void {
    this.closing.abort(CLOSED)
    this.client.destroy(CLOSED, () => {})
  }
}

export class Connections {
  private readonly dialer: Dialer
  private readonly proxies = new Proxies()
  /** The oldest first. */
  private idle: Connection[] = []
  private maxIdle = MAX_IDLE

  constructor(options: DialerOptions, download: Download) {
    this.dialer = new Dialer(options, download)
  }

  async take(origin: string): Promise<Connection> {
    const at = this.idle.findLastIndex((connection) => connection.origin === origin && connection.isReusable)
    if (at >= 0) return this.idle.splice(at, 1)[0]!
    const target = new URL(origin)
    const proxy = await this.proxies.find(target)
    return new Connection(origin, proxy && forwards(proxy, target) ? proxy : null, (signal) =>
      this.dialer.dial(target, proxy, signal).catch((error: unknown) => {
        if (!this.idle.length || verdictOfError(error).cause !== 'local') throw error
        this.keepIdle(this.idle.length >> 1)
        return this.dialer.dial(target, proxy, signal)
      }),
    )
  }

  release(connection: Connection): void {
    if (connection.isReusable) this.idle.push(connection)
    else connection.close()
    if (this.idle.length > this.maxIdle) this.idle.shift()!.close()
  }

  close(): void {
    this.keepIdle(0)
  }

  private keepIdle(most: number): void {
    this.maxIdle = most
    for (const connection of this.idle.splice(0, this.idle.length - most)) connection.close()
  }
}
