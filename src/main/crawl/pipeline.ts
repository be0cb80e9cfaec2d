// One node's request, from its turn at the host until what came back is in the graph: fetch, read, render, script.
import { messageOf } from '../../shared/errors'
import { setScriptCodes } from '../corpus/edit'
import type { Renderer, Rendering } from '../fetch/browser/renderer'
import type { FetchRequest, Reply, Send } from '../fetch/fetcher'
import { failed } from '../fetch/http/failures'
import { isSuccess } from '../fetch/http/replies'
import { typesToRead } from '../readers/types'
import { PAGE, type ResponseRecord, type Verdict } from '../store/records'
import type { CrawlContext } from './context'
import type { Digest, DigestRequest } from './digest'
import type { Downloader, Retry } from './downloader'
import type { Host } from './host'
import { verdictOfStandIn } from './record'
import type { Recorder } from './recorder'

/** Bodies that may wait to be read. More would cost memory and be lost in a crash. */
const BACKLOG = { pages: 24, bytes: 32 * 1024 * 1024 }
/** Pages that may wait for the browser. They are counted apart, so that a host whose pages stall holds no other back. */
const FOR_BROWSER = { ofHost: 8, inAll: 200 }
/** A rendered page's time in all: so many times the time-out, and the time of so many turns at its host. */
const DEADLINE = { timeouts: 4, turns: 200 }
/** A rendered page with fewer words than this has not got its content. */
const FEW_WORDS = 20

export interface PipelineHooks {
  /** Makes the requests of a page's scripts. */
  send: Send
  renderer(): Promise<Renderer>
  /** No page can be rendered, for this reason. */
  onNoBrowser(reason: string): void
}

export class Pipeline {
  private readonly reading = new Set<Promise<void>>()
  private readingBytes = 0
  private readonly rendering = new Set<(dropped: null) => void>()
  private state: 'open' | 'finishing' | 'closed' = 'open'

  constructor(
    private readonly context: CrawlContext,
    private readonly recorder: Recorder,
    private readonly downloader: Downloader,
    private readonly hooks: PipelineHooks,
  ) {}

  get isReading(): boolean {
    return this.reading.size > 0
  }

  get hasRoom(): boolean {
    const { reading, rendering, onWorkers } = this
    if (rendering.size >= FOR_BROWSER.inAll + onWorkers) return false
    return reading.size - rendering.size < BACKLOG.pages + onWorkers && this.readingBytes < BACKLOG.bytes
  }

  hasRoomFor(host: Host): boolean {
    return host.rendering < FOR_BROWSER.ofHost + this.onWorkers
  }

  /** Further pages that may be under way on other machines. */
  private get onWorkers(): number {
    return this.context.workers() ? this.context.settings().concurrency : 0
  }

  /** With `keep`, pages that have arrived are still stored, unless they wait for the browser. */
  async close(keep: boolean): Promise<void> {
    this.state = keep ? 'finishing' : 'closed'
    for (const drop of this.rendering) drop(null)
    if (keep) await Promise.allSettled(this.reading)
    this.state = 'closed'
  }

  async fetch(host: Host, id: number): Promise<void> {
    const { nodes, budget } = this.recorder
    const { baseline, settings } = this.context
    const { pdf, maxBytes } = settings()
    const url = nodes.url(id)
    budget.reserve(id)
    const request = { url, headers: baseline?.conditionsFor(url), types: typesToRead(pdf), maxBytes, errorPage: true }
    const { result, obstacle } = await this.attempt(host, request)
    if (this.state !== 'open') return
    if ('wait' in result) {
      budget.release(id)
      return this.requeueAfter(result, id)
    }
    const reply = baseline?.complete(url, result) ?? result
    if (reply.body && isSuccess(reply.response!.status)) await this.takeBody(host, id, reply.response!, reply.body)
    else this.takeBare(id, { ...reply, failure: obstacle ?? reply.failure }, false)
    budget.release(id)
  }

  async check(host: Host, id: number): Promise<void> {
    const request = { url: this.recorder.nodes.url(id), types: [], maxBytes: 0 }
    const result = await this.downloader.attempt(host, { ...request, method: 'HEAD' }, isDoubtful)
    if ('wait' in result) return this.requeueAfter(result, id)
    const reply = isDoubtful(result) ? await this.downloader.send({ ...request, errorPage: true }) : result
    const obstacle = await this.examineError(request.url, reply)
    if (this.state !== 'open') return
    if (reply.failure?.cause === 'local') this.recorder.requeue(id)
    else this.takeBare(id, { ...reply, failure: obstacle ?? reply.failure }, true)
  }

  /** A bot check is not tried again, whatever its status. */
  private async attempt(
    host: Host,
    request: FetchRequest,
  ): Promise<{ result: Reply | Retry; obstacle: Verdict | null }> {
    let obstacle: Verdict | null = null
    const isFinal = async (reply: Reply): Promise<boolean> =>
      (obstacle = await this.examineError(request.url, reply)) !== null
    return { result: await this.downloader.attempt(host, request, isFinal), obstacle }
  }

  private examineError(url: string, reply: Reply): Promise<Verdict | null> | null {
    return reply.response && reply.response.status >= 400 ? this.downloader.examine(url, reply) : null
  }

  private async requeueAfter({ wait }: Retry, id: number): Promise<void> {
    await wait
    if (this.state === 'open') this.recorder.requeue(id)
  }

  private takeBare(id: number, { response, failure }: Reply, isCheck: boolean): void {
    const { recorder } = this
    if (!response) recorder.refuse(id, failure!)
    else if (recorder.plan.isOffline) recorder.takeShortLink(id, response)
    else if (isCheck && isSuccess(response.status)) recorder.takeCheck(id, response)
    else recorder.takeOther(id, response, failure ?? undefined)
    const state = recorder.nodes.state(id)
    if (state !== 'dead' && state !== 'failed') return
    this.context.log('info', `${this.context.writer.verdict(id).reason}: ${recorder.nodes.url(id)}`, id)
  }

  private async takeBody(host: Host, id: number, response: ResponseRecord, body: Buffer): Promise<void> {
    const task = this.read(host, id, response, body)
    this.reading.add(task)
    this.readingBytes += body.length
    const leads = Number(!this.recorder.holes.share.isPutBack(id))
    host.digesting++
    host.leading += leads
    await task
    host.digesting--
    host.leading -= leads
    this.readingBytes -= body.length
    this.reading.delete(task)
    this.downloader.frontier.offer(host)
  }

  private async read(host: Host, id: number, response: ResponseRecord, body: Buffer): Promise<void> {
    const { recorder, context } = this
    const { order, pdf, forms, formText, render } = context.settings()
    const request: DigestRequest = {
      url: recorder.nodes.url(id),
      body,
      headers: response.headers,
      query: order === 'best' ? context.aim() : undefined,
      pdf,
      formText: forms ? formText || context.query() : undefined,
    }
    let page = await this.digest(request)
    if (typeof page !== 'string' && page && needsBrowser(page, request.url, render)) {
      const rendering = await this.render(host, request)
      if (this.state !== 'open') return
      if (!rendering) return recorder.requeue(id)
      if (rendering.kind === 'redirect') return recorder.takeNavigation(id, response, rendering.location)
      page = await this.withRendering(request, page, rendering)
    }
    if (typeof page !== 'string' && page && !page.standIn && context.script()?.onPage) await this.runScript(request, id)
    if (this.state === 'closed') return
    if (typeof page === 'string') recorder.takeOther(id, response, failed('error', `It could not be read: ${page}`))
    else if (page?.standIn) this.takeBare(id, { response, body: null, failure: verdictOfStandIn(page.standIn) }, false)
    else if (page) recorder.takePage(id, response, page)
    else recorder.takeOther(id, response)
  }

  /** Gives the reason for a page that defeats the parser, which must not stop the crawl each time it is resumed. */
  private digest(request: DigestRequest): Promise<Digest | string | null> {
    const { workers, parsers } = this.context
    return (workers()?.read<DigestRequest, Digest | null>(request) ?? parsers.digest(request)).catch(messageOf)
  }

  /** Null if the crawl was closed meanwhile, or there is no browser. */
  private async render(host: Host, { url, headers, body }: DigestRequest): Promise<Rendering | null> {
    if (this.state !== 'open') return null
    const { timeout, maxBytes, delay } = this.context.settings()
    const deadline = DEADLINE.timeouts * timeout + (DEADLINE.turns * Math.max(delay, host.crawlDelay)) / 1000
    const { promise, resolve } = Promise.withResolvers<Rendering | null>()
    this.rendering.add(resolve)
    host.rendering++
    this.hooks
      .renderer()
      .then((renderer) => renderer.render({ url, headers, body, timeout, deadline, maxBytes }, this.hooks.send))
      .then(resolve, (error: unknown) => {
        if (this.state === 'open') this.hooks.onNoBrowser(messageOf(error))
        resolve(null)
      })
    return promise.finally(() => {
      this.rendering.delete(resolve)
      host.rendering--
    })
  }

  /** A page that could not be rendered stays as it was served, and says why. */
  private async withRendering(
    request: DigestRequest,
    served: Digest,
    rendering: Exclude<Rendering, { kind: 'redirect' }>,
  ): Promise<Digest> {
    if (rendering.kind === 'failure') return remarked(served, `Not rendered. ${rendering.failure.reason}`)
    request.rendered = Buffer.from(rendering.html).toString()
    const page = await this.digest(request)
    if (typeof page === 'string' || !page) return remarked(served, `Its rendered document could not be read: ${page}`)
    const isEmpty = served.needs === 'scripts' && page.length < FEW_WORDS
    if (rendering.lacks === 'content' || (rendering.lacks && isEmpty)) page.needs ??= 'scripts'
    return remarked(page, rendering.remark)
  }

  private async runScript(request: DigestRequest, id: number): Promise<void> {
    const { script, writer, log } = this.context
    const codes = await script()!.onPage!(request).catch(messageOf)
    if (this.state === 'closed') return
    if (typeof codes === 'string') log('warning', `The script failed on ${request.url}: ${codes}`, id)
    else setScriptCodes(writer, request.url, codes)
  }
}

/** Many servers mishandle HEAD, so only a GET can condemn a link. */
function isDoubtful({ response, failure }: Reply): boolean {
  return response ? response.status >= 400 : failure?.cause !== 'timeout'
}

function needsBrowser({ flags, needs, standIn }: Digest, url: string, mode: string): boolean {
  // Running the scripts of a bot check would be trying to pass it.
  if (mode === 'never' || standIn || !(flags & PAGE.html)) return false
  // A route has no document but the one that scripts make.
  return mode === 'always' || needs === 'scripts' || url.includes('#')
}

function remarked(page: Digest, remark: string | null): Digest {
  return { ...page, notice: [remark, page.notice].filter(Boolean).join('. ') || null }
}
