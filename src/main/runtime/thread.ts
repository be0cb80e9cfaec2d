// Calls and events between threads.
import { parentPort, Worker, type WorkerOptions } from 'node:worker_threads'
import { InputError, messageOf } from '../../shared/errors'

type Request = { id: number; name: string; args: unknown }
type Answer = { id: number; result?: unknown; error?: string; isInput?: boolean }
type Message<Event> = Answer | { event: Event } | 'loaded'

export type ThreadName = 'crawl' | 'parse' | 'view' | 'score' | 'job'

export class Thread<Event = never> {
  private readonly worker: Worker
  private readonly pending = new Map<number, PromiseWithResolvers<unknown>>()
  private readonly loaded = Promise.withResolvers<void>()
  private nextId = 0
  private end: Error | null = null

  constructor(
    name: ThreadName,
    options: WorkerOptions = {},
    onEvent: (event: Event) => void = () => {},
    onCrash: (error: Error) => void = () => {},
  ) {
    const folder = process.env['ORBWEAVER_THREADS'] ?? import.meta.url
    this.worker = new Worker(new URL(`thread-${name}.js`, folder), { name, ...options })
    const crash = (why: string): void => {
      this.loaded.resolve()
      if (this.end) return
      this.rejectAll(new Error(`The ${name} thread crashed (${why}). What was stored is safe.`))
      onCrash(this.end!)
    }
    this.worker.on('error', (error) => crash(messageOf(error)))
    this.worker.on('exit', (code) => crash(`exit code ${code}`))
    this.worker.on('message', (message: Message<Event>) => {
      if (message === 'loaded') return this.loaded.resolve()
      if ('event' in message) return onEvent(message.event)
      const call = this.pending.get(message.id)
      this.pending.delete(message.id)
      if (message.error === undefined) call?.resolve(message.result)
      else call?.reject(new (message.isInput ? InputError : Error)(message.error))
    })
  }

  get load(): number {
    return this.pending.size
  }

  get isAlive(): boolean {
    return this.end === null
  }

  call<Result>(name: string, args?: unknown): Promise<Result> {
    if (this.end) return Promise.reject(this.end)
    const call = Promise.withResolvers<unknown>()
    this.pending.set(this.nextId, call)
    this.worker.postMessage({ id: this.nextId++, name, args } satisfies Request)
    return call.promise as Promise<Result>
  }

  async terminate(): Promise<void> {
    if (!this.end) this.rejectAll(new Error('Cancelled.'))
    // Stopped while it starts, a thread prints Electron's complaints, or takes the process with it.
    await this.loaded.promise
    await this.worker.terminate()
  }

  private rejectAll(error: Error): void {
    this.end = error
    for (const call of this.pending.values()) call.reject(error)
    this.pending.clear()
  }
}

/** Inside a thread: answers the calls of its owner. */
export function serve(answer: (name: string, args: never) => unknown): void {
  parentPort!.postMessage('loaded' satisfies Message<never>)
  parentPort!.on('message', async ({ id, name, args }: Request) => {
    try {
      parentPort!.postMessage({ id, result: await answer(name, args as never) })
    } catch (error) {
      parentPort!.postMessage({ id, error: messageOf(error), isInput: error instanceof InputError })
    }
  })
}

/** Inside a thread: tells its owner something. */
export function emit<Event>(event: Event): void {
  parentPort!.postMessage({ event })
}
