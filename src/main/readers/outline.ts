// How a page's text is divided: into paragraphs, and these into nested boxes. Only the open boxes are on a stack, and
// no element is looked at twice, so nesting of any depth costs nothing extra.
import { HINT, hintsOfNames } from './hints'

export type PassageKind = 'heading' | 'paragraph' | 'item' | 'code'

/** A block-level element. */
export interface Box {
  tag: string
  /** Its place among the page's boxes. A parent comes before its children. */
  index: number
  parent: Box | null
  hints: number
  /** With those of all the boxes round it. */
  allHints: number
  id: string
  /** The hints that only its `id` gave. */
  idHints: number
  kind: PassageKind
  /** The paragraphs that it holds; `to` is the first one after it. */
  from: number
  to: number
}

export interface Paragraph {
  box: Box
  /** Its blocks lie in this range, among those of the pictures that stand in it. */
  from: number
  to: number
  /** Characters in all, and in links. */
  length: number
  linked: number
  /** A picture's `alt`, or the label of an icon. */
  isAlt: boolean
}

const KINDS = new Map<string, PassageKind>([
  ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'dt'].map((tag) => [tag, 'heading'] as const),
  ...['pre', 'xmp', 'plaintext', 'listing'].map((tag) => [tag, 'code'] as const),
  ['li', 'item'],
  ['dd', 'paragraph'],
])

/** What the outline needs to know of a tag. */
export interface BoxTag {
  text: string
  traits: { ends: ReadonlySet<string> | undefined; kind: PassageKind | undefined }
}

export const kindOfTag = (tag: string): PassageKind | undefined => KINDS.get(tag)

/** An id that names a part of the page. Longer ones, and those in capitals, are titles and names from a manual. */
const NAMING_ID = /^(?=.{0,39}[a-z])[a-zA-Z\d]{1,30}(?:[-_]{1,2}[a-zA-Z\d]{1,30}){0,3}$/

/** An end tag is matched with one of this many innermost boxes. */
const REACH = 40

export class Outline {
  readonly root: Box = {
    tag: '',
    index: 0,
    parent: null,
    hints: 0,
    allHints: 0,
    id: '',
    idHints: 0,
    kind: 'paragraph',
    from: 0,
    to: 0,
  }
  readonly boxes: Box[] = [this.root]
  readonly paragraphs: Paragraph[] = []
  /** For each block of text: its paragraph, and the white space before it. */
  readonly paragraphOf: number[] = []
  readonly gaps: string[] = []
  /** The innermost open box. */
  box = this.root
  /** The paragraph that is being read, or -1. */
  current = -1
  private gap = ''

  open({ text: tag, traits }: BoxTag, hints = 0, id = ''): void {
    this.endParagraph()
    if (this.box.tag === 'p') this.pop()
    while (traits.ends?.has(this.box.tag)) this.pop()
    if (tag === 'hr') return
    const parent = this.box
    const idHints = id && traits.kind !== 'heading' && NAMING_ID.test(id) ? hintsOfNames(id) : 0
    // Inside an article, a header or a footer is the article's own.
    if (tag === 'header' || tag === 'footer') {
      if (!(parent.allHints & (HINT.main | HINT.article))) hints |= HINT.landmark
      else if (tag === 'footer') hints |= HINT.around
    }
    // A menu that is never closed must not take the content with it.
    const inherited = tag === 'main' ? parent.allHints & ~HINT.landmark : parent.allHints
    const from = this.paragraphs.length
    this.box = {
      tag,
      index: this.boxes.length,
      parent,
      hints: hints | idHints,
      allHints: inherited | hints | idHints,
      id,
      idHints: idHints & ~hints,
      kind: traits.kind ?? parent.kind,
      from,
      to: from,
    }
    this.boxes.push(this.box)
  }

  close(tag: string): void {
    this.endParagraph()
    let box = this.box
    for (let steps = 0; box.tag !== tag; box = box.parent) if (!box.parent || ++steps > REACH) return
    while (this.box !== box.parent) this.pop()
  }

  /** Only code keeps its white space. */
  space(written: string): void {
    if (this.box.kind === 'code') this.gap += written
    else this.gap ||= ' '
  }

  /** Two in a row part paragraphs. */
  lineBreak(): void {
    if (this.box.kind === 'code') this.gap += '\n'
    else if (this.gap === '\n') this.endParagraph()
    else this.gap = '\n'
  }

  /** Returns the block's paragraph. */
  add(length: number, isLinked: boolean, isAlt: boolean): number {
    const block = this.gaps.length
    let index = this.current
    if (isAlt || index < 0) {
      index = this.paragraphs.push({ box: this.box, from: block, to: block, length: 0, linked: 0, isAlt }) - 1
    }
    const paragraph = this.paragraphs[index]!
    paragraph.to = block + 1
    paragraph.length += length
    if (isLinked) paragraph.linked += length
    this.paragraphOf.push(index)
    this.gaps.push(this.gap)
    if (!isAlt) {
      this.current = index
      this.gap = ''
    }
    return index
  }

  end(): void {
    while (this.box !== this.root) this.pop()
    this.root.to = this.paragraphs.length
  }

  endParagraph(): void {
    this.current = -1
    this.gap = ''
  }

  private pop(): void {
    this.box.to = this.paragraphs.length
    this.box = this.box.parent!
  }
}
