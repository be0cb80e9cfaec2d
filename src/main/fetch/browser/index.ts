// Renders pages in the Chromium that Electron ships. The browser starts with the first page, and has no network.
import { availableParallelism } from 'node:os'
import PQueue from 'p-queue'
import { decodeText, mediaTypeOf } from '../../files/decode'
import type { Send } from '../fetcher'
import { tooLarge } from '../http/decompress'
import { failed } from '../http/failures'
import { BrowserProcess } from './process'
import type { Outcome, RobotCalls } from './protocol'
import type { Renderer, Rendering, RenderRequest } from './renderer'
import { CodeCache, PageResources } from './resources'

/** Pages at once. A page spends much of its time waiting, and each window takes about 100 MB. */
export const WINDOWS = Math.min(6, availableParallelism() + 1)
/** A paused crawl gives the browser's memory back. */
const IDLE_MS = 60_000

export class Browser implements Renderer {
  private readonly turns = new PQueue({ concurrency: WINDOWS })
  private readonly cache = new CodeCache()
  private readonly visits = new Map<number, PageResources>()
  private readonly robot: RobotCalls = {
    load: async (id, request) => (await this.visits.get(id)?.load(request)) ?? null,
  }
  private process: Promise<BrowserProcess> | undefined
  private idleTimer: NodeJS.Timeout | undefined
  private lastId = 0
  private isClosed = false

  constructor() {
    this.turns.on('active', () => clearTimeout(this.idleTimer))
    this.turns.on('idle', () => (this.idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref()))
  }

  render(page: RenderRequest, send: Send): Promise<Rendering> {
    return this.turns.add(async () => {
      let resources = new PageResources(page, send, this.cache)
      // When the whole browser ends, another page may have been the cause.
      const outcome =
        (await this.visit(page, resources)) ??
        (await this.visit(page, (resources = new PageResources(page, send, this.cache))))
      return renderingOf(outcome ?? { kind: 'crashed' }, page, resources.remark)
    })
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.stop()
  }

  /** Null if the browser ended. */
  private async visit(page: RenderRequest, resources: PageResources): Promise<Outcome | null> {
    if (this.isClosed) return null
    const { calls } = await this.start()
    const { url, headers, body, timeout, maxBytes } = page
    const type = mediaTypeOf(headers['content-type']) || 'text/html'
    const contentType = `${type}; charset=${decodeText(body, headers['content-type'], true).encoding}`
    const id = ++this.lastId
    this.visits.set(id, resources)
    return calls
      .visit({ id, url, contentType, base64: Buffer.from(body).toString('base64'), timeout, maxBytes })
      .catch(() => null)
      .finally(() => this.visits.delete(id))
  }

  private async start(): Promise<BrowserProcess> {
    const starting = (this.process ??= BrowserProcess.start(this.robot))
    const forget = (): void => void (this.process === starting && (this.process = undefined))
    const browser = await starting.catch((error: unknown) => (forget(), Promise.reject(error)))
    if (!browser.calls.$closed) return browser
    forget()
    return this.start()
  }

  private async stop(): Promise<void> {
    const starting = this.process
    this.process = undefined
    await starting?.then(
      (browser) => browser.close(),
      () => {},
    )
  }
}

function renderingOf(outcome: Outcome, { timeout, maxBytes }: RenderRequest, missed: string | null): Rendering {
  const failure = (why: string): Rendering => ({ kind: 'failure', failure: failed('render', why) })
  switch (outcome.kind) {
    case 'redirect':
      return outcome
    case 'hung':
      return failure(`Its scripts did not finish within ${timeout} s`)
    case 'crashed':
      return failure('It crashed the browser’s window')
    case 'too-large':
      return failure(`Its rendered document is ${tooLarge(maxBytes).message.toLowerCase()}`)
    case 'document': {
      const remarks = [
        missed,
        !outcome.isSettled && 'It was still changing when it was read',
        outcome.isEndless && 'It went on growing as it was scrolled, and only its first part was read',
      ]
      return { kind: 'document', html: Buffer.from(outcome.html), remark: remarks.filter(Boolean).join('. ') || null }
    }
  }
}
