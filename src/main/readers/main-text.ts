// Which paragraphs are a page's main text. Names rule out what they can, and then the box with the best balance of prose
// against other text is taken. In doubt a paragraph stays, since losing text is the worse error.
import { hostOf } from '../graph/url'
import { boxRoles } from './box-roles'
import { HINT } from './hints'
import type { Box, Outline, Paragraph } from './outline'
import type { Scanned } from './page-builder'
import { MAIN, PROSE, proseOf, Sums, TEMPLATE, type Roles } from './roles'

interface Page {
  address: string
  scanned: Scanned
}

/** Characters of prose in an article, and in one that is long enough to be told from the lists round it. */
const ARTICLE = { least: 150, long: 800 }
/** What a box's prose gains by its name, and what it pays for each other character and for each paragraph. */
const BONUS = { body: 0.5, article: 0.3, main: 0.1 }
const COST = { character: 0.5, paragraph: 3 }
/** So many linked headings, with little text to each, lead to other articles. */
const TEASERS = { least: 3, length: 400 }
/** A short line that a list or a forum has so often is a button or a label. */
const LABEL = { length: 40, repeats: 4 }
const SOURCES =
  /^(?:see also|references|sources?|further reading|links|siehe auch|quellen|voir aussi|fuentes|véase|fontes|fonti)\b/i
/** These hold a part of a text, and never all of it. */
const PART_OF_TEXT = /^(?:p|pre|[uod]l|li|d[dt]|blockquote|h\d|address|dir|menu|form)$/
const POSTS = HINT.body | HINT.post

const FORUM_ADDRESS =
  /^https?:\/\/(?:forums?|boards?|discuss\w*|foro)\.|\/(?:forums?|threads?|topic|t|questions)\/[^?]{0,200}\d|(?:viewtopic|showthread)\.php/i

function isForum({ address, scanned: { meta, linkedData } }: Page): boolean {
  return (
    FORUM_ADDRESS.test(address.slice(0, 500)) ||
    /discourse|vbulletin|phpbb|mybb/i.test(meta.get('generator') ?? '') ||
    linkedData.some((data) => /"(?:DiscussionForumPosting|QAPage)"/.test(data))
  )
}

export function rolesOf(page: Page): Roles {
  const { outline } = page.scanned
  const { paragraphs, root } = outline
  const forum = isForum(page)
  const boxes = boxRoles(page.scanned, forum)
  const sum = (valueOf: (paragraph: Paragraph) => number): Sums =>
    new Sums(paragraphs, (paragraph) =>
      paragraph.isAlt || boxes[paragraph.box.index] !== MAIN ? 0 : valueOf(paragraph),
    )
  const [prose, text, links] = [
    sum((paragraph) => (paragraph.box.allHints & HINT.contents ? paragraph.linked : proseOf(paragraph))),
    sum(({ length }) => length),
    sum(({ linked }) => linked),
  ]
  if (isOnlyLinks(outline, boxes)) return everything(outline)

  const frame =
    outline.boxes.find(
      (box) => box.hints & HINT.main && boxes[box.index] === MAIN && text.of(box) > text.of(root) / 5,
    ) ?? root
  const best = bestBox(outline, boxes, frame, prose, text)
  const own = prose.of(best)
  const isArticle = own >= ARTICLE.least && own > links.of(frame) / 2 && own > links.of(best)
  const isLong = isArticle && !forum && own >= ARTICLE.long
  const container = isLong || (isArticle && !forum && best.hints & (HINT.body | HINT.article)) ? best : frame

  const onward = new OnwardLinks(page)
  const teasers = isLong ? new Sums(paragraphs, (_, i) => Number(onward.isTeaser(i))) : null
  const standsAside = (box: Box): boolean => {
    if (box.tag === 'form') return text.of(box) < 0.3 * text.of(container)
    if (!isArticle || prose.of(box) > 0.4 * own) return false
    // A table of contents that leads to other pages is what a chapter's page has to say.
    if (box.hints & HINT.caption || (box.hints & HINT.contents && !links.of(box))) return true
    const count = teasers && !(box.allHints & (HINT.body | HINT.contents)) ? teasers.of(box) : 0
    return count >= TEASERS.least && text.of(box) < TEASERS.length * count
  }
  for (const box of outline.boxes) {
    if (boxes[box.index] !== MAIN || box === container) continue
    if (box.index < container.index || boxes[box.parent!.index] !== MAIN || standsAside(box))
      boxes[box.index] = TEMPLATE
  }

  const hasPosts =
    forum && sum((paragraph) => (paragraph.box.allHints & POSTS ? proseOf(paragraph) : 0)).of(root) > prose.of(root) / 2
  const roles = new Uint8Array(paragraphs.length)
  for (let i = 0; i < roles.length; i++) {
    const { box, isAlt } = paragraphs[i]!
    roles[i] = isAlt || (hasPosts && !(box.allHints & POSTS) && box.tag !== 'h1') ? TEMPLATE : boxes[box.index]!
  }
  dropRepeats(page.scanned, roles, isArticle && !forum)
  if (isArticle) onward.dropBefore(roles, container)
  if (isLong) onward.dropAfter(roles, container, text)
  return { paragraphs: roles, boxes, isArticle, isForum: forum }
}

/** Nothing but a title stands outside its menus, and no place is kept for text. */
function isOnlyLinks({ paragraphs, boxes }: Outline, roles: Uint8Array): boolean {
  const isContent = ({ box, length, linked }: Paragraph): boolean =>
    (roles[box.index] === MAIN && box.kind !== 'heading') || (length - linked >= PROSE && !(box.allHints & HINT.notice))
  return !paragraphs.some(isContent) && !boxes.some(({ hints }) => hints & HINT.main)
}

function everything({ paragraphs, boxes }: Outline): Roles {
  const roles = Uint8Array.from(boxes, ({ allHints }) => (allHints & HINT.notice ? TEMPLATE : MAIN))
  const roleOf = ({ box, isAlt }: Paragraph): number => (isAlt ? TEMPLATE : roles[box.index]!)
  return { paragraphs: Uint8Array.from(paragraphs, roleOf), boxes: roles, isArticle: false, isForum: false }
}

/** Of the boxes that have more than half of the frame's prose. */
function bestBox({ boxes }: Outline, roles: Uint8Array, frame: Box, prose: Sums, text: Sums): Box {
  let [best, most] = [frame, -Infinity]
  const half = prose.of(frame) / 2
  for (const box of boxes) {
    const own = prose.of(box)
    if (own <= half || roles[box.index] !== MAIN || (PART_OF_TEXT.test(box.tag) && !(box.hints & POSTS))) continue
    const { hints } = box
    const bonus =
      hints & HINT.body ? BONUS.body : hints & HINT.article ? BONUS.article : hints & HINT.main ? BONUS.main : 0
    // Where the page marks its main part, a box without a name must have nearly all of it.
    if (!bonus && frame.hints & HINT.main && own < 0.75 * prose.of(frame)) continue
    const value = own * (1 + bonus) - COST.character * (text.of(box) - own) - COST.paragraph * (box.to - box.from)
    if (value > most) [best, most] = [box, value]
  }
  return best
}

/** Lists repeat their buttons, forums quote their posts, and any page may hide a copy for another size of screen. */
function dropRepeats({ outline: { paragraphs }, blocks }: Scanned, roles: Uint8Array, onlyHidden: boolean): void {
  if (onlyHidden && !paragraphs.some(({ box }, i) => box.allHints & HINT.hidden && roles[i] === MAIN)) return
  const alike = new Map<string, number[]>()
  paragraphs.forEach(({ box, from, to, length }, i) => {
    if (roles[i] !== MAIN || box.kind === 'code' || box.tag === 'td' || box.tag === 'dd' || to > from + 1) return
    if (length > LABEL.length || !onlyHidden) void (alike.get(blocks[from]!)?.push(i) ?? alike.set(blocks[from]!, [i]))
  })
  for (const [text, copies] of alike) {
    if (copies.length < 2) continue
    if (text.length > LABEL.length) {
      for (const i of copies.slice(1)) if (!onlyHidden || paragraphs[i]!.box.allHints & HINT.hidden) roles[i] = TEMPLATE
    } else if (copies.length >= LABEL.repeats && /\p{L}{3}/u.test(text)) for (const i of copies) roles[i] = TEMPLATE
  }
}

/** Lines that only lead on: the menu above an article that no markup names, and the teasers under it. */
class OnwardLinks {
  private readonly paragraphs: Paragraph[]
  private outer: Set<number> | undefined

  constructor(private readonly page: Page) {
    this.paragraphs = page.scanned.outline.paragraphs
  }

  isTeaser(i: number): boolean {
    const { box, length, linked } = this.paragraphs[i]!
    return length > 20 && linked > 0.9 * length && /^h[2-6]$/.test(box.tag) && !this.leadsOut(i)
  }

  dropBefore(roles: Uint8Array, { from, to }: Box): void {
    for (let i = from; i < to; i++) {
      const { box, length, linked } = this.paragraphs[i]!
      if (roles[i] !== MAIN) continue
      if (box.kind === 'heading' || length - linked >= PROSE) return
      if (linked > 0.6 * length && this.leadsOn(i)) roles[i] = TEMPLATE
    }
  }

  /** At most a quarter of the text. */
  dropAfter(roles: Uint8Array, container: Box, text: Sums): void {
    const { from, to } = container
    let cut = to
    for (let i = to - 1; i >= from && text.of({ from: i, to }) < text.of(container) / 4; i--) {
      const { box, length, linked } = this.paragraphs[i]!
      if (roles[i] !== MAIN) continue
      if (length < PROSE && SOURCES.test(this.page.scanned.blocks[this.paragraphs[i]!.from]!)) return
      if (this.leadsOn(i) || (box.kind === 'heading' && cut < to)) cut = i
      else if (linked || length >= PROSE / 2) break
    }
    for (let i = cut; i < to; i++) if (roles[i] === MAIN) roles[i] = TEMPLATE
  }

  /** A list of sources, an address written out and a link with a word of introduction are part of the text. */
  private leadsOn(i: number): boolean {
    const { box, length, linked, from } = this.paragraphs[i]!
    if (!linked || length - linked >= PROSE / 3 || box.kind === 'code' || box.allHints & HINT.contents) return false
    return (
      !this.leadsOut(i) ||
      (box.kind !== 'item' && length - linked < 6 && !this.page.scanned.blocks[from]!.startsWith('http'))
    )
  }

  private leadsOut(i: number): boolean {
    if (!this.outer) {
      const host = hostOf(this.page.address).replace(/^www\./, '')
      this.outer = new Set()
      for (const { href, hasWords, paragraph } of this.page.scanned.references) {
        if (hasWords && href.startsWith('http') && !href.slice(0, host.length + 20).includes(host))
          this.outer.add(paragraph!)
      }
    }
    return this.outer.has(i)
  }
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
