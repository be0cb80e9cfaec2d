// Gathers what a page says and refers to, as the scanner meets its elements.
import { FormCollector, type Form } from './forms'
import { HINT } from './hints'
import type { MarkupCounts } from './markup'
import { Outline, type Box } from './outline'
import { embeddedSources, frameSource, isShown, parseRefresh, type Attributes, type Reference } from './references'

/** An element that may hold the page's date or author. */
export interface Mark {
  hints: number
  /** What an attribute gives for machines. */
  value: string | undefined
  /** Its `itemprop`. */
  property: string
  /** Its text begins so far into this block. */
  block: number
  offset: number
  /** The same for its end, where that is known. */
  endBlock: number
  endOffset: number
  box: Box
}

export interface Scanned {
  title: string | null
  lang: string | null
  base: string | null
  canonical: string | null
  /** By lower-case `name`, `property` or `http-equiv`; repeats are joined with commas. */
  meta: Map<string, string>
  references: Reference[]
  /** The text that a reader sees, with image `alt`, broken at every block and every link. White space is raw. */
  blocks: string[]
  outline: Outline
  marks: Mark[]
  /** The text of each JSON-LD script. */
  linkedData: string[]
  /** Every `id`, and the `name` of every `a`: what a fragment can point at. */
  ids: string[]
  /** The start of the text, outside menus and `noscript`. */
  opening: string
  forms: Form[]
  /** Password fields outside menus, in a form or not. */
  passwords: number
  markup: MarkupCounts
}

export const OPENING_LENGTH = 1500
const MAX_ANCHOR = 2000

export class PageBuilder {
  readonly page: Omit<Scanned, 'markup'>
  readonly forms = new FormCollector()
  readonly outline = new Outline()
  /** The link whose anchor text is being read. */
  link: Reference | null = null
  inNoscript = false
  private refreshed = false

  constructor() {
    this.page = {
      title: null,
      lang: null,
      base: null,
      canonical: null,
      opening: '',
      meta: new Map(),
      references: [],
      blocks: [],
      outline: this.outline,
      marks: [],
      linkedData: [],
      ids: [],
      forms: this.forms.all,
      passwords: 0,
    }
  }

  private get inMenu(): boolean {
    return (this.outline.box.allHints & HINT.landmark) !== 0
  }

  /** `isAlt` is for text that stands for a picture. */
  addBlock(text: string, isAlt = false): void {
    const { page, link } = this
    let length = text.length
    while (length && text.charCodeAt(length - 1) <= 32) length--
    // So does the mark by which a heading can be linked to.
    isAlt ||= link !== null && length <= 2 && /^[¶#§]/.test(text)
    // A link to a place on the same page is how headings and footnotes are written.
    const paragraph = this.outline.add(length, link !== null && link.href[0] !== '#', isAlt)
    this.forms.addText(text)
    page.blocks.push(text)
    if (link) {
      link.anchor += `${text} `
      link.end = page.blocks.length
      if (!link.hasWords && !isAlt) {
        link.hasWords = true
        link.paragraph = paragraph
      }
    }
    if (page.opening.length < OPENING_LENGTH && !this.inMenu && !this.inNoscript) page.opening += `${text.trimEnd()} `
  }

  open(tag: string, attributes: Attributes, isForeign: boolean, hints: number): void {
    const { page } = this
    const href = attributes.get('href')
    switch (tag) {
      case 'a':
        this.link = this.refer(href ?? (isForeign ? attributes.get('xlink:href') : undefined), 'link', '', attributes)
        if (this.link) this.link.hints = hints
        if (attributes.has('name')) page.ids.push(attributes.get('name')!)
        break
      case 'area':
        this.refer(href, 'link', attributes.get('alt'), attributes)
        break
      case 'frame':
      case 'iframe':
        this.show(this.refer(frameSource(attributes), tag, attributes.get('title')), tag, attributes)
        break
      case 'base':
        page.base ??= href ?? null
        break
      case 'html':
        page.lang ??= attributes.get('lang') || attributes.get('xml:lang') || null
        break
      case 'meta':
        this.readMeta(attributes)
        break
      case 'link':
        this.readLink(href, (attributes.get('rel') ?? '').toLowerCase().split(/\s+/))
        break
      case 'input':
      case 'form':
      case 'select':
      case 'option':
      case 'textarea':
      case 'button':
        if (!this.inMenu && attributes.get('type')?.toLowerCase() === 'password') page.passwords++
        this.forms.open(tag, attributes, page.blocks.length)
        break
      default:
        this.readEmbed(tag, attributes)
    }
  }

  close(tag: string): void {
    // A link that is never closed would otherwise take the rest of the page as its anchor text.
    if (tag === 'a' || tag === 'td' || tag === 'li' || (this.link?.anchor.length ?? 0) > MAX_ANCHOR) this.link = null
    this.forms.close(tag)
  }

  private readLink(href: string | undefined, relations: string[]): void {
    if (relations.includes('stylesheet')) this.refer(href || undefined, 'embed')
    if (relations.includes('canonical')) this.page.canonical ??= href ?? null
  }

  private readEmbed(tag: string, attributes: Attributes): void {
    for (const source of embeddedSources(tag, attributes))
      this.show(this.refer(source, 'embed', attributes.get('alt')), tag, attributes)
    const alt = tag === 'img' && attributes.get('alt')?.trim()
    if (alt) this.addBlock(alt, true)
  }

  private show(reference: Reference | null, tag: string, attributes: Attributes): void {
    if (reference) reference.isShown = !this.inNoscript && isShown(tag, attributes)
  }

  private readMeta(attributes: Attributes): void {
    const content = attributes.get('content')
    const equivalent = attributes.get('http-equiv')?.trim().toLowerCase()
    const name = (attributes.get('name') ?? attributes.get('property'))?.trim().toLowerCase() ?? equivalent
    if (content === undefined || !name) return
    const earlier = this.page.meta.get(name)
    this.page.meta.set(name, earlier ? `${earlier}, ${content}` : content)

    const refresh = equivalent === 'refresh' && !this.refreshed ? parseRefresh(content) : null
    if (!refresh) return
    this.refreshed = !this.inNoscript
    this.refer(refresh.href, refresh.delay === 0 && !this.inNoscript ? 'refresh' : 'link')
  }

  private refer(href: string | undefined, role: Reference['role'], anchor = '', of?: Attributes): Reference | null {
    if (href === undefined) return null
    const block = this.page.blocks.length
    const { box, current, paragraphs } = this.outline
    const reference = {
      href,
      role,
      anchor,
      block,
      end: block,
      paragraph: current < 0 ? paragraphs.length : current,
      hasWords: false,
      box,
      hints: 0,
      label: of?.get('aria-label'),
      rel: of?.get('rel'),
      inMenu: this.inMenu && role === 'link',
      isShown: false,
    }
    this.page.references.push(reference)
    return reference
  }
}
