// One pass over HTML. It uses the tokenizer without a tree, so that nesting of any depth costs nothing extra and
// the tag counts are of what is written, not of what a parser implies.
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode'
import type { TokenizerCallbacks } from 'htmlparser2'
import { EMBEDS, INLINE, LEAVES_FOREIGN, READ, UNSEEN, VERBATIM } from './elements'
import { Names, type MarkupCounts } from './markup'
import { tokenize } from './tokenizer'

export interface Reference {
  /** As written, with entities decoded. */
  href: string
  role: 'link' | 'frame' | 'iframe' | 'embed' | 'refresh'
  anchor: string
  /** Its place among the page's `blocks`. */
  block: number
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
  markup: MarkupCounts
}

const TAGS = new Names((tag) => {
  const traits = { isInline: INLINE.has(tag), isRead: READ.has(tag), isUnseen: UNSEEN.has(tag) }
  const isSpecial = ['template', 'svg', 'math', 'noscript', 'title'].includes(tag)
  // Most tags do nothing but end a block of text.
  return { ...traits, isVerbatim: VERBATIM.has(tag), isPlain: !isSpecial && !Object.values(traits).includes(true) }
})
const ATTRIBUTES = new Names(() => null)

/** What -1 becomes: past the end of any text. */
const NOWHERE = 2 ** 30 - 1

type Tag = ReturnType<typeof TAGS.find>

export function scanHtml(source: string, xhtml = false): Scanned {
  const scanner = new Scanner(source, xhtml)
  tokenize(source, xhtml, scanner)
  return scanner.result()
}

export function scanPlainText(text: string): Scanned {
  return { ...new Scanner('').result(), blocks: text.split(/\n\s*\n/).filter((block) => block.trim()) }
}

/** The delay and address of a refresh instruction, by the HTML standard's steps. */
export function parseRefresh(content: string): { delay: number; href: string } | null {
  const match = /^\s*(?=[\d.])(\d*)[\d.]*(?:$|(?=[\s;,])\s*[;,]?\s*(?:url\s*=\s*)?([^]*))/i.exec(content)
  if (!match?.[2]) return null
  const quote = /^["']/.exec(match[2])?.[0]
  return { delay: Number(match[1]), href: quote ? match[2].slice(1).split(quote)[0]! : match[2] }
}

class Scanner implements TokenizerCallbacks {
  private readonly page: Omit<Scanned, 'markup'> = {
    title: null,
    lang: null,
    base: null,
    canonical: null,
    meta: new Map(),
    references: [],
    blocks: [],
  }

  private tag!: Tag
  private attributes: Map<string, string> | null = null
  private attribute = ''
  private value = ''

  private text = ''
  /** Where the next one stands in the source. */
  private ampersand = -1
  private isVerbatim = false
  private link: Reference | null = null
  /** The element whose content is being passed over, or taken as the title. */
  private unseen = ''
  private templates = 0
  private foreign = 0
  private noscript = false
  private refreshed = false

  constructor(
    private readonly source: string,
    private readonly xhtml = false,
  ) {}

  result(): Scanned {
    return { ...this.page, markup: { tags: TAGS.drain(), attributes: ATTRIBUTES.drain() } }
  }

  onopentagname(start: number, end: number): void {
    this.tag = TAGS.find(this.source, start, end)
    TAGS.count(this.tag)
    this.attributes = this.tag.traits.isRead ? new Map() : null
  }

  onattribname(start: number, end: number): void {
    const name = ATTRIBUTES.find(this.source, start, end)
    ATTRIBUTES.count(name)
    this.attribute = name.text
  }

  onattribdata(start: number, end: number): void {
    if (this.attributes) this.value += this.source.slice(start, end)
  }

  onattribend(): void {
    const { attributes, attribute, value } = this
    if (attributes && !attributes.has(attribute))
      attributes.set(attribute, value.includes('&') ? decodeHTMLAttribute(value) : value)
    this.value = ''
  }

  onopentagend(): void {
    this.open(this.tag)
  }

  onselfclosingtag(): void {
    this.open(this.tag)
    // Only XML, SVG and MathML honour the slash.
    if (this.xhtml || this.foreign) this.close(this.tag)
  }

  onclosetag(start: number, end: number): void {
    this.close(TAGS.find(this.source, start, end))
  }

  ontext(start: number, end: number): void {
    // Most runs are the white space between two blocks.
    if (this.text === '') while (start < end && this.source.charCodeAt(start) <= 32) start++
    if (start === end) return
    const text = this.source.slice(start, end)
    if (this.ampersand < start) this.ampersand = this.source.indexOf('&', start) & NOWHERE
    this.addText(this.ampersand < end && !this.isVerbatim ? decodeHTML(text) : text)
  }

  isInForeignContext(): boolean {
    return this.foreign > 0
  }

  onend(): void {
    if (this.unseen) this.close(TAGS.find(this.unseen, 0, this.unseen.length))
    this.endBlock()
  }

  onattribentity(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}

  private addText(text: string): void {
    if (!this.templates && (!this.unseen || this.unseen === 'title')) this.text += text
  }

  private endBlock(): void {
    if (this.text === '') return
    if (this.link) this.link.anchor += `${this.text} `
    this.page.blocks.push(this.text)
    this.text = ''
  }

  private open({ text: tag, traits }: Tag): void {
    if (this.foreign && LEAVES_FOREIGN.has(tag)) this.foreign = 0
    this.isVerbatim = traits.isVerbatim && !this.foreign
    if (traits.isPlain) return this.endBlock()
    if (tag === 'template') this.templates++
    if (this.templates || traits.isInline) return
    this.endBlock()
    if (this.attributes) this.read(tag, this.attributes)
    if (tag === 'svg' || tag === 'math') this.foreign++
    else if (tag === 'noscript') this.noscript = true
    else if (traits.isUnseen || (tag === 'title' && !this.foreign)) this.unseen = tag
  }

  private close({ text: tag, traits }: Tag): void {
    this.isVerbatim = false
    if (traits.isPlain && !this.link) return this.endBlock()
    if (tag === 'template' && this.templates) this.templates--
    if (this.templates || traits.isInline) return
    if (tag === this.unseen) {
      if (tag === 'title') this.page.title ??= this.text
      this.text = this.unseen = ''
    }
    this.endBlock()
    // A link that is never closed would otherwise take the rest of the page as its anchor text.
    if (tag === 'a' || tag === 'td' || tag === 'li' || (this.link?.anchor.length ?? 0) > 2000) this.link = null
    else if (tag === 'noscript') this.noscript = false
    else if ((tag === 'svg' || tag === 'math') && this.foreign) this.foreign--
  }

  private read(tag: string, attributes: Map<string, string>): void {
    const { page } = this
    const href = attributes.get('href')
    if (tag === 'a') {
      this.link = this.refer(href ?? (this.foreign ? attributes.get('xlink:href') : undefined), 'link')
    } else if (tag === 'area') {
      this.refer(href, 'link', attributes.get('alt'))
    } else if (tag === 'frame' || tag === 'iframe') {
      if (!attributes.has('srcdoc')) this.refer(attributes.get('src') || undefined, tag, attributes.get('title'))
    } else if (tag === 'base') {
      page.base ??= href ?? null
    } else if (tag === 'html') {
      page.lang ??= attributes.get('lang') || attributes.get('xml:lang') || null
    } else if (tag === 'meta') {
      this.readMeta(attributes)
    } else if (tag === 'link') {
      const relations = (attributes.get('rel') ?? '').toLowerCase().split(/\s+/)
      if (relations.includes('stylesheet')) this.refer(href || undefined, 'embed')
      if (relations.includes('canonical')) page.canonical ??= href ?? null
    } else {
      this.refer(attributes.get(EMBEDS.get(tag)!) || undefined, 'embed', attributes.get('alt'))
      if (tag === 'img') this.addText(attributes.get('alt')?.trim() ?? '')
      this.endBlock()
    }
  }

  private readMeta(attributes: Map<string, string>): void {
    const content = attributes.get('content')
    const equivalent = attributes.get('http-equiv')?.trim().toLowerCase()
    const name = (attributes.get('name') ?? attributes.get('property'))?.trim().toLowerCase() ?? equivalent
    if (content === undefined || !name) return
    const earlier = this.page.meta.get(name)
    this.page.meta.set(name, earlier ? `${earlier}, ${content}` : content)

    const refresh = equivalent === 'refresh' && !this.refreshed ? parseRefresh(content) : null
    if (!refresh) return
    this.refreshed = !this.noscript
    this.refer(refresh.href, refresh.delay === 0 && !this.noscript ? 'refresh' : 'link')
  }

  private refer(href: string | undefined, role: Reference['role'], anchor = ''): Reference | null {
    if (href === undefined) return null
    const reference = { href, role, anchor, block: this.page.blocks.length }
    this.page.references.push(reference)
    return reference
  }
}
