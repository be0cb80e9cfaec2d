// The second pass over the archives: every capture goes into the crawl file as a live reply would.
import { hash } from 'node:crypto'
import { messageOf } from '../../../shared/errors'
import { bytes, count, plural } from '../../../shared/format'
import type { Parsers } from '../../crawl/context'
import type { Digest } from '../../crawl/digest'
import type { Nodes } from '../../crawl/nodes'
import { verdictOfErrorPage } from '../../crawl/obstacle'
import { recordOther, recordPage } from '../../crawl/record'
import { tooLarge } from '../../fetch/http/decompress'
import { failed, RequestFailure, skipped } from '../../fetch/http/failures'
import { originOf } from '../../graph/url'
import { documentTypeOf, mayBeRead } from '../../readers'
import { compressBody } from '../../store/bodies'
import { Captures, hasCapture, verdictOfCapture } from '../../store/captures'
import { UNANSWERED, type ResponseRecord, type Verdict } from '../../store/records'
import type { CrawlWriter } from '../../store/writer'
import { hasContent, payloadKeys, readCapture, saysNotModified, type Capture } from './captures'
import { asOriginal, withoutReplay } from './copies'
import { decodePayload } from './payload'
import type { WarcRecord } from './records'
import type { Survey } from './survey'

/** The cause is one that the settings decide anew, so that a resumed crawl can fetch these. */
export const NOT_HELD = skipped('scope', 'Not in the archive')
const NO_BODY = skipped('scope', 'The archive has its headers, but not its content')
const PARTIAL: Verdict = { state: 'fetched', cause: 'size', reason: 'The archive holds only a part of this page' }

/** Bodies that may wait for a parse thread. */
const BACKLOG = { pages: 32, bytes: 32 * 1024 * 1024 }
const COMMIT_EVERY = 500
/** The headers that shape what is read from a body. */
const SHAPING = ['content-type', 'content-language', 'x-robots-tag', 'refresh']

interface Pending {
  capture: Capture
  /** A verdict for a page that could not be read. */
  page?: Promise<Digest | Verdict | null> | undefined
  body?: Buffer
  isPartial?: boolean
  /** The names that it will be known by, or for a repeat or a revisit, the names of its original. */
  names: string[]
  isRepeat?: boolean
}

export interface RecorderOptions {
  maxBytes: number
  /** Keep the bodies that are no pages: images, styles, PDFs and the like. */
  assets: boolean
  /** Read PDFs as pages. */
  pdf: boolean
}

export class ArchiveRecorder {
  /** The files that were kept, and those that were too large, cut short or unreadable. */
  readonly assets = { kept: 0, lost: 0 }
  unreadPdfs = 0
  /** The response that has each name: one that revisits use, or a digest of address and body. 0 until it is written. */
  private readonly originals = new Map<string, number>()
  /** The revisits that came before their originals. */
  private readonly early: Pending[] = []
  /** They say only that the copy before them still holds. */
  private readonly unchanged: Capture[] = []
  private readonly pending: Pending[] = []
  private pendingBytes = 0
  private written = 0
  private partial = 0

  constructor(
    private readonly writer: CrawlWriter,
    private readonly nodes: Nodes,
    private readonly parsers: Parsers,
    private readonly survey: Survey,
    private readonly options: RecorderOptions,
  ) {}

  async take(record: WarcRecord, ordinal: number): Promise<void> {
    const read = this.survey.passedOver.has(ordinal) ? null : await readCapture(record)
    const capture = read && asOriginal(read)
    if (!capture || this.isCrawlersOwn(capture.url)) return
    const { response, isRevisit, verdict } = capture
    const keys = this.survey.wanted.size && !verdict ? payloadKeys(record) : []
    if (isRevisit && hasContent(capture) && keys.length && response?.status !== 304 && !saysNotModified(record)) {
      return this.add({ capture, names: keys, isRepeat: true })
    }
    const isUnchanged = !verdict && (response?.status === 304 || (isRevisit && hasContent(capture)))
    // The survey left out a record that is cut off, so this must too.
    if (isUnchanged) return record.finish().then(() => void this.unchanged.push(capture))
    const names = keys.filter((key) => this.survey.wanted.has(key))
    if (hasContent(capture) && (this.options.assets || this.mayBePage(capture)))
      return this.takeBody(record, capture, names)

    const mayHide = !verdict && response!.status >= 400 && this.mayBePage(capture)
    const body = mayHide && (await this.bodyOf(record, capture))
    await record.finish()
    const obstacle = Buffer.isBuffer(body) && verdictOfErrorPage(capture.url, response!, body)
    return this.add({ capture: obstacle ? { ...capture, verdict: obstacle } : capture, names })
  }

  /** Returns warnings. */
  async finish(): Promise<string[]> {
    while (this.pending.length) await this.writeNext()
    let unresolved = 0
    for (const revisit of this.early) {
      if (await this.repeat(revisit)) continue
      this.write({ ...revisit.capture, verdict: NO_BODY })
      unresolved++
    }
    this.confirmUnchanged()
    const warnings: string[] = []
    if (unresolved) {
      const what = `The content of ${plural(unresolved, 'revisit record')} is in an archive that was not given.`
      warnings.push(`${what} Import them together to get those pages.`)
    }
    if (this.partial) warnings.push(`Pages that the archive holds only in part: ${count(this.partial)}.`)
    if (this.assets.lost) {
      const why = `larger than ${bytes(this.options.maxBytes)}, or not whole in the archive`
      warnings.push(`Files that were not kept, being ${why}: ${count(this.assets.lost)}.`)
    }
    return warnings
  }

  private async takeBody(record: WarcRecord, capture: Capture, names: string[]): Promise<void> {
    const { url, response, rendered } = capture
    const body = await this.bodyOf(record, capture)
    await record.finish()
    const isCut = 'warc-truncated' in record.fields || 'warc-segment-number' in record.fields
    const isPartial = isCut || response!.status === 206
    if ((isPartial || !Buffer.isBuffer(body)) && !this.mayBePage(capture)) this.assets.lost++
    if (!Buffer.isBuffer(body)) return this.add({ capture: { ...capture, verdict: body }, names })
    if (isCut && !body.length) return this.add({ capture: { ...capture, verdict: NO_BODY }, names })
    if (this.survey.repeated.has(url) && !rendered) {
      const shape = JSON.stringify([url, isPartial, SHAPING.map((name) => response!.headers[name])])
      const name = hash('sha1', shape + hash('sha1', body), 'base64')
      if (this.originals.has(name)) return this.add({ capture, names: [name, ...names], isRepeat: true })
      this.originals.set(name, 0)
      names.push(name)
    }
    return this.add({ capture, page: this.digest(capture, body), body, isPartial, names })
  }

  private mayBePage({ response }: Capture): boolean {
    return mayBeRead(response?.headers ?? {}, this.options.pdf)
  }

  /** A crawler fetches robots.txt for itself. It is a node only where something names it. */
  private isCrawlersOwn(url: string): boolean {
    return (
      url === `${originOf(url)}/robots.txt` && this.nodes.find(url) === undefined && !this.survey.provenances.length
    )
  }

  private async bodyOf(record: WarcRecord, capture: Capture): Promise<Buffer | Verdict> {
    if (capture.rendered) return capture.rendered.served
    const { maxBytes } = this.options
    // Chunk headers take room too.
    if (record.left > 2 * maxBytes + 1024) return tooLarge(maxBytes).verdict
    try {
      return withoutReplay(capture, await decodePayload(await record.rest(), capture.response!.headers, maxBytes))
    } catch (error) {
      if (error instanceof RequestFailure) return error.verdict
      throw error
    }
  }

  private digest(capture: Capture, body: Buffer): Pending['page'] {
    const { url, response, rendered } = capture
    if (!this.mayBePage(capture)) return undefined
    return this.parsers
      .digest({ url, body, headers: response!.headers, pdf: this.options.pdf, rendered: rendered?.html })
      .catch((error: unknown) => failed('error', `It could not be read: ${messageOf(error)}`))
  }

  private async add(pending: Pending): Promise<void> {
    this.pending.push(pending)
    this.pendingBytes += pending.body?.length ?? 0
    while (this.pending.length > BACKLOG.pages || this.pendingBytes > BACKLOG.bytes) await this.writeNext()
  }

  /** In the order of the archive, so that the same archive always gives the same crawl. */
  private async writeNext(): Promise<void> {
    const next = this.pending.shift()!
    this.pendingBytes -= next.body?.length ?? 0
    const response = next.isRepeat ? await this.repeat(next) : await this.writeRead(next)
    if (!response) this.early.push(next)
    for (const name of next.names) if (response && !this.originals.get(name)) this.originals.set(name, response)
  }

  /** Returns the id of the response, as do the next three. */
  private async writeRead({ capture, page: reading, body, isPartial }: Pending): Promise<number> {
    const read = await reading
    const [page, verdict] = read && 'state' in read ? [null, read] : [read, capture.verdict]
    const response = this.write({ ...capture, ...(verdict && { verdict }) }, page)
    if (page && isPartial && !page.standIn) {
      this.nodes.decide(this.nodes.intern(capture.url), PARTIAL)
      this.partial++
    }
    if (!page && body && !isPartial && this.options.assets) {
      this.writer.addBody(response, compressBody(body))
      this.assets.kept++
    }
    const type = !read && hasContent(capture) && documentTypeOf(body ?? Buffer.of(), capture.response!.headers)
    if (type === 'pdf') this.unreadPdfs++
    return response
  }

  private write({ url, at, response, verdict, location }: Capture, page?: Digest | null): number {
    const { writer, nodes } = this
    const id = nodes.intern(url)
    const unanswered = { method: UNANSWERED, startedAt: at, elapsed: null, status: 0, headers: {} }
    if (page) recordPage(writer, nodes, id, response!, page)
    else recordOther(writer, nodes, id, response ?? unanswered, verdict, location)
    if (++this.written % COMMIT_EVERY === 0) writer.commit()
    return nodes.response[id]!
  }

  /** 0 if its original has not been written. */
  private async repeat({ capture, names }: Pending): Promise<number> {
    const { writer } = this
    const original = names.map((name) => this.originals.get(name)).find(Boolean)
    if (!original) return 0
    const own = capture.response
    const response = own?.headers['content-type'] ? own : { ...writer.response(original)!, startedAt: capture.at }
    if (writer.addressOf(original) === capture.url) return this.writeRepeat(capture.url, response, original)
    // At another address the same body has other links.
    const [copy, body, verdict] = [{ ...capture, response }, writer.body(original), verdictOfCapture(writer, original)]
    if (!body) return this.write({ ...copy, verdict })
    return this.writeRead({
      capture: copy,
      page: this.digest(copy, body),
      body,
      isPartial: verdict.cause === 'size',
      names,
    })
  }

  private writeRepeat(url: string, response: ResponseRecord, original: number): number {
    const { writer, nodes } = this
    const id = nodes.intern(url)
    // Archives and crawl files that overlap hold one capture twice.
    if (hasCapture(writer, id, response)) return original
    const verdict = verdictOfCapture(writer, original)
    nodes.decide(id, verdict, writer.addResponse(id, response, original))
    if (++this.written % COMMIT_EVERY === 0) writer.commit()
    return nodes.response[id]!
  }

  private confirmUnchanged(): void {
    if (!this.unchanged.length) return
    const captures = new Captures(this.writer)
    const { time, states, causes } = captures
    const isWhole = (id: number): boolean => (states[id] === 'fetched' ? causes[id] !== 'size' : causes[id] === 'type')
    for (const capture of this.unchanged) {
      const { url, at } = capture
      const before = [...captures.of(this.nodes.intern(url))].filter((id) => isWhole(id) && time[id]! <= at)
      const [last] = before.sort((a, b) => time[b]! - time[a]!)
      if (last) this.writeRepeat(url, { ...this.writer.response(last)!, startedAt: at }, last)
      else this.write({ ...capture, verdict: NO_BODY })
    }
  }
}
