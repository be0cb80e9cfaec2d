// The dates and the author that a page shows to its reader.
import { dayOf, daysIn, HAS_YEAR } from './dates'
import { HINT } from './hints'
import { label } from './links'
import type { Mark, Scanned } from './page-builder'
import { MAIN, PROSE, type Roles } from './roles'

export interface Page {
  address: string
  scanned: Scanned
  roles: Roles
  textOf(passage: number): string
}

interface ShownDay {
  day: string
  /** What the words before it call it. */
  said: 'published' | 'modified' | null
  paragraph: number
}

const SAYS_MODIFIED =
  /updat|modifi|revis|review|edited|change|aktuali[sz]|geändert|stand:|mise? à jour|a[ck]?tuali[zs]|aggiorn|bijgewerkt|gewijzigd|uppdat|güncel|обновл|измен|оновл|更新|수정|تحديث/i
const SAYS_PUBLISHED =
  /publi(?:sh|cat|cad|é)|posted|written|created|released? (?:on|date)|^date\b|veröffentlicht|erstellt|^datum|pubblicat|geplaatst|gepubliceerd|opublik|yayın|опублик|^дата|发布|發布|公開|投稿|掲載|입력|등록|نشر/i
/** A day that is someone's or something's, and not the page's. */
const SAYS_OTHER = /joined|registered|since|as of|until|deadline|expires|retrieved|accessed|born|today|valid|due\b/i
const SENTENCE = /\p{Ll}{2} \p{Ll}+ \p{Ll}+ \p{Ll}+ \p{Ll}/u
const BY =
  /^(?:(?:written|post(?:ed)?|words|story|text) )?(?:by|von|par|por|door|di|de|av|af|autor|author|auteur|автор):? /i
const NAME = /^\p{Lu}\S*(?: (?:(?:and|&|und|et|de|van|von|der|da|di) )*\p{Lu}\S*){1,6}$/u
const AFTER_NAME = / (?:on|am|le|el|in|updated|published|[–—/-])(?: |$)|[|•·»]|,? \d/i
const MAX_NAME = 80
/** An article has no more elements that are marked as dates. */
const MAX_DATED = 15
/** A line that gives the date or the author is no longer than this: as it is shown, and with its indentation. */
const MAX_LINE = { shown: 160, written: 500 }
/** So many paragraphs before the title, after it, and at the end of the text are searched. */
const REACH = { before: 6, after: 14, end: 4 }
const ELSEWHERE = HINT.comment | HINT.related | HINT.notice

export class Bylines {
  /** The short paragraphs where a byline may stand, the likeliest first. */
  private readonly lines: number[]
  private readonly isForum: boolean

  constructor(private readonly page: Page) {
    const { paragraphs } = page.scanned.outline
    const roles = page.roles.paragraphs
    this.isForum = page.roles.isForum
    const [first, last] = [roles.indexOf(MAIN), roles.lastIndexOf(MAIN)]
    let title = Math.max(0, first - 40)
    while (title < first + 20 && paragraphs[title]?.box.tag !== 'h1') title++
    if (title === first + 20) title = first
    const lines = new Set<number>()
    const add = (from: number, count: number, step: number): void => {
      for (let i = from; count-- > 0; i += step) {
        const line = first < 0 ? undefined : paragraphs[i]
        if (!line || line.isAlt || line.length > MAX_LINE.written || (line.box.kind === 'code' && line.length > PROSE))
          continue
        if (roles[i] === MAIN || this.isForum || !(line.box.allHints & ELSEWHERE)) lines.add(i)
      }
    }
    const prose = paragraphs.findIndex(({ length, linked }, i) => roles[i] === MAIN && length - linked >= PROSE)
    if (this.isForum) add(prose - 1, REACH.after, -1)
    add(title, REACH.after, 1)
    add(title - 1, REACH.before, -1)
    add(prose - 1, REACH.before, -1)
    add(first - REACH.before, 2 * REACH.before, 1)
    add(last - REACH.end, 2 * REACH.end + 1, 1)
    this.lines = [...lines]
  }

  dates(monthFirst: boolean): { published: string | null; modified: string | null } {
    const found = this.lines.flatMap((line) => this.daysAt(line, monthFirst))
    const plain = found.filter(({ said }) => said !== 'modified')
    // The entries of a list have dates, and the list has none.
    const close = new Set(
      plain.flatMap(({ day, paragraph }) => (Math.abs(paragraph - plain[0]!.paragraph) < REACH.after ? day : [])),
    )
    const { roles, scanned } = this.page
    const dated = scanned.marks.filter(({ hints, box }) => hints & HINT.date && roles.boxes[box.index] === MAIN).length
    const isList =
      !this.isForum && (roles.isArticle ? close.size > 2 || dated > MAX_DATED : close.size > 1 || dated > 3)
    const published = isList ? undefined : (plain.find(({ said }) => said) ?? plain[0])
    return { published: published?.day ?? null, modified: found.find(({ said }) => said === 'modified')?.day ?? null }
  }

  author(): string | null {
    const { scanned } = this.page
    for (const line of this.lines) {
      // The innermost element is the name alone.
      const marked = this.marksAt(line, HINT.author)
        .map((mark) => textOfMark(scanned, mark))
        .findLast(Boolean)
      const isByline = /^(?:Written |Posted |[Bb]y\b)/.test(scanned.blocks[scanned.outline.paragraphs[line]!.from]!)
      const written = marked ?? (isByline ? this.page.textOf(line) : '')
      if (!written || written.length > MAX_LINE.shown || (!marked && !BY.test(written))) continue
      const name = written
        .slice(0, daysIn(written)[0]?.start)
        .replace(BY, '')
        .split(AFTER_NAME)[0]!
        .replace(/[\s,]+$/, '')
      // A single word is a name only where the markup says so.
      const isName = NAME.test(name) || (marked && /^\p{L}\S+$/u.test(name) && !BY.test(`${name} `))
      if (isName && name.length <= MAX_NAME) return name
    }
    return null
  }

  private daysAt(paragraph: number, monthFirst: boolean): ShownDay[] {
    const { page } = this
    const { paragraphs } = page.scanned.outline
    const { from, to, box } = paragraphs[paragraph]!
    const marks = this.marksAt(paragraph, HINT.date | HINT.modified)
    let hasYear = false
    for (let i = from; i < to && !hasYear; i++) hasYear = HAS_YEAR.test(page.scanned.blocks[i]!)
    if (!hasYear && !marks.length) return []

    const text = page.textOf(paragraph)
    if (text.length > MAX_LINE.shown) return []
    const above = paragraph && paragraphs[paragraph - 1]!.length < 25 ? page.textOf(paragraph - 1) : ''
    const saidBy = (lead: string): ShownDay['said'] =>
      SAYS_MODIFIED.test(lead.slice(-30)) ? 'modified' : SAYS_PUBLISHED.test(lead) ? 'published' : null
    const days = daysIn(text, monthFirst)
    if (!days.length) {
      return marks.flatMap(({ value, hints }) => {
        const day = dayOf(value, monthFirst)
        return day ? { day, said: hints & HINT.date ? saidBy(text) : 'modified', paragraph } : []
      })
    }
    return days.flatMap(({ day, start, end }, i) => {
      const lead = start ? text.slice(days[i - 1]?.end ?? 0, start) : above
      const said = saidBy(lead)
      // A sentence, a headline or a table tells of something that happened on a day.
      const isSentence = SENTENCE.test(text.replace(/\(.*\)/, '')) && !BY.test(text.slice(end + 1))
      const isTold =
        isSentence ||
        SAYS_OTHER.test(lead) ||
        (box.kind === 'heading' && text.length > PROSE && start > 0) ||
        box.kind === 'code'
      const isUnplaced = !page.roles.isArticle && !this.isForum && text.length > end - start + 30
      return (said ? lead.length < 70 && !SENTENCE.test(lead) : marks.length || !(isTold || isUnplaced))
        ? { day, said, paragraph }
        : []
    })
  }

  private marksAt(paragraph: number, hints: number): Mark[] {
    const { marks, outline } = this.page.scanned
    return marks.filter((mark) => mark.hints & hints && outline.paragraphOf[mark.block] === paragraph)
  }
}

function textOfMark({ blocks }: Scanned, { block, offset, endBlock, endOffset }: Mark): string {
  const parts = blocks.slice(block, Math.min(endBlock + 1, block + 8))
  if (block + parts.length > endBlock) parts[endBlock - block] = parts[endBlock - block]!.slice(0, endOffset)
  return label(parts.join(' ').slice(offset, offset + 400))
}
