// One node's request, from its turn at the host until what came back is in the graph.
import { messageOf } from '../../shared/errors'
import { mayBePage } from '../files/decode'
import type { CrawlContext } from './context'
import type { Host } from './host'
import type { Reply, Request } from '../fetch/http/client'
import { failed } from '../fetch/http/failures'
import { backOff } from '../fetch/http/retry'
import { FLAG } from './nodes'
import type { Requests } from './requests'
import type { Weave } from './weave'

/** Bodies that may wait for a parse thread. More would cost memory and be lost in a crash. */
const BACKLOG = { pages: 24, bytes: 32 * 1024 * 1024 }

export interface VisitHooks {
  errand(request: Request): Promise<Reply>
  spawn(task: Promise<unknown>): void
}

export class Visits {
  /** Nodes that wait for a retry. */
  deferred = 0
  private readonly attempts = new Map<number, number>()
  private readonly parsing = new Set<Promise<void>>()
  private parsingBytes = 0
  private closed = false

  constructor(
    private readonly context: CrawlContext,
    private readonly weave: Weave,
    private readonly requests: Requests,
    private readonly hooks: VisitHooks,
  ) {}

  get isParsing(): boolean {
    return this.parsing.size > 0
  }

  get hasRoom(): boolean {
    return this.parsing.size < BACKLOG.pages && this.parsingBytes < BACKLOG.bytes
  }

  /** With `keep`, pages that have arrived are still stored. */
  async close(keep: boolean): Promise<void> {
    this.closed = true
    if (keep) await Promise.allSettled(this.parsing)
    this.parsing.clear()
  }

  async visit(host: Host, id: number): Promise<void> {
    const { nodes, budget, frontier } = this.weave
    const { baseline, settings } = this.context
    const url = nodes.url(id)
    budget.reserve(host.site)
    const sent = await this.requests.sendNow(host, {
      url,
      headers: baseline?.conditionsFor(url),
      wants: (headers) => mayBePage(headers['content-type']),
      maxBytes: settings().maxBytes,
    })
    if (this.closed) return
    const reply = sent && (baseline?.complete(url, sent) ?? sent)
    if (reply?.body) {
      host.digesting++
      await this.takeBody(id, reply)
      host.digesting--
      frontier.offer(host)
    } else if (this.stands(id, reply)) {
      this.takeBare(id, reply, false)
    }
    for (const held of budget.release(host.site, nodes.state(id) === 'fetched')) frontier.offer(held)
  }

  async check(host: Host, id: number): Promise<void> {
    const request = { url: this.weave.nodes.url(id), wants: () => false, maxBytes: 0 }
    let reply = await this.requests.sendNow(host, { ...request, method: 'HEAD' })
    // Many servers mishandle HEAD, so only a GET can condemn a link.
    const doubtful = reply && (reply.response ? reply.response.status >= 400 : reply.failure?.cause !== 'timeout')
    if (doubtful) reply = await this.hooks.errand(request)
    if (!this.closed && (doubtful || this.stands(id, reply))) this.takeBare(id, reply!, true)
  }

  /** Whether a reply is final. If not, the node goes back to the frontier, after a wait where one is due. */
  private stands(id: number, reply: Reply | null): reply is Reply {
    const attempt = this.attempts.get(id) ?? 0
    const wait = reply ? backOff(this.weave.nodes.url(id), reply, attempt, this.context.settings().retries) : 0
    if (wait === null) {
      this.attempts.delete(id)
      return true
    }
    if (reply) this.attempts.set(id, attempt + 1)
    this.deferred++
    this.hooks.spawn(
      new Promise((done) => setTimeout(done, wait).unref()).then(() => {
        this.deferred--
        if (!this.closed) this.weave.requeue(id)
      }),
    )
    return false
  }

  private takeBare(id: number, { response, failure }: Reply, isCheck: boolean): void {
    const { weave } = this
    weave.nodes.set(id, FLAG.busy, false)
    if (!response) weave.refuse(id, failure!)
    else if (isCheck) weave.takeCheck(id, response)
    else weave.takeOther(id, response, failure ?? undefined)
    const state = weave.nodes.state(id)
    if (state !== 'dead' && state !== 'failed') return
    this.context.log('info', `${this.context.writer.verdict(id).reason}: ${weave.nodes.url(id)}`, id)
  }

  private async takeBody(id: number, { response, body }: Reply): Promise<void> {
    const { weave, context } = this
    const size = body!.length
    const query = context.settings().order === 'best' ? context.query() : undefined
    const request = { url: weave.nodes.url(id), body: body!, headers: response!.headers, query }
    // A page that defeats the parser must not stop the crawl each time it is resumed.
    const reading = context.parsers.digest(request).catch((error: unknown) => messageOf(error))
    const task: Promise<void> = reading.then((page) => {
      if (!this.parsing.delete(task)) return
      this.parsingBytes -= size
      weave.nodes.set(id, FLAG.busy, false)
      if (typeof page === 'string') weave.takeOther(id, response!, failed('error', `It could not be read: ${page}`))
      else if (page) weave.takePage(id, response!, page)
      else weave.takeOther(id, response!)
    })
    this.parsing.add(task)
    this.parsingBytes += size
    await task
  }
}
