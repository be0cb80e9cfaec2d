// Typed calls and events between threads. Each file in threads/ serves an object of functions, and exports its type.
import { parentPort, Worker, type WorkerOptions } from 'node:worker_threads'
import { createBirpc, type BirpcReturn } from 'birpc'
import { InputError, messageOf } from '../../shared/errors'

type Functions = Record<string, (...args: never[]) => unknown>
type Message<Event> = { t: string; e?: unknown } | { event: Event } | 'loaded'

/** A cloned error loses its class, which decides the exit status. */
interface Failure {
  message: string
  isInput: boolean
}

const NO_TIMEOUT = -1

export class Thread<Served extends Functions, Event = never> {
  /** Calls that are not answered yet. */
  load = 0
  private readonly worker: Worker
  private readonly rpc: BirpcReturn<Functions, object, false>
  private readonly loaded = Promise.withResolvers<void>()
  private end: Error | null = null

  /** `name` is that of a file in threads/. */
  constructor(
    name: string,
    options: WorkerOptions = {},
    onEvent: (event: Event) => void = () => {},
    onCrash: (error: Error) => void = () => {},
  ) {
    const folder = process.env['ORBWEAVER_THREADS'] ?? import.meta.url
    // Flags of the calling program, such as --input-type, may be wrong for a thread.
    const execArgv = ['--disable-warning=ExperimentalWarning']
    const worker = (this.worker = new Worker(new URL(`thread-${name}.js`, folder), { name, execArgv, ...options }))
    const crash = (why: string): void => {
      this.loaded.resolve()
      if (this.end) return
      this.rpc.$close((this.end = new Error(`The ${name} thread crashed (${why}). What was stored is safe.`)))
      onCrash(this.end)
    }
    worker.on('error', (error) => crash(messageOf(error)))
    worker.on('exit', (code) => crash(`exit code ${code}`))
    this.rpc = createBirpc<Functions, object, false>(
      {},
      {
        proxify: false,
        timeout: NO_TIMEOUT,
        post: (message) => worker.postMessage(message),
        on: (receive) =>
          void worker.on('message', (message: Message<Event>) => {
            if (message === 'loaded') this.loaded.resolve()
            else if ('event' in message) onEvent(message.event)
            else receive(message.e ? { ...message, e: errorOf(message.e as Failure) } : message)
          }),
      },
    )
  }

  get isAlive(): boolean {
    return this.end === null
  }

  async call<Name extends keyof Served & string>(
    name: Name,
    ...args: Parameters<Served[Name]>
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    if (this.end) throw this.end
    this.load++
    try {
      return (await this.rpc.$call(name, ...(args as never[]))) as Awaited<ReturnType<Served[Name]>>
    } finally {
      this.load--
    }
  }

  async terminate(): Promise<void> {
    if (!this.end) this.rpc.$close((this.end = new Error('Cancelled.')))
    // Stopped while it starts, a thread prints Electron's complaints, or takes the process with it.
    await this.loaded.promise
    await this.worker.terminate()
  }
}

function errorOf({ message, isInput }: Failure): Error {
  return new (isInput ? InputError : Error)(message)
}

/** Inside a thread: answers the calls of its owner. `explain` may reword an error on its way out. */
export function serve(functions: Functions, explain = (error: unknown): unknown => error): void {
  const port = parentPort!
  const failureOf = (error: unknown): Failure => ({ message: messageOf(error), isInput: error instanceof InputError })
  createBirpc(functions, {
    post: (message: { e?: unknown }) =>
      port.postMessage(message.e ? { ...message, e: failureOf(explain(message.e)) } : message),
    on: (receive) => void port.on('message', receive),
    // A result that cannot be cloned is then answered as an error.
    onGeneralError: () => true,
  })
  port.postMessage('loaded' satisfies Message<never>)
}

/** Inside a thread: tells its owner something. */
export function emit<Event>(event: Event): void {
  parentPort!.postMessage({ event })
}
