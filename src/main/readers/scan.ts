// One pass over HTML. It uses the tokenizer without a tree, so that nesting of any depth costs nothing extra and
// the tag counts are of what is written, not of what a parser implies.
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode'
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2'
import { INLINE, LANDMARKS, LEAVES_FOREIGN, READ, UNREAD, UNSEEN, VERBATIM } from './elements'
import { Names } from './markup'
import { Menus } from './menus'
import { PageBuilder, type Scanned } from './page-builder'
import type { Attributes } from './references'

const TAGS = new Names((tag) => {
  const traits = { isInline: INLINE.has(tag), isRead: READ.has(tag), isUnseen: UNSEEN.has(tag) }
  const isSpecial = ['svg', 'math', 'noscript', 'title'].includes(tag)
  // Most tags do nothing but end a block of text.
  const isPlain = !isSpecial && !Object.values(traits).includes(true)
  return { ...traits, isVerbatim: VERBATIM.has(tag), isLandmark: LANDMARKS.has(tag), isPlain }
})
const ATTRIBUTES = new Names((name) => ({
  isRole: name === 'role',
  isUnread: UNREAD.has(name),
  isTitle: name === 'title',
}))

/** What -1 becomes: past the end of any text. */
const NOWHERE = 2 ** 30 - 1

type Tag = ReturnType<typeof TAGS.find>

/** With `hasScripts`, the content of `noscript` is passed over. */
export function scanHtml(source: string, xhtml = false, hasScripts = false): Scanned {
  const scanner = new Scanner(source, xhtml, hasScripts)
  // Entities are decoded later, in the few texts that have any, which lets the tokenizer hurry through the rest.
  const tokenizer = new Tokenizer({ recognizeSelfClosing: xhtml, decodeEntities: false }, scanner)
  tokenizer.write(source)
  tokenizer.end()
  return scanner.result()
}

export function scanPlainText(text: string): Scanned {
  return { ...new Scanner('').result(), blocks: text.split(/\n\s*\n/).filter((block) => block.trim()) }
}

class Scanner implements TokenizerCallbacks {
  private readonly builder = new PageBuilder()
  private readonly menus = new Menus()

  private tag!: Tag
  private attributes: Attributes | null = null
  private attribute = ''
  private value = ''
  private isRead = false
  private isRole = false
  private role = ''

  private text = ''
  /** Where the next one stands in the source. */
  private ampersand = -1
  private isVerbatim = false
  /** The element whose content is being passed over, or taken as the title. */
  private unseen = ''
  /** The element whose markup counts for nothing, and how many of its name are open. */
  private inert = ''
  private inertDepth = 0
  private foreign = 0

  constructor(
    private readonly source: string,
    private readonly xhtml = false,
    private readonly hasScripts = false,
  ) {}

  result(): Scanned {
    return { ...this.builder.page, markup: { tags: TAGS.drain(), attributes: ATTRIBUTES.drain() } }
  }

  onopentagname(start: number, end: number): void {
    this.tag = TAGS.find(this.source, start, end)
    TAGS.count(this.tag)
    this.role = ''
    this.attributes = this.tag.traits.isRead ? new Map() : null
  }

  onattribname(start: number, end: number): void {
    const name = ATTRIBUTES.find(this.source, start, end)
    ATTRIBUTES.count(name)
    this.attribute = name.text
    const { isRole, isUnread, isTitle } = name.traits
    this.isRole = isRole
    this.isRead = this.attributes !== null && !isUnread && !(isTitle && this.tag.text === 'a')
  }

  onattribdata(start: number, end: number): void {
    if (this.isRead) this.value += this.source.slice(start, end)
    else if (this.isRole) this.role += this.source.slice(start, end)
  }

  onattribend(): void {
    const { attributes, attribute, value } = this
    if (this.isRead && attributes && !attributes.has(attribute))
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
    if (!this.inert && (!this.unseen || this.unseen === 'title')) this.text += text
  }

  private endBlock(): void {
    if (this.text === '') return
    this.builder.addBlock(this.text)
    this.text = ''
  }

  private open({ text: tag, traits }: Tag): void {
    const { builder, menus } = this
    if (this.foreign && LEAVES_FOREIGN.has(tag)) this.foreign = 0
    this.isVerbatim = traits.isVerbatim && !this.foreign
    if (tag === this.inert) this.inertDepth++
    else if (!traits.isPlain && !this.inert && this.isInert(tag)) [this.inert, this.inertDepth] = [tag, 1]
    if (traits.isInline || (this.inert && !traits.isPlain)) return
    this.endBlock()
    if (traits.isLandmark || this.role || tag === menus.tag) {
      menus.open(tag, this.role)
      builder.inMenu = menus.tag !== ''
    }
    if (traits.isPlain || tag === 'template') return
    if (this.attributes) builder.open(tag, this.attributes, this.foreign > 0)
    if (tag === 'svg' || tag === 'math') this.foreign++
    else if (tag === 'noscript') builder.inNoscript = true
    else if (traits.isUnseen || (tag === 'title' && !this.foreign)) this.unseen = tag
  }

  /** A template that declares a shadow root is shown. */
  private isInert(tag: string): boolean {
    return tag === 'template' ? !this.attributes?.has('shadowrootmode') : tag === 'noscript' && this.hasScripts
  }

  private close({ text: tag, traits }: Tag): void {
    const { builder, menus } = this
    this.isVerbatim = false
    if (tag === this.inert && --this.inertDepth === 0) this.inert = ''
    if (traits.isInline || (this.inert && !traits.isPlain)) return
    if (tag === this.unseen) {
      if (tag === 'title') builder.page.title ??= this.text
      this.text = this.unseen = ''
    }
    this.endBlock()
    if (traits.isLandmark || tag === menus.tag) {
      menus.close(tag)
      builder.inMenu = menus.tag !== ''
    }
    if (traits.isPlain && !builder.link) return
    builder.close(tag)
    if (tag === 'noscript') builder.inNoscript = false
    else if ((tag === 'svg' || tag === 'math') && this.foreign) this.foreign--
  }
}
