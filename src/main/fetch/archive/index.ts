// The fetcher of the past. Every request goes to one web archive, and only a capture of the period is an answer.
import { archiveOf, type Archive } from '../../../shared/archive'
import { spanOf, type Span } from '../../../shared/period'
import type { Settings } from '../../../shared/settings'
import type { ResponseRecord, Verdict } from '../../store/records'
import type { Fetcher, FetchRequest, Gateway, Reply } from '../fetcher'
import { failed, isUnreachable, skipped } from '../http/failures'
import { locationOf, retryAfter } from '../http/replies'
import { isFiledTogether, lookupIn, rawAddress, type Lookup } from './addresses'
import { capturedAt, isBadMoment, originalResponse } from './capture'
import { Search } from './search'

export interface ArchiveOptions {
  settings(): Pick<Settings, 'archive' | 'at' | 'retries'>
  now(): number
}

/** The first rests, in milliseconds. Each doubles when it is needed again. */
const REST = { tooManyRequests: 60_000, error: 500, outOfOrder: 5000 }
/** Any answer for it, "no capture" included, shows that an archive works. */
const ANY_ADDRESS = 'http://example.com/'

const refused = (failure: Verdict): Reply => ({ response: null, body: null, failure })
const again = (askAgainAfter = 0): Reply => ({ response: null, body: null, failure: null, askAgainAfter })
const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10)

export class ArchiveFetcher implements Fetcher {
  readonly gateway: Gateway
  private readonly archive: Archive
  private readonly period: string
  private readonly span: Span
  private readonly searches = new Map<string, Search>()
  /** The last lookup that the archive answered. */
  private proven: Lookup | null = null
  private tooManyRequests = { times: 0, restUntil: 0 }
  private failedTests = 0

  constructor(
    private readonly next: Fetcher,
    private readonly options: ArchiveOptions,
  ) {
    const { archive, at } = options.settings()
    this.archive = archiveOf(archive)
    this.gateway = { url: this.archive.prefix, leastDelay: this.archive.leastDelay }
    this.period = at
    const { from, to } = spanOf(at)!
    this.span = { from, to: Number.isFinite(to) ? to : options.now() }
  }

  /** Makes one request. Until the search for a capture has ended, the reply asks for another turn. */
  async fetch(request: FetchRequest, signal?: AbortSignal): Promise<Reply> {
    const { method = 'GET', types, maxBytes, truncate } = request
    if (method !== 'GET' && method !== 'HEAD') return refused(skipped('no-capture', `An archive replays no ${method}`))
    const key = `${method} ${request.url}`
    const search = this.searches.get(key) ?? new Search(request.url.split('#', 1)[0]!, this.span)
    const lookup = search.test === 'due' ? (this.proven ?? { ...search.lookup, url: ANY_ADDRESS }) : search.lookup
    // Headers, cookies and passwords are meant for the site, so the archive gets none.
    const url = rawAddress(this.archive.prefix, lookup)
    const reply = await this.next.fetch({ url, method, types, maxBytes, truncate, anonymous: true }, signal)
    const answer = this.judge(search, lookup, reply)
    if (answer.askAgainAfter === undefined) this.searches.delete(key)
    else this.searches.set(key, search)
    return answer
  }

  close(): Promise<void> {
    return this.next.close()
  }

  private judge(search: Search, lookup: Lookup, reply: Reply): Reply {
    const { response, failure } = reply
    // The downloader waits for an archive that cannot be reached, and pauses at a limit of this machine.
    if (failure && (failure.cause === 'local' || isUnreachable(failure))) return refused(failure)
    const captured = response && capturedAt(response)
    if (response?.status === 429 && captured === null) return again(this.restAfterRefusal(response))
    const hop = response && captured === null ? this.hopOf(lookup, response) : null
    const works = captured === null ? hop || response?.status === 404 : !failure || failure.cause === 'size'
    if (works) [this.proven, this.failedTests] = [lookup, 0]
    if (search.test === 'due') {
      search.test = works ? 'passed' : 'none'
      return works ? again() : this.outOfOrder(reply)
    }
    if (!works) return this.afterError(search, reply)
    if (captured !== null) return this.takeCapture(search, captured, reply)
    return hop ? this.follow(search, hop) : this.noCapture(search)
  }

  private hopOf(lookup: Lookup, { status, headers }: ResponseRecord): Lookup | null {
    const { prefix } = this.archive
    const location = status >= 300 && status < 400 && headers['location']
    return location ? lookupIn(prefix, location, rawAddress(prefix, lookup)) : null
  }

  /** The archive's own redirect, to the nearest capture. */
  private follow(search: Search, hop: Lookup): Reply {
    if (!isFiledTogether(hop.url, search.url)) return this.noCapture(search, `It offers ${hop.url} instead`)
    if (!search.covers(hop.time)) return this.noCapture(search, `Its nearest is of ${dayOf(hop.time)}`)
    if (search.goTo(hop) || search.tryAnotherTime(hop.time)) return again()
    return (
      search.fallback ?? refused(skipped('archive-error', 'The archive’s redirects to its copy go round in a circle'))
    )
  }

  private takeCapture(search: Search, time: number, reply: Reply): Reply {
    if (!search.covers(time)) return this.noCapture(search, `Its nearest is of ${dayOf(time)}`)
    const response = originalResponse(this.archive.prefix, search.lookup, reply.response!)
    const capture = { ...reply, response }
    // Filed together with its target, a redirect to https or www is also offered as a capture of that target.
    const isOwnRedirect = locationOf(search.url, response) === search.url
    if (!isOwnRedirect && !isBadMoment(search.url, response, reply.body)) return capture
    if (!isOwnRedirect) search.fallback ??= capture
    return search.tryAnotherTime(time) ? again() : this.noCapture(search, 'It has only a redirect to this address')
  }

  private noCapture({ fallback }: Search, remark?: string): Reply {
    const reason = `The archive has no capture of ${this.period}${remark ? `. ${remark}` : ''}`
    return fallback ?? refused(skipped('no-capture', reason))
  }

  /** An error or a notice is held against one address only once the archive is seen to work for another. */
  private afterError(search: Search, reply: Reply): Reply {
    const isPassing = reply.failure !== null || reply.response!.status >= 500
    const asked = reply.response ? retryAfter(reply.response, this.options.now()) : 0
    if (isPassing && search.errors <= this.options.settings().retries)
      return again(Math.max(asked, REST.error * 2 ** search.errors++))
    if (search.test === 'none') {
      search.test = 'due'
      return again(asked)
    }
    const reason = `The archive did not give its copy: ${troubleOf(reply)}`
    return search.fallback ?? refused(skipped(isPassing ? 'archive-error' : 'no-capture', reason))
  }

  /** An archive that has worked is waited for. One that never has may be a mistyped address. */
  private outOfOrder(reply: Reply): Reply {
    if (this.proven) return again(REST.outOfOrder * 2 ** this.failedTests++)
    return refused(failed('local', `${this.archive.prefix} does not answer as a web archive does: ${troubleOf(reply)}`))
  }

  /** Requests that were in flight together are refused together, and count once. */
  private restAfterRefusal(response: ResponseRecord): number {
    const now = this.options.now()
    let { times } = this.tooManyRequests
    if (now >= this.tooManyRequests.restUntil) times++
    const rest = Math.max(REST.tooManyRequests * 2 ** (times - 1), retryAfter(response, now))
    this.tooManyRequests = { times, restUntil: now + rest }
    return rest
  }
}

function troubleOf({ response, failure }: Reply): string {
  if (failure) return failure.reason!.replace(/^./, (letter) => letter.toLowerCase())
  const { status, headers } = response!
  if (status < 300) return 'it showed a page of its own'
  return headers['location'] ? `it pointed to ${headers['location']}` : `it answered HTTP ${status}`
}
