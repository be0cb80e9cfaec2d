// What a crawl's coordinator and its workers say to each other.
// BullMQ hands out tickets. A worker redeems one with the coordinator for the task itself, so a ticket that is stale, or
// whose crawl has died, causes no request, and Redis stores no page or password.
import type { Settings } from '../../../shared/settings'
import type { Headers } from '../../readers'
import type { RenderRequest, Rendering } from '../browser/renderer'
import type { FetchRequest, Reply } from '../fetcher'

/** Everybody says that they are there this often. */
export const BEAT_MS = 1000
/** After this many beats of silence, a task or a worker counts as lost. */
export const SILENT_BEATS = 6

/** Rendering has a queue of its own, or pages that wait for their scripts could fill every place. */
export const QUEUES = ['requests', 'pages'] as const
export type QueueName = (typeof QUEUES)[number]

/** Sent as JSON, whose `role`, `name` and `version` every version must be able to read. */
export type Presence = { id: string; name: string; version: string; isLeaving?: boolean } & (
  { role: 'crawl'; connection: number } | { role: 'worker'; tickets: string[] }
)

export interface Tasks {
  fetch: {
    input: {
      request: FetchRequest
      settings: Pick<Settings, 'timeout' | 'contact'>
      ranges: string[]
      isSeed: boolean
      /** Null when cookies stay on the worker. */
      credentials: Headers | null
    }
    output: {
      reply: Reply
      ranges: string[]
      /** Since the request began. The machines' clocks need not agree. */
      age: number
      /** The Set-Cookie lines, or only whether there were any. */
      cookies: string | boolean
    }
  }
  read: { input: unknown; output: unknown }
  render: { input: RenderRequest; output: Rendering }
}

export type Task = { [Kind in keyof Tasks]: { kind: Kind; input: Tasks[Kind]['input'] } }[keyof Tasks]
export type Result = { output: unknown } | { error: string }

export interface CoordinatorCalls {
  /** Null when the ticket no longer counts. */
  redeem(ticket: string): Promise<Task | null>
  /** Whether the task is still this worker's. */
  holds(ticket: string): boolean
  /** A request of a page that is being rendered. */
  send(ticket: string, request: FetchRequest): Promise<Reply>
  finish(ticket: string, result: Result): void
}
