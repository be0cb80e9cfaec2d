// A worker's part in one crawl. Each crawl has its own connections, cookies, address guard and browser.
import { createBirpc, type BirpcReturn } from 'birpc'
import { Worker } from 'bullmq'
import { messageOf } from '../../../shared/errors'
import { DEFAULT_SETTINGS } from '../../../shared/settings'
import { hostOf } from '../../graph/url'
import { Browser, WINDOWS } from '../browser'
import type { Send } from '../fetcher'
import { AddressGuard } from '../http/addresses'
import { HttpClient } from '../http/client'
import { Session } from '../session'
import type { Broker } from './broker'
import { BEAT_MS, QUEUES, type CoordinatorCalls, type Result, type Task, type Tasks } from './protocol'

export interface AssignmentOptions {
  name: string
  /** Requests and readings at once, for each crawl. */
  concurrency: number
  read(request: never): Promise<unknown>
  onDone(kind: keyof Tasks): void
}

export class Assignment {
  readonly tickets = new Set<string>()
  receive!: (message: unknown) => void
  private readonly coordinator: BirpcReturn<CoordinatorCalls, object>
  private readonly queues: Worker[]
  private readonly guard = new AddressGuard()
  private readonly session = new Session()
  private readonly browser = new Browser()
  private readonly client = new HttpClient({ guard: this.guard, settings: () => this.settings, now: Date.now })
  private settings: Tasks['fetch']['input']['settings'] = DEFAULT_SETTINGS

  constructor(
    broker: Broker,
    crawl: string,
    private readonly options: AssignmentOptions,
  ) {
    this.coordinator = createBirpc<CoordinatorCalls, object>(
      {},
      { timeout: -1, post: (message) => broker.post(crawl, message), on: (receive) => void (this.receive = receive) },
    )
    this.queues = QUEUES.map((name) =>
      new Worker(name, (job) => this.serve(job.id!), {
        ...broker.optionsFor(crawl),
        concurrency: name === 'pages' ? WINDOWS : options.concurrency,
        // Only the coordinator may offer a task again, as only it knows the host's pace.
        skipStalledCheck: true,
        runRetryDelay: 500,
      }).on('error', () => {}),
    )
  }

  /** Gives up the tasks whose messages may have been lost. The coordinator offers them again. */
  abandon(): void {
    void this.coordinator.$rejectPendingCalls()
  }

  async close(): Promise<void> {
    this.coordinator.$close()
    await Promise.allSettled([
      this.client.close(),
      this.browser.close(),
      ...this.queues.map((queue) => queue.close(true)),
    ])
  }

  private async serve(ticket: string): Promise<void> {
    let isAbandoned = false
    const send: Send = (request) =>
      this.coordinator.send(ticket, request).catch((error: unknown) => ((isAbandoned = true), Promise.reject(error)))
    this.tickets.add(ticket)
    try {
      let askedAt = Date.now()
      const task = await this.coordinator.redeem(ticket)
      if (!task) return
      // After a freeze another worker may have had this turn, and the host would get two requests at once.
      while (Date.now() - askedAt > BEAT_MS) {
        askedAt = Date.now()
        if (!(await this.coordinator.holds(ticket))) return
      }
      const result = await this.perform(task, send).then(
        (output): Result => ({ output }),
        (error: unknown): Result => ({
          error: messageOf(error) + (task.kind === 'read' ? '' : ` (worker ${this.options.name})`),
        }),
      )
      if (isAbandoned) return
      await this.coordinator.finish(ticket, result)
      this.options.onDone(task.kind)
    } finally {
      this.tickets.delete(ticket)
    }
  }

  private async perform(task: Task, send: Send): Promise<unknown> {
    if (task.kind === 'fetch') return this.fetch(task.input)
    return task.kind === 'read' ? this.options.read(task.input as never) : this.browser.render(task.input, send)
  }

  private async fetch({
    request,
    settings,
    ranges,
    isSeed,
    credentials,
  }: Tasks['fetch']['input']): Promise<Tasks['fetch']['output']> {
    const { guard, session } = this
    this.settings = settings
    guard.adopt(ranges)
    if (isSeed) guard.addSeed(hostOf(request.url))
    let cookies: string | boolean = false
    const started = performance.now()
    const reply = await this.client.fetch(request, undefined, {
      headersFor: (url) => credentials ?? session.headersFor(url),
      keep(url, lines = '') {
        cookies = credentials ? lines : lines !== ''
        if (lines && !credentials) session.keep(url, lines)
      },
    })
    if (reply.failure?.cause === 'local') throw new Error(reply.failure.reason!)
    return { reply, ranges: guard.ranges, age: performance.now() - started, cookies }
  }
}
