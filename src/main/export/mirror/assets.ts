// Gets a mirror's images, style sheets, fonts and other files: from the crawl file, an earlier export or, if wanted, the web.
import { createHash } from 'node:crypto'
import { plural } from '../../../shared/format'
import { conditionsOf } from '../../crawl/baseline'
import { isSuccess, locationOf, verdictOfResponse } from '../../fetch/http/replies'
import { Scope } from '../../crawl/rules/scope'
import { Visitor } from '../../crawl/visitor'
import type { Headers } from '../../readers'
import { mediaTypeOf } from '../../files/decode'
import { MAX_URL_LENGTH } from '../../readers/limits'
import { extensionOf } from '../../graph/url'
import type { Analysis } from '../../analysis/analysis'
import type { Export } from '../export'
import type { MirrorFolder } from './folder'

export interface Asset {
  /** After redirects. */
  url: string
  headers: Headers
  bytes: Buffer
}

const MAX_REDIRECTS = 5
const KEPT_HEADERS = ['content-type', 'etag', 'last-modified']
const ENDINGS = 'css png jpg jpeg gif svg webp avif bmp ico woff woff2 ttf otf eot pdf'.split(' ')
const TYPES = ['text/css', 'image/*', 'font/*', 'application/pdf', 'application/font-woff', 'application/x-font-ttf']
const PASSIVE = new Set(
  (
    'txt csv tsv json geojson md ics vtt srt rtf doc docx xls xlsx ppt pptx odt ods odp epub ps tif tiff ' +
    'zip gz tgz bz2 xz tar 7z rar mp3 m4a aac ogg oga opus flac wav mid mp4 m4v ogv webm mov avi mpg mpeg mkv wmv'
  ).split(' '),
)
const ALIASES: Record<string, string> = { 'svg+xml': 'svg', icon: 'ico', 'vnd.microsoft.icon': 'ico', apng: 'png' }

const keptHeaders = (headers: Headers): Headers =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => KEPT_HEADERS.includes(name)))

export const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('base64')

/** The file endings that suit a reply. A file that a browser or the system would run gets one that does nothing. */
export function endingsOf(url: string, headers: Headers): string[] {
  const endings = partEndings(url, headers)
  if (endings.length) return endings
  const type = mediaTypeOf(headers['content-type'])
  const passive = [extensionOf(url), type.replace(/^.*\/(?:x-)?/, '')].find((ending) => PASSIVE.has(ending))
  return [passive ?? (/^text\/|xml$|script$/.test(type) ? 'txt' : 'bin')]
}

/** Empty for what no page loads. */
function partEndings(url: string, headers: Headers): string[] {
  const type = mediaTypeOf(headers['content-type'])
  const subtype = type.replace(/^.*\/(?:x-)?(?:font-)?/, '')
  const ending = [ALIASES[subtype] ?? subtype, /html/.test(type) ? '' : extensionOf(url)].find((e) =>
    ENDINGS.includes(e),
  )
  return ending === 'jpg' || ending === 'jpeg' ? ['jpg', 'jpeg'] : ending ? [ending] : []
}

export class Assets {
  private readonly visitor: Visitor | null
  private readonly analysis: Analysis
  /** The nodes that answered with a file, also by the addresses that redirect to them. */
  private readonly answered = new Map<string, number>()
  private readonly scope: Scope
  private readonly maxBytes: number
  /** By reason: how many could not be had, and the first of them. */
  private readonly missing = new Map<string, { count: number; url: string }>()

  constructor(
    { analysis, request, job }: Export,
    private readonly folder: MirrorFolder,
  ) {
    const { reader, graph, measures } = analysis
    this.analysis = analysis
    for (const id of analysis.ids()) {
      const end = measures.destination[id]!
      if (end >= 0 && !graph.isPage[end] && isSuccess(graph.status[end]!)) this.answered.set(graph.urls[id]!, end)
    }
    const settings = reader.settings()
    this.visitor = request.assets ? new Visitor(reader, job.signal) : null
    this.maxBytes = settings.maxBytes
    this.scope = new Scope(settings.scope)
    for (const seed of graph.seeds) this.scope.add(graph.urls[seed]!)
    for (const seed of graph.seeds) this.scope.add(graph.urls[measures.destination[seed]!] ?? graph.urls[seed]!)
    // Pages beyond the scope that the researcher had crawled need their styles too.
    for (const id of analysis.ids(graph.isPage))
      if (!this.scope.coversHostOf(graph.urls[id]!)) this.scope.add(graph.urls[id]!)
  }

  /** A file that an import kept. */
  stored(url: string): Asset | null {
    const { graph, reader } = this.analysis
    const id = this.answered.get(url)
    if (id === undefined) return null
    const bytes = reader.body(graph.response[id]!)
    return bytes
      ? { url: graph.urls[id]!, headers: keptHeaders(reader.response(graph.response[id]!)!.headers), bytes }
      : null
  }

  async get(url: string): Promise<Asset | null> {
    // The archived file belongs to the archived page, whatever the web has today.
    const archived = this.stored(url)
    if (archived) return archived
    const stored = this.folder.earlierAssets.get(url)
    const bytes = stored && (await this.folder.read(stored.file))
    const earlier = bytes && hashOf(bytes) === stored.hash ? { url: stored.url, headers: stored.headers, bytes } : null
    if (!this.visitor) return earlier
    const found = await this.fetch(this.visitor, url, earlier)
    if (typeof found !== 'string') return found
    if (earlier) return earlier
    const tally = this.missing.get(found) ?? { count: 0, url }
    this.missing.set(found, { ...tally, count: tally.count + 1 })
    return null
  }

  warnings(): string[] {
    return [...this.missing]
      .slice(0, 10)
      .map(([reason, { count, url }]) => `${plural(count, 'asset')} stayed on the web, such as ${url} (${reason}).`)
  }

  async close(): Promise<void> {
    await this.visitor?.close()
  }

  /** Or the reason why not. */
  private async fetch(visitor: Visitor, url: string, earlier: Asset | null): Promise<Asset | string> {
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      // Styles seldom lie under the crawled folder, so any address on a host of the scope will do.
      if (!this.scope.coversHostOf(url)) return 'Outside the scope'
      if (url.length > MAX_URL_LENGTH) return 'Its address is too long'
      const { response, body, failure } = await visitor.request({
        url,
        headers: { accept: '*/*', ...(earlier?.url === url && conditionsOf(earlier.headers)) },
        // A server may give a font or an icon any type, so there the ending counts.
        types: ENDINGS.includes(extensionOf(url)) ? undefined : TYPES,
        maxBytes: this.maxBytes,
      })
      if (failure || !response) return failure?.reason ?? 'No answer'
      if (response.status === 304 && earlier) return earlier
      if (body && partEndings(url, response.headers).length)
        return { url, headers: keptHeaders(response.headers), bytes: body }
      const next = locationOf(url, response)
      if (!next)
        return response.status < 300 ? 'Not an image, style sheet or font' : verdictOfResponse(url, response).reason!
      url = next
    }
    return 'Too many redirects'
  }
}
