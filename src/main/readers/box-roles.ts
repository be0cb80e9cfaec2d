// The role of each box by what its markup calls it. A name is overruled where its box holds the page's text.
import { HINT } from './hints'
import type { Box, Paragraph } from './outline'
import type { Scanned } from './page-builder'
import { COMMENT, MAIN, PROSE, proseOf, Sums, TEMPLATE } from './roles'

const AROUND = HINT.around | HINT.related | HINT.share | HINT.advert | HINT.trimming
const IN_TEXT = HINT.article | HINT.body
/** A box holds the text with this share of it, or with the smaller one if it has the title too. */
const HOLDS = { alone: 0.4, titled: 0.25, unclosed: 0.9 }
/** Characters of prose that overrule a name inside the text: of a sidebar or a promotion, and of a folded part. */
const KEPT = { named: 400, folded: 200, foldedInArticle: 50 }

/** A list of links weighs a little too. */
const weightOf = (paragraph: Paragraph): number =>
  proseOf(paragraph) + (paragraph.isAlt ? 0 : (paragraph.linked + 7) >> 3)

/** On a forum, what is called a comment is a post. */
export function boxRoles(scanned: Scanned, isForum: boolean): Uint8Array {
  const { boxes, paragraphs, root } = scanned.outline
  const all = new Sums(paragraphs, weightOf)
  const titles = new Sums(paragraphs, ({ box }) => Number(box.tag === 'h1'))
  const around = isForum ? AROUND | HINT.signature : AROUND
  const main = boxes.find(({ tag }) => tag === 'main')
  const hintsOf = (box: Box): number =>
    box.idHints && isNamedByTitle(scanned, box) ? box.hints & ~box.idHints : box.hints

  // Menus, notices and comments can be longer than the text, so they are set apart before anything is weighed.
  const wrapsPage = (box: Box, hints: number): boolean => {
    const share = all.of(box) / all.of(root)
    if (main && box.index <= main.index && main.to <= box.to && main.to > main.from) return share > HOLDS.titled
    if (titles.of(box) > (hints & HINT.notice ? titles.of(root) - 1 : 0) && titles.of(box)) return share > HOLDS.titled
    return (
      !(hints & HINT.notice) &&
      box.tag !== 'footer' &&
      box.to === root.to &&
      share > HOLDS.unclosed &&
      all.of(box) > KEPT.named
    )
  }
  const roles = new Uint8Array(boxes.length)
  for (let i = 1; i < boxes.length; i++) {
    const box = boxes[i]!
    const hints = box.hints && hintsOf(box) & (HINT.notice | HINT.landmark | (isForum ? 0 : HINT.comment))
    const inherited = roles[box.parent!.index]!
    if (!hints || inherited !== MAIN || wrapsPage(box, hints)) roles[i] = inherited
    else roles[i] = hints === HINT.comment ? COMMENT : TEMPLATE
  }
  // Comments under nothing are the text, and so is a remark with most of the text after it.
  const rest = (): Sums =>
    new Sums(paragraphs, (paragraph) => (roles[paragraph.box.index] === MAIN ? weightOf(paragraph) : 0))
  let open = rest()
  if (roles.includes(COMMENT)) {
    const total = open.of(root)
    for (const { index, parent, to } of boxes) {
      if (roles[index] !== COMMENT || roles[parent!.index] === COMMENT) continue
      const isInside = parent!.allHints & (HINT.main | IN_TEXT) && open.of({ from: to, to: root.to }) > total / 2
      if (total < PROSE / 3 || (isInside && to - boxes[index]!.from < 3)) roles[index] = MAIN
    }
    open = rest()
  }

  for (let i = 1; i < boxes.length; i++) {
    const box = boxes[i]!
    const parent = box.parent!
    if (roles[parent.index] === TEMPLATE) roles[i] = TEMPLATE
    // The form for a new comment is the site's.
    if (roles[i] === COMMENT && box.tag === 'form') roles[i] = TEMPLATE
    if (roles[i] !== MAIN || !(box.hints & (around | HINT.hidden)) || box.hints & HINT.footnote) continue
    const hints = hintsOf(box)
    if (!(hints & (around | HINT.hidden))) continue
    const weight = open.of(box)
    const isNamedRightly = box.tag === 'aside' || box.tag === 'select' || box.tag === 'button' || weight < KEPT.folded
    const least = titles.of(box) ? HOLDS.titled : isNamedRightly ? HOLDS.unclosed : HOLDS.alone
    if (weight > least * open.of(root)) continue
    const inText = (parent.allHints & IN_TEXT) !== 0
    const isKept =
      hints & around
        ? inText && !(hints & (HINT.related | HINT.hidden | HINT.signature)) && weight > KEPT.named
        : inText
          ? weight > KEPT.foldedInArticle
          : (parent.allHints & HINT.main) !== 0 && weight > KEPT.folded
    if (!isKept) roles[i] = TEMPLATE
  }
  return roles
}

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]+/g, '')

/** A manual's section on cookies or menus has its title as its `id`. "Comments" is that only with a mark for linking to it. */
function isNamedByTitle({ outline, blocks }: Scanned, { from, to, id, idHints }: Box): boolean {
  const heading = from < to ? outline.paragraphs[from]! : undefined
  if (
    heading?.box.kind !== 'heading' ||
    heading.to - heading.from > 8 ||
    heading.length > 200 ||
    !letters(blocks.slice(heading.from, heading.to).join('')).endsWith(letters(id))
  )
    return false
  return !(idHints & (HINT.comment | HINT.related | HINT.share)) || /^[¶#§]/.test(blocks[heading.to] ?? '')
}
