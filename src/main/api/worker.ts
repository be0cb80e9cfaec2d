import { hostname } from 'node:os'
import { z } from 'zod'
import { plural } from '../../shared/format'
import { wholeNumber } from '../../shared/settings'
import { checked, signalOf, warn, type Control } from './control'

export interface WorkerOptions extends Control {
  /** A Redis or Valkey server, such as `redis://host:6379`. */
  queue: string
  /** How crawls show this worker. By default, the machine's name and the process id. */
  name?: string
  /** Requests and readings at once for each crawl. */
  concurrency?: number
  /** Hears when a crawl begins or ends. */
  onInfo?(text: string): void
}

export interface WorkerResult {
  requests: number
  read: number
  rendered: number
}

const shape = {
  queue: z.string({ error: 'must be the address of a Redis or Valkey server' }),
  name: z
    .string()
    .regex(/^\P{Cc}{1,100}$/u, { error: 'must be one line of at most 100 characters' })
    .optional(),
  concurrency: wholeNumber(1, 512).default(16),
}

/** Fetches, reads and renders pages for the crawls that use this queue, until `signal` is aborted. */
export async function worker(options: WorkerOptions): Promise<WorkerResult> {
  const { queue, name = `${hostname()}-${process.pid}`, concurrency } = checked(shape, options)
  const [{ work }, { ParserPool }] = await Promise.all([
    import('../fetch/queue/worker'),
    import('../runtime/parser-pool'),
  ])
  const parsers = new ParserPool()
  const done = { fetch: 0, read: 0, render: 0 }
  try {
    await work(queue, {
      name,
      concurrency,
      signal: signalOf(options),
      read: (request) => parsers.digest(request),
      log: (level, text) => (level === 'warning' ? warn(options, `${text}.`) : options.onInfo?.(`${text}.`)),
      onDone(kind) {
        done[kind]++
        const text = `${plural(done.fetch, 'request')}, ${plural(done.read, 'page')} read, ${done.render} rendered`
        options.onProgress?.({ done: done.fetch, total: 0, text })
      },
    })
  } finally {
    await parsers.close()
  }
  return { requests: done.fetch, read: done.read, rendered: done.render }
}
