// One request and its reply, as plain data that can cross to a thread, a process or a queue.
import type { Headers } from '../readers'
import type { ResponseRecord, Verdict } from '../store/records'

export interface FetchRequest {
  /** A fragment is not sent. */
  url: string
  /** Only a page's own scripts send POST, and OPTIONS for a CORS preflight. */
  method?: 'GET' | 'HEAD' | 'POST' | 'OPTIONS'
  headers?: Headers
  body?: Uint8Array
  /** A rendered page waits for it, and holds a window meanwhile. */
  forPage?: boolean
  /** Send no cookie or password, and keep no cookie. */
  anonymous?: boolean
  /**
   * The media types whose body is read: `text/html`, `image/*`, or '' for a reply that names none. An empty list reads
   * no body, and no list reads every one. Only a 2xx reply's body is read.
   */
  types?: readonly string[]
  /** Also give the start of an error's HTML as the body, if it comes at once. */
  errorPage?: boolean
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
  /** No answer yet: the same request is made again once its host has rested this long. It counts as no retry. */
  askAgainAfter?: number
}

/** One server that takes the requests for every site, as an archive does. */
export interface Gateway {
  url: string
  /** The least time between two requests, in milliseconds, whatever the settings say. */
  leastDelay: number
}

/** Makes single requests. Redirects, pace, retries and robots.txt are the caller's. */
export interface Fetcher {
  /** With one, all sites share its queue, pace and rests, and no site's robots.txt is asked for. */
  readonly gateway?: Gateway
  /** Whatever goes wrong with the request, cancelling included, is the reply's `failure`. */
  fetch(request: FetchRequest, signal?: AbortSignal): Promise<Reply>
  close(): Promise<void>
}

/** Makes a request with the crawl's manners: its pace, retries and limits. Once `signal` is aborted, no try starts. */
export type Send = (request: FetchRequest, signal?: AbortSignal) => Promise<Reply>
