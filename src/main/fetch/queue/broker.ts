// The connection to Redis or Valkey, for a coordinator or a worker: queues, messages and who else is there.
import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { isIP } from 'node:net'
import { unescape } from 'node:querystring'
import { setTimeout as sleep } from 'node:timers/promises'
import { Queue, type QueueOptions } from 'bullmq'
import { Redis } from 'ioredis'
import { Packr } from 'msgpackr'
import { codeOf, InputError, messageOf } from '../../../shared/errors'
import { Parcels, PART_BYTES, type ParcelNote } from './parcels'
import { QUEUES, type Presence, type QueueName } from './protocol'

const CONNECT_MS = 5000
const RECONNECT_MS = 500
const CLEAR_MS = 10_000

const packr = new Packr({ moreTypes: true, useRecords: false })
const prefixOf = (id: string): string => `orbweaver:${id}`

type Envelope = { from: string } & ({ message: unknown } | { note: ParcelNote })

interface Events {
  presence: [Presence]
  message: [from: string, message: unknown]
  /** Messages may have been lost. */
  reconnected: []
}

export class Broker extends EventEmitter<Events> {
  readonly id = randomUUID()
  private isOut = false
  private isClosed = false
  private readonly parcels = new Parcels({
    publish: async (to, note) =>
      (await this.redis.publish(prefixOf(to), packr.pack({ from: this.id, note } satisfies Envelope))) > 0,
    deliver: (bytes) => this.unpack(bytes),
    onLost: () => this.emit('reconnected'),
  })

  private constructor(
    readonly redis: Redis,
    private readonly listener: Redis,
    /** Without its password. */
    readonly address: string,
  ) {
    super()
  }

  /** Fails at once if the server cannot be used. Later outages are waited out. */
  static async connect(text: string, warn: (text: string) => void): Promise<Broker> {
    const url = parse(text)
    const redis = await open(url)
    const listener = await open(url).catch((error: unknown) => (redis.disconnect(), Promise.reject(error)))
    const broker = new Broker(redis, listener, `${url.protocol}//${url.host}`)
    try {
      await broker.listen(warn)
      await broker.sweep()
      return broker
    } catch (error) {
      broker.close()
      throw new InputError(`The queue at ${broker.address} cannot be used: ${messageOf(error)}`)
    }
  }

  get isUp(): boolean {
    return this.redis.status === 'ready' && this.listener.status === 'ready'
  }

  optionsFor(crawl: string): QueueOptions {
    return { connection: this.redis, prefix: prefixOf(crawl), skipVersionCheck: true }
  }

  queue(crawl: string, name: QueueName): Queue {
    return new Queue(name, { ...this.optionsFor(crawl), streams: { events: { maxLen: 1 } } }).on('error', () => {})
  }

  announce(presence: Presence): void {
    if (this.isUp) this.redis.publish(this.presenceChannel, JSON.stringify(presence)).catch(() => {})
  }

  /** A message is lost if its receiver is not connected. */
  post(to: string, message: unknown): void {
    const bytes = packr.pack({ from: this.id, message } satisfies Envelope)
    if (bytes.length > PART_BYTES) this.parcels.send(to, bytes)
    else this.redis.publish(prefixOf(to), bytes).catch(() => {})
  }

  /** Removes a crawl's queues, unless the server is out of reach. */
  async clear(crawl: string): Promise<void> {
    const removals = QUEUES.map(async (name) => {
      const queue = this.queue(crawl, name)
      await queue.obliterate({ force: true }).finally(() => queue.close())
    })
    await Promise.race([Promise.allSettled(removals), sleep(this.isUp ? CLEAR_MS : 0, null, { ref: false })])
  }

  close(): void {
    this.isClosed = true
    for (const connection of [this.redis, this.listener]) connection.disconnect()
  }

  /** Channels are common to all of a server's databases. */
  private get presenceChannel(): string {
    return `orbweaver:presence:${this.redis.options.db}`
  }

  private async listen(warn: (text: string) => void): Promise<void> {
    const subscribe = (): Promise<unknown> => this.listener.subscribe(this.presenceChannel, prefixOf(this.id))
    this.listener.on('messageBuffer', (channel: Buffer, bytes: Buffer) => {
      try {
        if (String(channel) === this.presenceChannel) this.emit('presence', JSON.parse(String(bytes)) as Presence)
        else this.unpack(bytes)
      } catch {
        // What cannot be read is not ours.
      }
    })
    this.listener.on('reconnecting', () => {
      if (!this.isOut && !this.isClosed) warn(`The queue at ${this.address} is out of reach; waiting for it`)
      this.isOut = true
    })
    const rejoin = async (): Promise<void> => {
      await subscribe()
      this.isOut = false
      this.emit('reconnected')
    }
    for (const connection of [this.redis, this.listener]) connection.on('ready', () => void rejoin().catch(() => {}))
    await subscribe()
  }

  private unpack(bytes: Buffer): void {
    const envelope = packr.unpack(bytes) as Envelope
    if ('note' in envelope) this.parcels.take(envelope.from, envelope.note)
    else this.emit('message', envelope.from, envelope.message)
  }

  /** Clears away the queues of coordinators that were killed. */
  private async sweep(): Promise<void> {
    const crawls = new Set<string>()
    for await (const keys of this.redis.scanStream({ match: `${prefixOf('*')}:meta`, count: 1000 })) {
      for (const key of keys as string[]) crawls.add(key.split(':')[1]!)
    }
    for (const crawl of crawls) {
      const [, listeners] = await this.redis.pubsub('NUMSUB', prefixOf(crawl))
      if (!listeners) await this.clear(crawl)
    }
  }
}

function parse(text: string): URL {
  const url = URL.parse(
    text
      .trim()
      .replace(/^valkey/i, 'redis')
      .replace(/^(?!\w+:\/\/)/, 'redis://'),
  )
  if (url?.hostname && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname)) return url
  throw new InputError('The queue must be an address such as redis://host:6379, or rediss:// for TLS.')
}

async function open(url: URL): Promise<Redis> {
  let fault: unknown
  let hasConnected = false
  const host = url.hostname.replace(/^\[|\]$/g, '')
  // Given an address, ioredis takes a user alone for an empty password, and names no server in TLS.
  const redis = new Redis({
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    family: 0,
    username: unescape(url.username),
    password: unescape(url.password) || process.env['ORBWEAVER_QUEUE_PASSWORD'],
    ...(url.protocol === 'rediss:' && { tls: isIP(host) ? {} : { servername: host } }),
    lazyConnect: true,
    connectTimeout: CONNECT_MS,
    keepAlive: CONNECT_MS,
    // BullMQ asks for this: commands wait through an outage.
    maxRetriesPerRequest: null,
    retryStrategy: () => (hasConnected ? RECONNECT_MS : null),
  })
  redis.on('error', (error) => (fault ??= error))
  const silence = sleep(CONNECT_MS, null, { ref: false }).then(() => Promise.reject(new Error('it does not answer')))
  try {
    await Promise.race([redis.connect().then(() => redis.ping()), silence])
    hasConnected = true
    return redis
  } catch (error) {
    redis.disconnect()
    const why = messageOf(fault ?? error) || codeOf(fault)
    const queue = `The queue at ${url.protocol}//${url.host}`
    if (/NOAUTH/.test(why)) throw new InputError(`${queue} needs a password. Put it in ORBWEAVER_QUEUE_PASSWORD.`)
    if (/WRONGPASS|invalid password/.test(why)) throw new InputError(`${queue} refused the password.`)
    throw new InputError(`${queue} cannot be reached (${why}).`)
  }
}
