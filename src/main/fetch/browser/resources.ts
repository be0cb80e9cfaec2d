// Answers what a page asks for, by the robot's own requests.
import { plural } from '../../../shared/format'
import { normaliseUrl, siteOf } from '../../graph/url'
import type { Headers } from '../../readers'
import { MAX_URL_LENGTH } from '../../readers/limits'
import type { FetchRequest, Send } from '../fetcher'
import { locationOf } from '../http/replies'
import type { Resource, ResourceRequest } from './protocol'
import type { Lack, RenderRequest } from './renderer'

/** Requests for each page. A page that polls would otherwise never be done. */
const MOST = { code: 500, data: 100 }
const CACHE_BYTES = 96 * 1024 * 1024
/** The robot gives its own name and cookies, and frames its own messages. */
const OWN_HEADERS =
  /^(?:user-agent|cookie|host|connection|keep-alive|upgrade|expect|te|accept-encoding|content-length|transfer-encoding|if-.*|sec-.*|proxy-.*)$/
const WIRE_HEADERS = /^(?:content-(?:encoding|length)|transfer-encoding|connection|location|alt-svc)$/
const FORM_TYPES = /^\s*(?:application\/x-www-form-urlencoded|multipart\/form-data)/i

/** Why a resource could not be had. `mayPass` is for a fault that another try might not meet. */
interface Miss {
  reason: string
  mayPass?: boolean
}

type Loaded = Resource | Miss

/** The scripts and styles of a run. Past its size, those that were used longest ago go. */
export class CodeCache {
  private readonly entries = new Map<string, { loading: Promise<Loaded>; size: number }>()
  private size = 0

  get(key: string, load: () => Promise<Loaded>): Promise<Loaded> {
    const known = this.entries.get(key)
    const entry = known ?? { loading: load(), size: 0 }
    this.entries.delete(key)
    this.entries.set(key, entry)
    if (!known) {
      const forget = (): void => void this.entries.delete(key)
      entry.loading.then((loaded) => {
        if ('reason' in loaded) return forget()
        if (this.entries.get(key) === entry) this.size += entry.size = key.length + loaded.base64.length
        this.trim()
      }, forget)
    }
    return entry.loading
  }

  private trim(): void {
    for (const [key, { size }] of this.entries) {
      if (this.size <= CACHE_BYTES) return
      this.size -= size
      this.entries.delete(key)
    }
  }
}

export class PageResources {
  lacks: Lack = null
  private readonly sent = { code: 0, data: 0 }
  private readonly missed = new Map<string, string>()
  private readonly over = new AbortController()
  private readonly late = Promise.withResolvers<Miss>()
  private readonly timer: NodeJS.Timeout

  constructor(
    private readonly page: RenderRequest,
    private readonly send: Send,
    private readonly cache: CodeCache,
  ) {
    this.timer = setTimeout(() => this.close(), Math.min(page.deadline * 1000, 2 ** 31 - 1))
  }

  /** Requests that are still waiting for their turn are not made. */
  close(): void {
    clearTimeout(this.timer)
    this.over.abort()
    this.late.resolve({ reason: `The page had used up its ${Math.round(this.page.deadline)} s`, mayPass: true })
  }

  /** What the page had to do without, as a sentence. */
  get remark(): string | null {
    const [first] = this.missed
    if (!first) return null
    const what = this.missed.size > 1 ? `${plural(this.missed.size, 'file')} that it asked for, such as ` : ''
    return `Rendered without ${what}${first[0].slice(0, 200)} (${first[1]})`
  }

  async load(request: ResourceRequest): Promise<Resource | null> {
    const url = normaliseUrl(request.url)
    if (!url) return null
    // As in a browser, one site cannot act on another in the researcher's name.
    const anonymous = siteOf(url) !== siteOf(this.page.url)
    const key = `${anonymous} ${request.headers['origin'] ?? ''} ${url}`
    const fetch = (): Promise<Loaded> => this.fetch({ ...request, url }, anonymous)
    const loaded = await Promise.race([
      this.late.promise,
      request.kind === 'code' ? this.cache.get(key, fetch) : fetch(),
    ])
    const miss: Miss | false = 'reason' in loaded ? loaded : loaded.status >= 400 && { reason: `HTTP ${loaded.status}` }
    if (!miss) return loaded as Resource
    // A query may hold a token, and the remark is stored.
    this.missed.set(url.split('?', 1)[0]!, miss.reason)
    // Another site's script is mostly a tracker, and what is gone for good will not come with another try.
    if (miss.mayPass && (!anonymous || request.kind === 'data')) this.lacks = 'content'
    else if (!/^HTTP 4(?:04|10)/.test(miss.reason)) this.lacks ??= 'perhaps'
    return 'reason' in loaded ? null : loaded
  }

  private async fetch({ url, method, headers, base64, kind }: ResourceRequest, anonymous: boolean): Promise<Loaded> {
    if (!isHarmless(method, headers)) return { reason: 'The robot sends no forms, and changes nothing' }
    if (url.length > MAX_URL_LENGTH) return { reason: 'Its address is too long' }
    if (++this.sent[kind] > MOST[kind]) return { reason: `The page made more than ${MOST[kind]} requests` }
    if (this.over.signal.aborted) return this.late.promise
    const { response, body, failure } = await this.send(
      {
        url,
        method,
        headers: without(OWN_HEADERS, headers),
        body: base64 ? Buffer.from(base64, 'base64') : undefined,
        anonymous,
        maxBytes: this.page.maxBytes,
        // Other pages may be waiting for the same code.
      },
      kind === 'data' ? this.over.signal : undefined,
    )
    if (failure || !response)
      return {
        reason: failure?.reason ?? 'No answer',
        mayPass: failure?.state === 'failed' || failure?.cause === 'robots-unreadable',
      }
    const { status } = response
    if (status >= 500 || status === 429) return { reason: `HTTP ${status}`, mayPass: true }
    const location = locationOf(url, response)
    return {
      status,
      headers: { ...without(WIRE_HEADERS, response.headers), ...(location && { location }) },
      base64: body?.toString('base64') ?? '',
    }
  }
}

/** Many pages ask for their own content by POST, so that is let through unless it is a form. */
function isHarmless(method: string, headers: Headers): method is NonNullable<FetchRequest['method']> {
  return /^(?:GET|HEAD|OPTIONS)$/.test(method) || (method === 'POST' && !FORM_TYPES.test(headers['content-type'] ?? ''))
}

function without(names: RegExp, headers: Headers): Headers {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.test(name)))
}
