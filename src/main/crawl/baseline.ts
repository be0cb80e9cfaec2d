// An earlier crawl of the same addresses, which lets a request ask "has it changed?".
import type { Headers } from '../page'
import { CrawlReader } from '../store/reader'
import type { Reply } from './http/client'

export class Baseline {
  private readonly reader: CrawlReader
  private readonly responses = new Map<string, number>()

  constructor(path: string) {
    this.reader = CrawlReader.open(path)
    for (const node of this.reader.nodes()) if (node.state === 'fetched') this.responses.set(node.url, node.response)
  }

  conditionsFor(url: string): Headers {
    const { etag, 'last-modified': modified } = this.reader.response(this.responses.get(url) ?? 0)?.headers ?? {}
    const usable = (value = ''): boolean => /^[ -~]+$/.test(value)
    return {
      ...(usable(etag) && { 'if-none-match': etag }),
      ...(usable(modified) && { 'if-modified-since': modified }),
    }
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
