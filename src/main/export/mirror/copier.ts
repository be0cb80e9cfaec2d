// Writes pages and their assets with every address rewritten: to a file where there is one, or else absolute.
import type { Analysis } from '../../analysis/analysis'
import { storedPage } from '../../analysis/stored-pages'
import { decodeText } from '../../files/decode'
import { resolverFor } from '../../readers/links'
import { withRoutes } from '../../readers/routes'
import { PAGE } from '../../store/records'
import { endingsOf, hashOf, type Assets } from './assets'
import { cssTemplate, decodeCss } from './css'
import { PRIVATE, type MirrorFolder } from './folder'
import { markupTemplate } from './markup'
import { hrefBetween, shortHash, type Names } from './names'
import type { Slot, Template } from './template'

/** No declaration in the file can overrule it. */
const UTF8_MARK = '\ufeff'
/** Style sheets that keep importing others of new names must end somewhere. */
const MAX_IMPORT_DEPTH = 5

interface Place {
  file: string
  resolve(href: string): string | null
  depth: number
}

export class Copier {
  private readonly assetFiles = new Map<string, string | null>()

  constructor(
    private readonly analysis: Analysis,
    /** By address, also for those that redirect to a page. */
    private readonly pageFiles: ReadonlyMap<string, string>,
    private readonly names: Names,
    private readonly folder: MirrorFolder,
    private readonly assets: Assets,
  ) {}

  async copyPage(id: number): Promise<void> {
    const url = this.analysis.graph.urls[id]!
    const file = this.pageFiles.get(url)!
    const { body, document } = storedPage(this.analysis, id)!
    const { type, source, base, encoding } = document
    if (type === 'pdf') return this.folder.save(file, body)
    const template = type === 'text' ? [source] : markupTemplate(source, type === 'xhtml' ? 'xhtml' : 'html')
    const resolve = resolverFor(url, base, encoding)
    const isRendered = this.analysis.graph.flags[id]! & PAGE.rendered
    const text = await this.fill(template, {
      file,
      resolve: isRendered ? withRoutes(resolve, url, document) : resolve,
      depth: 0,
    })
    await this.folder.save(file, UTF8_MARK + text)
  }

  private async fill(template: Template, place: Place): Promise<string> {
    let text = ''
    for (const piece of template) {
      if (typeof piece === 'string') text += piece
      else if (piece.role !== 'alternative' || (await this.has(piece, place)))
        text += piece.quote(await this.addressFor(piece, place))
    }
    return text
  }

  private async has({ href }: Slot, place: Place): Promise<boolean> {
    const url = place.resolve(href)
    return !url || (await this.assetFile(url, 'part', place.depth)) !== null
  }

  private async addressFor({ href: written, role }: Slot, place: Place): Promise<string> {
    const href = written.trim()
    const fragment = href.includes('#') ? href.slice(href.indexOf('#')) : ''
    if (role !== 'link' && href === fragment) return href
    const url = place.resolve(href)
    // A web page may not point to the reader's own disk, so its copy must not either.
    if (!url) return isLocal(href) ? 'about:blank' : href
    const file = role === 'other' ? null : (this.pageFiles.get(url) ?? (await this.assetFile(url, role, place.depth)))
    // The fragment of a route names the page itself.
    if (url.includes('#')) return file ? hrefBetween(place.file, file) : url
    if (!file) return url + fragment
    return file === place.file && fragment ? fragment : hrefBetween(place.file, file) + fragment
  }

  /** What is only linked is copied if the crawl file has it, and never fetched. */
  async assetFile(url: string, role: Slot['role'] = 'link', depth = 0): Promise<string | null> {
    const known = this.assetFiles.get(url)
    if (known !== undefined || depth > MAX_IMPORT_DEPTH) return known ?? null
    const asset = role === 'link' ? this.assets.stored(url) : await this.assets.get(url)
    if (!asset && role === 'link') return null
    const endings = asset ? endingsOf(asset.url, asset.headers) : []
    const file = asset && this.names.claim(url, endings)
    this.assetFiles.set(url, file)
    if (!asset || !file) return null

    const { bytes, headers } = asset
    const [kind] = endings
    // What is rewritten is kept as it came too, so that "not modified" is enough to rewrite it next time.
    const original = kind === 'css' || kind === 'svg' ? `${PRIVATE}/originals/${shortHash(url)}.txt` : file
    await this.folder.save(original, bytes)
    this.folder.assets.set(url, { url: asset.url, file: original, hash: hashOf(bytes), headers })
    if (original !== file) {
      const place = { file, resolve: resolverFor(asset.url, null, 'utf-8'), depth: depth + 1 }
      const type = headers['content-type']
      const template =
        kind === 'css' ? cssTemplate(decodeCss(bytes, type)) : markupTemplate(decodeText(bytes, type).text, 'svg')
      const text = await this.fill(template, place)
      await this.folder.save(file, UTF8_MARK + text)
    }
    return file
  }
}

function isLocal(href: string): boolean {
  return URL.parse(href, 'file:///')?.protocol === 'file:' || /^(?:[/\\]|[a-z][:|])/i.test(href)
}
