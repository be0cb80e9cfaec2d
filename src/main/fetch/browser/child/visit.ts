// One page in one tab, from its served document until it is at rest.
import { setTimeout as sleep } from 'node:timers/promises'
import { LOAD_MORE } from '../../../web/load-more'
import {
  MEMORY_MIB,
  MOST_PRESSES,
  type LoadMore,
  type Outcome,
  type Resource,
  type ResourceRequest,
  type Visit,
} from '../protocol'
import type { Tab } from './tab'

const TICK_MS = 25
/** A page is at rest when it has made no request and no change for this long. */
const CALM_MS = 100
/** Of its own time. Then a page that answers but never rests is read as it is. */
const PATIENCE_MS = 10_000
/** How often a page may grow by being scrolled to its end. */
const MOST_SCROLLS = 10
const POLICY = "form-action 'none'; frame-src 'none'; object-src 'none'"
/** Every other type is dropped: images, media, fonts, beacons and frames. */
const KINDS: Record<string, ResourceRequest['kind']> = {
  Script: 'code',
  Stylesheet: 'code',
  // A worker's script.
  Other: 'code',
  XHR: 'data',
  Fetch: 'data',
  Preflight: 'data',
}

interface Paused {
  requestId: string
  frameId: string
  resourceType: string
  request: { url: string; method: string; headers: Record<string, string>; postDataEntries?: { bytes?: string }[] }
}

interface Details extends Paused {
  type: string
  loaderId: string
  url: string
  reason: string
  disposition: string
}

const routeOf = (url: string): string => /#[/!]+([^?]*)/.exec(url)?.[1] ?? ''

export class PageVisit {
  private readonly end = Promise.withResolvers<Outcome>()
  private isOver = false
  private isServed = false
  /** From then on the robot presses buttons, and where those lead is no redirect. */
  private hasBeenShown = false
  /** Requests that are with the robot. The page's clock stands still while there are any. */
  private waiting = 0
  /** Requests that the page has begun and not yet taken in. */
  private readonly unfinished = new Set<string>()
  private lastRequestAt = performance.now()
  private ownMs = 0
  /** The latest `#/` route that the page moved to by itself. */
  private movedTo: string | null = null

  constructor(
    private readonly tab: Tab,
    private readonly visit: Visit,
    private readonly load: (request: ResourceRequest) => Promise<Resource | null>,
  ) {}

  async run(): Promise<Outcome> {
    this.tab.onEvent = (name, details) => this.hear(name, details)
    const clock = setInterval(() => {
      if (this.tab.memory > MEMORY_MIB) this.end.resolve({ kind: 'out-of-memory' })
      if (!this.waiting && (this.ownMs += TICK_MS) > this.visit.timeout * 1000) this.end.resolve({ kind: 'hung' })
    }, TICK_MS)
    this.read().then(this.end.resolve, () => this.end.resolve({ kind: 'crashed' }))
    const outcome = await this.end.promise
    this.isOver = true
    this.tab.onEvent = undefined
    clearInterval(clock)
    return outcome
  }

  private async read(): Promise<Outcome> {
    await this.tab.send('Page.navigate', { url: this.visit.url })
    let isSettled = await this.settle()
    if (this.movedTo) return { kind: 'redirect', location: this.movedTo }
    let scrolls = 0
    while (isSettled && scrolls < MOST_SCROLLS && (await this.tab.ask('scroll')) === true) {
      scrolls++
      isSettled = await this.settle()
    }
    // Watchers of the screen may have started something without any scrolling.
    isSettled &&= await this.settle()
    const loadMore = await this.loadMore()
    if (this.tab.memory > MEMORY_MIB) return { kind: 'out-of-memory' }
    const html = await this.tab.ask('html', this.visit.maxBytes)
    if (typeof html !== 'string') return { kind: html === null ? 'too-large' : 'crashed' }
    return { kind: 'document', html, isSettled, isEndless: scrolls === MOST_SCROLLS, loadMore }
  }

  /** Presses the page's "Load more" button for as long as that makes the page longer. */
  private async loadMore(): Promise<LoadMore> {
    this.hasBeenShown = true
    for (let presses = 0, hasTime = true; ; presses++) {
      const mayPress = hasTime && presses < MOST_PRESSES
      const state = await this.tab.ask('loadMore', LOAD_MORE.source, mayPress)
      if (state !== 'ready') return state === 'stuck' ? state : 'none'
      if (!mayPress) return 'left'
      hasTime = await this.settle()
    }
  }

  private async settle(): Promise<boolean> {
    const patience = Math.min(PATIENCE_MS, this.visit.timeout * 1000 * 0.6)
    for (; !this.isOver && this.ownMs < patience; await sleep(TICK_MS)) {
      if (this.waiting) continue
      const since = this.lastRequestAt
      // The answer comes after the events of every request that the page began before it.
      const calm = Number(await this.tab.ask('calm', performance.now() - since))
      if (calm >= CALM_MS && !this.waiting && !this.unfinished.size && since === this.lastRequestAt) return true
    }
    return false
  }

  private hear(name: string, details: Details): void {
    const isTop = details?.frameId === this.tab.frameId
    switch (name) {
      case 'crashed':
        return this.end.resolve({ kind: 'crashed' })
      case 'Fetch.requestPaused':
        return void this.answer(details).catch(() => this.tab.refuse(details.requestId))
      case 'Network.requestWillBeSent':
        // A worker's own script has no loader, and its end is not reported here.
        if (KINDS[details.type] && details.loaderId) this.unfinished.add(details.requestId)
        return
      case 'Network.loadingFinished':
      case 'Network.loadingFailed':
        if (this.unfinished.delete(details.requestId)) this.lastRequestAt = performance.now()
        return
      case 'Page.navigatedWithinDocument':
        if (!isTop) return
        this.movedTo = routeOf(details.url) && routeOf(details.url) !== routeOf(this.visit.url) ? details.url : null
        return
      case 'Page.frameRequestedNavigation': {
        const isByScript =
          /^(?:scriptInitiated|anchorClick)$/.test(details.reason) && details.disposition === 'currentTab'
        const [to, from] = [details.url, this.visit.url].map((url) => url.split('#', 1)[0]!)
        if (isTop && isByScript && !this.hasBeenShown && to !== from && /^https?:/.test(to!)) {
          this.end.resolve({ kind: 'redirect', location: details.url })
        }
      }
    }
  }

  private async answer({ requestId, resourceType, request }: Paused): Promise<void> {
    const resource = resourceType === 'Document' ? this.document() : await this.fetch(request, KINDS[resourceType])
    if (!resource) return this.tab.refuse(requestId)
    const lines = Object.entries(resource.headers).flatMap(([name, all]) =>
      all.split('\n').map((value) => ({ name, value })),
    )
    await this.tab.send('Fetch.fulfillRequest', {
      requestId,
      responseCode: resource.status,
      responsePhrase: 'Answered',
      responseHeaders: lines,
      body: resource.base64,
    })
  }

  /** The first document is the served one. The page goes to no other. */
  private document(): Resource | null {
    if (this.isServed) return null
    this.isServed = true
    const { contentType, base64 } = this.visit
    return { status: 200, headers: { 'content-type': contentType, 'content-security-policy': POLICY }, base64 }
  }

  private async fetch(request: Paused['request'], kind?: ResourceRequest['kind']): Promise<Resource | null> {
    const { url, method, postDataEntries = [] } = request
    const headers = Object.fromEntries(
      Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]),
    )
    // Icons, prefetches and endless event streams come under the same types.
    if (!kind || headers['sec-purpose'] || /^(?:image\/|text\/event-stream)/.test(headers['accept'] ?? '')) return null
    const base64 = Buffer.concat(postDataEntries.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'))).toString(
      'base64',
    )
    this.waiting++
    try {
      return await this.load({ url, method, headers, base64, kind })
    } finally {
      this.waiting--
      this.lastRequestAt = performance.now()
    }
  }
}
