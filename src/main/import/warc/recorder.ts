// The second pass over the archives: the chosen captures go into the crawl file as live replies would.
import { messageOf } from '../../../shared/errors'
import { bytes, count, plural } from '../../../shared/format'
import type { Parsers } from '../../crawl/context'
import type { Digest } from '../../crawl/digest'
import { tooLarge } from '../../fetch/http/decompress'
import { failed, RequestFailure, skipped } from '../../fetch/http/failures'
import type { Nodes } from '../../crawl/nodes'
import { recordOther, recordPage } from '../../crawl/record'
import { originOf } from '../../graph/url'
import { documentTypeOf, mayBeRead } from '../../readers'
import { compressBody } from '../../store/bodies'
import type { Verdict } from '../../store/records'
import type { CrawlWriter } from '../../store/writer'
import { hasContent, payloadKeys, readCapture, type Capture } from './captures'
import { decodePayload } from './payload'
import type { WarcRecord } from './records'
import type { Survey } from './survey'

/** The cause is one that the settings decide anew, so that a resumed crawl can fetch these. */
export const NOT_HELD = skipped('scope', 'Not in the archive')
const NO_BODY = skipped('scope', 'The archive has its headers, but not its content')
const PARTIAL: Verdict = { state: 'fetched', cause: 'size', reason: 'The archive holds only a part of this page' }

/** Bodies that may wait for a parse thread. */
const BACKLOG = { pages: 16, bytes: 32 * 1024 * 1024 }
const COMMIT_EVERY = 500

interface Pending {
  capture: Capture
  /** A verdict for a page that could not be read. */
  page: Promise<Digest | Verdict | null> | null
  body: Buffer | undefined
  isPartial: boolean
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
  /** Revisits by each name of the record that has their body. */
  private readonly wanted = new Map<string, Capture[]>()
  private readonly unresolved = new Set<Capture>()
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
  ) {
    for (const { revisit } of survey.chosen.values()) {
      if (!revisit || !this.needsBody(revisit.capture)) continue
      this.unresolved.add(revisit.capture)
      for (const key of revisit.keys) {
        if (!this.wanted.has(key)) this.wanted.set(key, [])
        this.wanted.get(key)!.push(revisit.capture)
      }
    }
  }

  async take(record: WarcRecord, ordinal: number): Promise<void> {
    const capture = await readCapture(record)
    if (!capture) return
    const choice = this.survey.chosen.get(capture.url)
    const isChosen = choice?.ordinal === ordinal && !this.isCrawlersOwn(capture.url)
    if (isChosen && !this.needsBody(capture)) await this.add(capture)
    const readers = isChosen && !choice.revisit && this.needsBody(capture) ? [capture] : []
    const revisits = capture.isRevisit || capture.verdict ? [] : this.revisitsOf(record)
    if (!readers.length && !revisits.length) return

    const body = await this.bodyOf(record, capture)
    const isPartial = 'warc-truncated' in record.fields || 'warc-segment-number' in record.fields
    for (const revisit of revisits) {
      this.unresolved.delete(revisit)
      const { response } = revisit
      const hasHeaders = response && response.status !== 304 && 'content-type' in response.headers
      readers.push({ ...revisit, response: hasHeaders ? response : { ...capture.response!, startedAt: revisit.at } })
    }
    for (const reader of readers) {
      const isWhole = Buffer.isBuffer(body) && !isPartial && reader.response!.status !== 206
      if (!isWhole && this.needsBody(reader) && !this.mayBePage(reader)) this.assets.lost++
      if (!this.needsBody(reader)) await this.add(reader)
      else if (!Buffer.isBuffer(body)) await this.add({ ...reader, verdict: body })
      else if (isPartial && !body.length) await this.add({ ...reader, verdict: NO_BODY })
      else await this.add(reader, body, !isWhole)
    }
  }

  /** Returns warnings. */
  async finish(): Promise<string[]> {
    for (const capture of this.unresolved) await this.add({ ...capture, verdict: NO_BODY })
    while (this.pending.length) await this.writeNext()
    const { size } = this.unresolved
    const warnings: string[] = []
    if (size) {
      const what = `The content of ${plural(size, 'revisit record')} is in an archive that was not given.`
      warnings.push(`${what} Import them together to get those pages.`)
    }
    if (this.partial) warnings.push(`Pages that the archive holds only in part: ${count(this.partial)}.`)
    if (this.assets.lost) {
      const why = `larger than ${bytes(this.options.maxBytes)}, or not whole in the archive`
      warnings.push(`Files that were not kept, being ${why}: ${count(this.assets.lost)}.`)
    }
    return warnings
  }

  private mayBePage({ response }: Capture): boolean {
    return mayBeRead(response?.headers ?? {}, this.options.pdf)
  }

  private needsBody(capture: Capture): boolean {
    return hasContent(capture) && (this.options.assets || this.mayBePage(capture))
  }

  /** A crawler fetches robots.txt for itself. It is a node only where something names it. */
  private isCrawlersOwn(url: string): boolean {
    return url === `${originOf(url)}/robots.txt` && this.nodes.find(url) === undefined && !this.survey.provenance
  }

  private revisitsOf(record: WarcRecord): Capture[] {
    if (!this.unresolved.size) return []
    const named = payloadKeys(record).flatMap((key) => this.wanted.get(key) ?? [])
    return [...new Set(named)].filter((capture) => this.unresolved.has(capture))
  }

  private async bodyOf(record: WarcRecord, { response, rendered }: Capture): Promise<Buffer | Verdict> {
    if (rendered) return rendered.served
    const { maxBytes } = this.options
    // Chunk headers take room too.
    if (record.left > 2 * maxBytes + 1024) return tooLarge(maxBytes).verdict
    try {
      return await decodePayload(await record.rest(), response!.headers, maxBytes)
    } catch (error) {
      if (error instanceof RequestFailure) return error.verdict
      throw error
    }
  }

  private async add(capture: Capture, body?: Buffer, isPartial = false): Promise<void> {
    const page = body && this.mayBePage(capture) ? this.digest(capture, body) : null
    this.pending.push({ capture, page, body, isPartial })
    this.pendingBytes += body?.length ?? 0
    while (this.pending.length > BACKLOG.pages || this.pendingBytes > BACKLOG.bytes) await this.writeNext()
  }

  private digest({ url, response, rendered }: Capture, body: Buffer): Promise<Digest | Verdict | null> {
    return this.parsers
      .digest({ url, body, headers: response!.headers, pdf: this.options.pdf, rendered: rendered?.html })
      .catch((error: unknown) => failed('error', `It could not be read: ${messageOf(error)}`))
  }

  /** In the order of the archive, so that the same archive always gives the same crawl. */
  private async writeNext(): Promise<void> {
    const { writer, nodes } = this
    const { capture, page: reading, body, isPartial } = this.pending.shift()!
    const read = await reading
    const [page, verdict] = read && 'state' in read ? [null, read] : [read, capture.verdict]
    const { url, response } = capture
    this.pendingBytes -= body?.length ?? 0
    const id = nodes.intern(url)
    if (!response) nodes.decide(id, verdict!)
    else if (!page)
      recordOther(writer, nodes, id, response, response.status === 304 ? NO_BODY : verdict, capture.location)
    else recordPage(writer, nodes, id, response, page)
    if (page && isPartial) {
      nodes.decide(id, PARTIAL)
      this.partial++
    }
    if (!page && body && !isPartial && this.options.assets) {
      writer.addBody(nodes.response[id]!, compressBody(body))
      this.assets.kept++
    }
    if (!read && response && hasContent(capture) && documentTypeOf(body ?? Buffer.of(), response.headers) === 'pdf') {
      this.unreadPdfs++
    }
    if (++this.written % COMMIT_EVERY === 0) writer.commit()
  }
}
