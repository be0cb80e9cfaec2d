// The one pass over HTML. It uses the tokenizer without a tree, so that nesting of any depth costs nothing extra and
// the tag counts are of what is written, not of what a parser implies.
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode'
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2'
import * as elements from './elements'
import { HINT, hintsOfNames, hintsOfNamesAt, hintsOfRole, hintsOfStyle } from './hints'
import { Names } from './markup'
import { kindOfTag } from './outline'
import { PageBuilder, type Mark, type Scanned } from './page-builder'
import { Attributes } from './references'

const TAGS = new Names((tag) => {
  const [isInline, isRead, isUnseen] = [elements.INLINE.has(tag), elements.READ.has(tag), elements.UNSEEN.has(tag)]
  const isNote = elements.RUBY_NOTES.has(tag)
  return {
    isInline: isInline || isNote,
    isNote,
    isRead,
    isUnseen,
    // Most tags do nothing but begin or end a box.
    isPlain: !isInline && !isRead && !isUnseen && !['svg', 'math', 'noscript', 'title'].includes(tag),
    isBox: !isInline && !elements.IN_PARAGRAPH.has(tag),
    isVerbatim: elements.VERBATIM.has(tag),
    hints: elements.TAG_HINTS.get(tag) ?? 0,
    ends: elements.ENDED_BY.get(tag),
    kind: kindOfTag(tag),
  }
})
const HINTING = new Map([
  ['itemprop', hintsOfNames],
  ['role', hintsOfRole],
  ['style', hintsOfStyle],
])
const ATTRIBUTES = new Names((name) => ({
  hintsOf: HINTING.get(name),
  isClass: name === 'class',
  isId: name === 'id',
  isProperty: name === 'itemprop',
  isValue: name === 'datetime' || name === 'content',
  isHidden: name === 'hidden',
  isUnread: elements.UNREAD.has(name),
  isTitle: name === 'title',
}))

const FACTS = HINT.date | HINT.modified | HINT.author
/** React sends the later parts of a page in hidden boxes, which a script moves into place. */
const STREAMED = /^S:[\da-f]+$/
const MAX_MARKS = 200

/** What -1 becomes: past the end of any text. */
const NOWHERE = 2 ** 30 - 1

type Tag = ReturnType<typeof TAGS.find>

/** With `hasScripts`, the content of `noscript` is passed over. */
export function scanHtml(source: string, xhtml = false, hasScripts = false): Scanned {
  // In HTML this opens a comment that ends at the next `>`, where the tokenizer would look for `]]>`.
  if (!xhtml && source.includes('[CDATA[')) source = source.replaceAll('<![CDATA[', '<!_CDATA[')
  const scanner = new Scanner(source, xhtml, hasScripts)
  // Entities are decoded later, in the few texts that have any, which lets the tokenizer hurry through the rest.
  const tokenizer = new Tokenizer({ recognizeSelfClosing: xhtml, decodeEntities: false }, scanner)
  tokenizer.write(source)
  tokenizer.end()
  return scanner.result()
}

export function scanPlainText(text: string): Scanned {
  const builder = new PageBuilder()
  builder.outline.open(TAGS.find('pre', 0, 3))
  for (const block of text.split(/\n\s*\n/)) {
    if (block.trim()) builder.addBlock(block)
    builder.outline.endParagraph()
  }
  builder.outline.end()
  return { ...builder.page, markup: { tags: {}, attributes: {} } }
}

class Scanner implements TokenizerCallbacks {
  private readonly builder = new PageBuilder()
  private readonly outline = this.builder.outline

  private readonly read = new Attributes()

  private tag!: Tag
  private attributes: Attributes | null = null
  private attribute!: ReturnType<typeof ATTRIBUTES.find>
  private value = ''
  private isRead = false
  private isWanted = false
  private hints = 0
  private id = ''
  private property = ''
  private machineValue = ''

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
  private inMath = false
  private inRubyNote = false
  private inLinkedData = false
  /** The marks whose end is awaited, each with the name of its element. */
  private readonly openMarks: [tag: string, mark: Mark][] = []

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
    this.hints = this.tag.traits.hints
    this.id = this.property = this.machineValue = ''
    this.attributes = this.tag.traits.isRead ? this.read.cleared() : null
  }

  onattribname(start: number, end: number): void {
    const name = ATTRIBUTES.find(this.source, start, end)
    ATTRIBUTES.count(name)
    this.attribute = name
    const { hintsOf, isId, isValue, isHidden, isUnread, isTitle } = name.traits
    if (isHidden) this.hints |= HINT.hidden
    this.isRead = this.attributes !== null && !isUnread && !(isTitle && this.tag.text === 'a')
    this.isWanted = this.isRead || isId || isValue || hintsOf !== undefined
  }

  onattribdata(start: number, end: number): void {
    if (this.isWanted) this.value += this.source.slice(start, end)
    else if (this.attribute.traits.isClass) this.hints |= hintsOfNamesAt(this.source, start, end)
  }

  onattribend(): void {
    if (!this.isWanted) return
    const { attributes, attribute, value } = this
    if (attribute.traits.isId) this.id = decoded(value)
    else if (attribute.traits.hintsOf) this.hints |= attribute.traits.hintsOf(value)
    else if (attribute.traits.isValue) this.machineValue = value
    if (attribute.traits.isProperty) this.property = value
    if (this.isRead) attributes!.add(attribute.text, decoded(value))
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
    if (this.inLinkedData) this.builder.page.linkedData.push(this.source.slice(start, end))
    if (this.inert || this.inRubyNote || (this.unseen && this.unseen !== 'title')) return
    // Most runs are the white space between two blocks.
    if (this.text === '' && this.source.charCodeAt(start) <= 32) {
      const from = start
      while (start < end && this.source.charCodeAt(start) <= 32) start++
      this.outline.space(this.outline.box.kind === 'code' ? this.source.slice(from, start) : ' ')
    }
    if (start === end) return
    const text = this.source.slice(start, end)
    if (this.ampersand < start) this.ampersand = this.source.indexOf('&', start) & NOWHERE
    this.text += this.ampersand < end && !this.isVerbatim ? decodedText(text) : text
  }

  isInForeignContext(): boolean {
    return this.foreign > 0
  }

  onend(): void {
    if (this.unseen) this.close(TAGS.find(this.unseen, 0, this.unseen.length))
    this.endBlock()
    this.outline.end()
  }

  onattribentity(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}

  private endBlock(): void {
    if (this.text === '') return
    this.builder.addBlock(this.text, this.foreign > 0 && !this.inMath)
    this.text = ''
  }

  private open(name: Tag): void {
    const { text: tag, traits } = name
    const { builder, attributes } = this
    if (this.foreign && elements.LEAVES_FOREIGN.has(tag)) this.foreign = 0
    this.isVerbatim = traits.isVerbatim && !this.foreign
    if (tag === this.inert) this.inertDepth++
    else if (!traits.isPlain && !this.inert && this.isInert(tag)) [this.inert, this.inertDepth] = [tag, 1]
    if (this.inert) return traits.isPlain ? this.endBlock() : undefined
    if (this.id) builder.page.ids.push(this.id)
    if (this.hints & HINT.hidden && STREAMED.test(this.id)) this.hints &= ~HINT.hidden
    if (traits.isInline) {
      if (traits.isNote || tag === 'rb') this.inRubyNote = traits.isNote
      if (this.hints & FACTS) this.mark(tag)
      return
    }
    this.endBlock()
    this.inRubyNote = false
    if (traits.isBox && !this.foreign) this.outline.open(name, this.hints, this.id)
    else if (tag === 'br') this.outline.lineBreak()
    if (tag === 'a' && attributes!.get('rel') === 'author') this.hints |= HINT.author
    if (this.hints & FACTS && tag !== 'body' && tag !== 'html') this.mark(tag)
    if (traits.isPlain || tag === 'template') return
    if (attributes) builder.open(tag, attributes, this.foreign > 0, this.hints)
    if (tag === 'svg' || tag === 'math') [this.foreign, this.inMath] = [this.foreign + 1, tag === 'math']
    else if (tag === 'noscript') builder.inNoscript = true
    else if (traits.isUnseen || (tag === 'title' && !this.foreign)) this.unseen = tag
    if (tag === 'script') this.inLinkedData = attributes!.get('type')?.includes('ld+json') ?? false
  }

  private mark(tag: string): void {
    const { marks, blocks } = this.builder.page
    if (marks.length >= MAX_MARKS) return
    const value = this.machineValue || this.attributes?.get('title')
    const [block, offset] = [blocks.length, this.text.length]
    const mark = {
      hints: this.hints,
      value,
      property: this.property,
      block,
      offset,
      endBlock: block,
      endOffset: offset,
      box: this.outline.box,
    }
    marks.push(mark)
    if (tag !== 'meta' && tag !== 'img' && tag !== 'link') this.openMarks.push([tag, mark])
  }

  /** A template that declares a shadow root is shown. */
  private isInert(tag: string): boolean {
    return tag === 'template' ? !this.attributes?.has('shadowrootmode') : tag === 'noscript' && this.hasScripts
  }

  private close({ text: tag, traits }: Tag): void {
    const { builder, openMarks } = this
    this.isVerbatim = this.inLinkedData = false
    if (tag === this.inert && --this.inertDepth === 0) this.inert = ''
    if (this.inert) return traits.isPlain ? this.endBlock() : undefined
    if (openMarks.length && openMarks.at(-1)![0] === tag) {
      const [, mark] = openMarks.pop()!
      mark.endBlock = builder.page.blocks.length
      mark.endOffset = this.text.length
    }
    if (this.inRubyNote && (traits.isNote || !traits.isInline || tag === 'ruby')) this.inRubyNote = false
    if (traits.isInline) return
    if (tag === this.unseen) {
      if (tag === 'title') builder.page.title ??= this.text
      this.text = this.unseen = ''
    }
    this.endBlock()
    if (traits.isBox && !this.foreign) this.outline.close(tag)
    if (traits.isPlain && !builder.link) return
    builder.close(tag)
    if (tag === 'noscript') builder.inNoscript = false
    else if ((tag === 'svg' || tag === 'math') && this.foreign) this.foreign--
  }
}

const COMMON = new Map(
  Object.entries({ '&nbsp;': '\u00a0', '&lt;': '<', '&gt;': '>', '&amp;': '&', ',&nbsp;': ',\u00a0' }),
)

/** In tables and signatures most such texts are one entity. */
const decodedText = (text: string): string => (text.length < 8 && COMMON.get(text)) || decodeHTML(text)

const decoded = (value: string): string => (value.includes('&') ? decodeHTMLAttribute(value) : value)
