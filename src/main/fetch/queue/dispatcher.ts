// The coordinator's side: offers tasks to the workers, and offers again those that are lost with a worker or with Redis.
import { hostname } from 'node:os'
import { createBirpc } from 'birpc'
import type { Queue } from 'bullmq'
import { VERSION } from '../../../shared/version'
import type { Send } from '../fetcher'
import type { Broker } from './broker'
import {
  BEAT_MS,
  SILENT_BEATS,
  type CoordinatorCalls,
  type Presence,
  type QueueName,
  type Task,
  type Tasks,
} from './protocol'

/** A task that is lost with this many workers is probably what ends them. */
const MOST_LOSSES = 5

export interface WorkerStatus {
  name: string
  /** Tasks that it has now. */
  busy: number
  done: number
}

export interface DispatcherEvents {
  log(level: 'info' | 'warning', text: string): void
  onWorkers?(workers: WorkerStatus[]): void
}

interface Offer<Kind extends keyof Tasks> {
  /** Called when a worker is ready to begin. */
  input(): Tasks[Kind]['input'] | Promise<Tasks[Kind]['input']>
  send?: Send
  signal?: AbortSignal
}

interface Pending extends Offer<keyof Tasks>, Pick<PromiseWithResolvers<unknown>, 'resolve' | 'reject'> {
  kind: keyof Tasks
  ticket: string
  worker: Peer | null
  /** Beats since anything was heard of it. */
  silence: number
  losses: number
}

interface Peer extends WorkerStatus {
  silence: number
  receive(message: unknown): void
}

export class Dispatcher {
  private readonly queues: Record<QueueName, Queue>
  /** By ticket. */
  private readonly pending = new Map<string, Pending>()
  private readonly workers = new Map<string, Peer>()
  private readonly warnings = new Set<string>()
  private readonly timer = setInterval(() => this.beat(), BEAT_MS)
  private tickets = 0
  private connection = 0
  private saidAlone = false
  private isClosed = false

  constructor(
    private readonly broker: Broker,
    private readonly events: DispatcherEvents,
  ) {
    this.queues = { requests: broker.queue(broker.id, 'requests'), pages: broker.queue(broker.id, 'pages') }
    broker.on('presence', (presence) => presence.role === 'worker' && this.hear(presence))
    broker.on('message', (from, message) => this.peer(from).receive(message))
    broker.on('reconnected', () => this.connection++)
    this.announce()
  }

  /** Waits for as long as it takes for a worker to come. */
  run<Kind extends keyof Tasks>(kind: Kind, offer: Offer<Kind>): Promise<Tasks[Kind]['output']> {
    const { promise, resolve, reject } = Promise.withResolvers<unknown>()
    const task: Pending = { ...offer, kind, resolve, reject, ticket: '', worker: null, silence: 0, losses: 0 }
    const cancel = (): void => this.drop(task, 'Cancelled')
    offer.signal?.addEventListener('abort', cancel)
    if (this.isClosed || offer.signal?.aborted) cancel()
    else this.offer(task)
    return promise.finally(() => offer.signal?.removeEventListener('abort', cancel)) as Promise<Tasks[Kind]['output']>
  }

  async close(): Promise<void> {
    if (this.isClosed) return
    this.isClosed = true
    clearInterval(this.timer)
    for (const task of this.pending.values()) this.drop(task, 'Cancelled')
    this.announce()
    await this.broker.clear(this.broker.id)
    this.broker.close()
  }

  private queueOf({ kind }: Pending): Queue {
    return this.queues[kind === 'render' ? 'pages' : 'requests']
  }

  private offer(task: Pending): void {
    this.pending.delete(task.ticket)
    Object.assign(task, { ticket: `${this.broker.id}-${++this.tickets}`, worker: null, silence: 0 })
    this.pending.set(task.ticket, task)
    const options = { jobId: task.ticket, removeOnComplete: true, removeOnFail: true }
    this.queueOf(task)
      .add(task.kind, null, options)
      .catch((error: Error) => this.isClosed || this.warnOnce(`The queue refuses work: ${error.message}`))
  }

  private drop(task: Pending, why: string): void {
    this.pending.delete(task.ticket)
    task.reject(new Error(why))
  }

  private peer(id: string): Peer {
    const known = this.workers.get(id)
    if (known) return known
    const worker: Peer = { name: '', busy: 0, done: 0, silence: 0, receive: () => {} }
    const calls: CoordinatorCalls = {
      redeem: async (ticket) => {
        const task = this.pending.get(ticket)
        if (!task || task.worker) return null
        Object.assign(task, { worker, silence: 0 })
        const input = await task.input()
        return this.pending.has(ticket) ? ({ kind: task.kind, input } as Task) : null
      },
      holds: (ticket) => {
        const task = this.pending.get(ticket)
        if (task) task.silence = 0
        return task?.worker === worker
      },
      send: (ticket, request) => this.pending.get(ticket)?.send?.(request) ?? Promise.reject('The page is given up'),
      finish: (ticket, result) => {
        const task = this.pending.get(ticket)
        if (!task) return
        this.pending.delete(ticket)
        worker.done++
        if ('error' in result) task.reject(new Error(result.error))
        else task.resolve(result.output)
      },
    }
    createBirpc(calls, {
      post: (message) => this.broker.post(id, message),
      on: (receive) => void (worker.receive = receive),
    })
    this.workers.set(id, worker)
    return worker
  }

  private hear(presence: Presence & { role: 'worker' }): void {
    const { id, name, version } = presence
    if (this.isClosed) return
    if (version !== VERSION)
      return this.warnOnce(`The worker ${name} is not used: it has version ${version}, and this is ${VERSION}`)
    const worker = this.peer(id)
    if (!worker.name) this.events.log('info', `The worker ${name} has joined`)
    Object.assign(worker, { name, silence: 0, busy: 0 })
    this.saidAlone = false
    for (const ticket of presence.tickets) {
      const task = this.pending.get(ticket)
      if (task?.worker !== worker) continue
      task.silence = 0
      worker.busy++
    }
    if (presence.isLeaving) this.lose(id, 'info', 'has left')
  }

  private lose(id: string, level: 'info' | 'warning', what: string): void {
    const worker = this.workers.get(id)!
    this.workers.delete(id)
    this.events.log(level, `The worker ${worker.name} ${what}; others will do its work`)
    for (const task of this.pending.values()) if (task.worker === worker) this.recover(task)
  }

  private recover(task: Pending): void {
    if (++task.losses < MOST_LOSSES) this.offer(task)
    else this.drop(task, `${MOST_LOSSES} workers were lost while they had this task`)
  }

  /** Beats are counted, not timed, so that a pause of this thread is not taken for the silence of others. */
  private beat(): void {
    if (!this.broker.isUp) return
    this.announce()
    for (const [id, worker] of this.workers)
      if (++worker.silence > SILENT_BEATS) this.lose(id, 'warning', 'does not answer')
    for (const task of this.pending.values()) {
      if (++task.silence <= SILENT_BEATS) continue
      if (task.worker) this.recover(task)
      else this.checkTicket(task).catch(() => {})
    }
    if (!this.workers.size && !this.saidAlone) {
      this.saidAlone = true
      this.events.log(
        'warning',
        `No worker is connected. Start one with: orbweaver worker --queue ${this.broker.address}`,
      )
    }
    this.events.onWorkers?.([...this.workers.values()].map(({ name, busy, done }) => ({ name, busy, done })))
  }

  private async checkTicket(task: Pending): Promise<void> {
    const { ticket } = task
    task.silence = 0
    const state = await this.queueOf(task).getJobState(ticket)
    if (state !== 'waiting' && !task.worker && this.pending.has(ticket)) this.offer(task)
  }

  private announce(): void {
    const { broker, connection, isClosed: isLeaving } = this
    broker.announce({ role: 'crawl', id: broker.id, name: hostname(), version: VERSION, connection, isLeaving })
  }

  warnOnce(text: string): void {
    if (!this.warnings.has(text)) this.events.log('warning', text)
    this.warnings.add(text)
  }
}
