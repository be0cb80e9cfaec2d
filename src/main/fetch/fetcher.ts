// One request and its reply, as plain data that can cross to a thread, a process or a queue.
import type { Headers } from '../readers'
import type { ResponseRecord, Verdict } from '../store/records'

export interface FetchRequest {
  /** A fragment is not sent. */
  url: string
  /** Only a page's own scripts send POST, and OPTIONS to ask for leave. */
  method?: 'GET' | 'HEAD' | 'POST' | 'OPTIONS'
  headers?: Headers
  body?: Uint8Array
  /** Send no cookie or password, and keep no cookie. */
  anonymous?: boolean
  /**
   * The media types whose body is read: `text/html`, `image/*`, or '' for a reply that names none. An empty list reads
   * no body, and no list reads every one. Only a 2xx reply's body is ever read.
   */
  types?: readonly string[]
  /** After decompression. */
  maxBytes: number
  /** Keep the start of a body that is too long, instead of refusing it. */
  truncate?: boolean
}

export interface Reply {
  /** Null when not even the headers came. */
  response: ResponseRecord | null
  body: Buffer | null
  failure: Verdict | null
}

/** Makes single requests. Redirects, pace, retries and robots.txt are the caller's. */
export interface Fetcher {
  /** Whatever goes wrong with the request, cancelling included, is the reply's `failure`. */
  fetch(request: FetchRequest, signal?: AbortSignal): Promise<Reply>
  close(): Promise<void>
}

/** Makes a request with the crawl's manners: its pace, retries and limits. */
export type Send = (request: FetchRequest) => Promise<Reply>
