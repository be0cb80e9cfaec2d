// Renders pages in the Chromium that Electron ships. The browser starts with the first page, and has no network.
import { decodeText, mediaTypeOf } from '../../files/decode'
import { hostOf } from '../../graph/url'
import type { Send } from '../fetcher'
import { tooLarge } from '../http/decompress'
import { failed } from '../http/failures'
import { BrowserProcess } from './process'
import { MEMORY_MIB, MOST_PRESSES, type Outcome, type RobotCalls } from './protocol'
import type { Renderer, Rendering, RenderRequest } from './renderer'
import { CodeCache, PageResources } from './resources'
import { Windows } from './windows'

export { WINDOWS } from './windows'

/** A paused crawl gives the browser's memory back. */
const IDLE_MS = 60_000

export class Browser implements Renderer {
  private readonly windows = new Windows()
  private readonly cache = new CodeCache()
  private readonly visits = new Map<number, PageResources>()
  private readonly robot: RobotCalls = {
    load: async (id, request) => (await this.visits.get(id)?.load(request)) ?? null,
  }
  private process: Promise<BrowserProcess> | undefined
  private idleTimer: NodeJS.Timeout | undefined
  private lastId = 0
  private isClosed = false

  async render(page: RenderRequest, send: Send): Promise<Rendering> {
    clearTimeout(this.idleTimer)
    try {
      return await this.windows.use(hostOf(page.url), async () => {
        // When the whole browser ends, another page may have been the cause.
        const rendering = (await this.visit(page, send)) ?? (await this.visit(page, send))
        return rendering ?? { kind: 'failure', failure: failed('render', 'It crashed the browser') }
      })
    } finally {
      if (this.windows.isIdle) this.idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref()
    }
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.stop()
  }

  /** Null if the browser ended. */
  private async visit(page: RenderRequest, send: Send): Promise<Rendering | null> {
    if (this.isClosed) return null
    const { calls } = await this.start()
    const { url, headers, body, timeout, maxBytes } = page
    const type = mediaTypeOf(headers['content-type']) || 'text/html'
    const contentType = `${type}; charset=${decodeText(body, headers['content-type'], true).encoding}`
    const id = ++this.lastId
    const resources = new PageResources(page, send, this.cache)
    this.visits.set(id, resources)
    const outcome = await calls
      .visit({ id, url, contentType, base64: Buffer.from(body).toString('base64'), timeout, maxBytes })
      .catch(() => null)
    const rendering = outcome && renderingOf(outcome, page, resources)
    this.visits.delete(id)
    resources.close()
    return rendering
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

function renderingOf(
  outcome: Outcome,
  { timeout, maxBytes }: RenderRequest,
  { remark, lacks }: PageResources,
): Rendering {
  const failure = (why: string): Rendering => ({ kind: 'failure', failure: failed('render', why) })
  switch (outcome.kind) {
    case 'redirect':
      return outcome
    case 'hung':
      return failure(`Its scripts did not finish within ${timeout} s`)
    case 'crashed':
      return failure('It crashed the browser’s window')
    case 'out-of-memory':
      return failure(`It took more than ${MEMORY_MIB} MiB of memory`)
    case 'too-large':
      return failure(`Its rendered document is ${tooLarge(maxBytes).message.toLowerCase()}`)
    case 'document': {
      const remarks = [
        remark,
        !outcome.isSettled && 'It was still changing when it was read',
        outcome.isEndless && 'It went on growing as it was scrolled, and only its first part was read',
        outcome.loadMore === 'left' &&
          `Its list goes on behind “Load more”, which is pressed at most ${MOST_PRESSES} times`,
      ]
      const isCut = outcome.loadMore === 'left' || (outcome.loadMore === 'stuck' && remark !== null)
      return {
        kind: 'document',
        html: Buffer.from(outcome.html),
        remark: remarks.filter(Boolean).join('. ') || null,
        lacks: isCut ? 'content' : lacks,
      }
    }
  }
}
