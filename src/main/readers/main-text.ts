// Which paragraphs are a page's main text, which stand round it, and which are readers' comments.
import { HINT } from './hints'
import type { Box, Outline, Paragraph } from './outline'

export const ROLES = ['main', 'template', 'comment'] as const
export type Role = (typeof ROLES)[number]
export const [MAIN, TEMPLATE, COMMENT] = [0, 1, 2]

export interface Roles {
  /** An index in ROLES for each paragraph, and for each box. */
  paragraphs: Uint8Array
  boxes: Uint8Array
  /** The main text is prose, and not a list or a few lines. */
  isArticle: boolean
}

export const K: Record<string, number> = {}

const AROUND = HINT.landmark | HINT.around | HINT.related | HINT.share | HINT.advert | HINT.trimming
const UNSEEN = HINT.notice | HINT.hidden
/** A paragraph with so many characters outside links is prose. */
const PROSE = 60

/** Sums over ranges of paragraphs. */
class Sums {
  private readonly before: Float64Array

  constructor(paragraphs: Paragraph[], valueOf: (paragraph: Paragraph, index: number) => number) {
    this.before = new Float64Array(paragraphs.length + 1)
    for (let i = 0; i < paragraphs.length; i++) this.before[i + 1] = this.before[i]! + valueOf(paragraphs[i]!, i)
  }

  of({ from, to }: Pick<Box, 'from' | 'to'>): number {
    return this.before[to]! - this.before[from]!
  }
}

function proseOf({ length, linked, isAlt }: Paragraph): number {
  const own = length - linked
  return isAlt || linked > 0.7 * length ? 0 : own >= PROSE ? own : own * (K.short ?? 0.2)
}

export function rolesOf(outline: Outline): Roles {
  const { paragraphs, root } = outline
  const boxes = rolesByHints(outline)
  const isOpen = ({ box, isAlt }: Paragraph): boolean => !isAlt && boxes[box.index] === MAIN
  const prose = new Sums(paragraphs, (paragraph) => (isOpen(paragraph) ? proseOf(paragraph) : 0))
  const text = new Sums(paragraphs, (paragraph) => (isOpen(paragraph) ? paragraph.length : 0))
  const links = new Sums(paragraphs, (paragraph) => (isOpen(paragraph) ? paragraph.linked : 0))

  let container = root
  let best = -Infinity
  const total = prose.of(root)
  for (const box of outline.boxes) {
    if (boxes[box.index] !== MAIN || prose.of(box) < (K.least ?? 0.5) * total) continue
    const bonus =
      box.hints & HINT.body
        ? (K.body ?? 0.3)
        : box.hints & HINT.article
          ? (K.art ?? 0.15)
          : box.hints & HINT.main
            ? (K.main ?? 0.1)
            : 0
    const value = prose.of(box) * (1 + bonus) - (K.noise ?? 0.5) * (text.of(box) - prose.of(box))
    if (value > best) [container, best] = [box, value]
  }
  const isArticle = total >= 150 && prose.of(container) > links.of(container)
  if (!isArticle) container = outline.boxes.find((box) => box.hints & HINT.main && text.of(box) > 0) ?? root

  for (const box of outline.boxes) {
    if (boxes[box.index] !== MAIN) continue
    const isOutside = box.index < container.index || (box !== container && boxes[box.parent!.index] !== MAIN)
    if (isOutside) boxes[box.index] = TEMPLATE
  }
  const roles = Uint8Array.from(paragraphs, ({ box, isAlt }) => (isAlt ? TEMPLATE : boxes[box.index]!))
  return { paragraphs: roles, boxes, isArticle }
}

/** A name is overruled where its box holds the page's text. */
function rolesByHints({ boxes, paragraphs, root }: Outline): Uint8Array {
  const roles = new Uint8Array(boxes.length)
  const prose = new Sums(paragraphs, proseOf)
  const plain = new Sums(paragraphs, (paragraph) =>
    paragraph.box.allHints & (HINT.notice | HINT.comment | HINT.landmark) ? 0 : proseOf(paragraph),
  )
  const titles = new Sums(paragraphs, ({ box }) => Number(box.tag === 'h1'))
  const hasText = plain.of(root) > (K.hasText ?? 150)
  for (const box of boxes) {
    const { hints, parent } = box
    if (!parent) continue
    let role = roles[parent.index]!
    if (role !== TEMPLATE && hints) {
      const share = hasText ? plain.of(box) / plain.of(root) : prose.of(box) / prose.of(root)
      const holdsText = share > (titles.of(box) ? (K.h1share ?? 0.25) : (K.share ?? 0.6))
      if (hints & (AROUND | UNSEEN) && !holdsText) role = TEMPLATE
      else if (hints & HINT.comment && hasText) role = COMMENT
    }
    roles[box.index] = role
  }
  return roles
}

/** Takes what the site's other pages repeat out of the main text. */
export function withoutRepeats(
  roles: Uint8Array,
  paragraphs: Paragraph[],
  isRepeated: (index: number) => boolean,
): Uint8Array {
  const main = [...roles.keys()].filter((i) => roles[i] === MAIN)
  const repeated = new Set(main.filter(isRepeated))
  const own = main.filter((i) => !repeated.has(i))
  // A page with nothing of its own but a title is a copy of others, and keeps its text.
  if (!own.some((i) => paragraphs[i]!.box.kind !== 'heading')) return roles
  // Inside the text, a repeated heading or label is part of how the page is built.
  const isLabel = (i: number): boolean =>
    i > own[0]! && i < own.at(-1)! && paragraphs[i]!.length < PROSE && !paragraphs[i]!.linked
  return roles.map((role, i) => (repeated.has(i) && !isLabel(i) ? TEMPLATE : role))
}
