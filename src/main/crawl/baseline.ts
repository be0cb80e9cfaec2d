// An earlier crawl of the same addresses, which lets a request ask "has it changed?".
import type { Headers } from '../readers'
import { CrawlReader } from '../store/reader'
import type { Reply } from '../fetch/fetcher'

/** The request headers that ask whether a reply with these headers still holds. */
export function conditionsOf({ etag, 'last-modified': modified }: Headers): Headers {
  const usable = (value = ''): boolean => /^[ -~]+$/.test(value)
  return {
    ...(usable(etag) && { 'if-none-match': etag }),
    ...(usable(modified) && { 'if-modified-since': modified }),
  }
}

export class Baseline {
  private readonly reader: CrawlReader
  private readonly responses = new Map<string, number>()

  constructor(path: string) {
    this.reader = CrawlReader.open(path)
    for (const { url, state, cause, response } of this.reader.facts()) {
      // A page that an archive held only in part cannot stand in for the whole.
      if (state === 'fetched' && cause !== 'size') this.responses.set(url, response)
    }
  }

  conditionsFor(url: string): Headers {
    return conditionsOf(this.reader.response(this.responses.get(url) ?? 0)?.headers ?? {})
  }

  /** Turns "not modified" into the earlier page with the new headers, as a cache does. */
  complete(url: string, reply: Reply): Reply {
    const id = this.responses.get(url)
    if (reply.response?.status !== 304 || id === undefined) return reply
    const earlier = this.reader.response(id)!
    const fresh = Object.entries(reply.response.headers).filter(([name]) => !name.startsWith('content-'))
    const headers = { ...earlier.headers, ...Object.fromEntries(fresh) }
    const response = { ...reply.response, status: earlier.status, headers }
    return { response, body: this.reader.body(id) ?? null, failure: null }
  }

  close(): void {
    this.reader.close()
  }
}
