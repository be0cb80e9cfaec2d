// What a page says of itself: when it was published and changed, by whom, and in which language.
import { pathOf } from '../graph/url'
import { dayInPath, dayOf, daysIn } from './dates'
import { detectLanguage } from './detect-language'
import { HINT } from './hints'
import { linkedFacts } from './linked-data'
import { label } from './links'
import { isForum } from './main-text'
import { MAIN, PROSE, type Roles } from './roles'
import type { Mark, Scanned } from './page-builder'
import type { Headers } from './types'

export interface PageFacts {
  /** Days, as 2021-03-02. */
  published: string | null
  modified: string | null
  author: string | null
  /** A code such as `fr`: the declared one, unless the text is plainly in another. */
  language: string | null
}

interface Page {
  address: string
  headers: Headers
  scanned: Scanned
  roles: Roles
  textOf(passage: number): string
}

const names = (list: string): string[] => list.split(' ')
const META = {
  published: names(
    'article:published_time og:article:published_time og:published_time datepublished citation_publication_date ' +
      'citation_date dcterms.issued dc.date.issued dcterms.created dc.date.created parsely-pub-date sailthru.date ' +
      'pubdate publishdate publish-date publish_date published_time publication_date published article.published ' +
      'date dc.date dcterms.date',
  ),
  modified: names(
    'article:modified_time og:updated_time datemodified dcterms.modified dc.date.modified last-modified lastmod revised',
  ),
  author: names('author dc.creator citation_author dcterms.creator parsely-author sailthru.author article:author'),
}

const SAYS_MODIFIED =
  /updat|modifi|revis|review|edited|changed|aktualis|geändert|stand:|mise? à jour|actuali[zs]|atualiz|aggiorn|bijgewerkt|gewijzigd|aktualiz|uppdat|güncel|обновл|измен|оновл|更新|수정|تحديث/i
const SAYS_PUBLISHED =
  /publi|posted|written|created|released|date\b|veröffentlicht|erstellt|datum|pubblicat|geplaatst|gepubliceerd|yayın|опублик|дата|发布|發布|公開|投稿|掲載|입력|등록|نشر/i
/** A line that gives the page's date has no more than this beside it. */
const MAX_DATELINE = 120
/** So many paragraphs before the title, after it, and at the end of the text are searched for one. */
const REACH = { before: 5, after: 14, end: 4 }
const ELSEWHERE = HINT.comment | HINT.related | HINT.notice | HINT.advert
const BY = /^(?:(?:written|posted|words|story) )?(?:by|von|par|por|door|di|de|av|af|autor|author|auteur|автор)\b:?\s+/i
const MAX_NAME = 80
const SAMPLED = 16

/** The language tag that a page gives itself, in lower case. */
export function declaredLanguage({ scanned, headers }: Page): string | null {
  const declared = scanned.lang ?? scanned.meta.get('content-language') ?? headers['content-language'] ?? ''
  return /^[a-z]{2,3}(?:[-_][a-z\d]{1,8}){0,3}\b/.exec(declared.trim().toLowerCase())?.[0] ?? null
}

/** Passages from all over the main text, sentences before labels, without code. */
function sampleOf(page: Page): string[] {
  const { paragraphs } = page.scanned.outline
  const roles = page.roles.paragraphs
  const [prose, short]: [number[], number[]] = [[], []]
  paragraphs.forEach(({ box, length }, i) => {
    if (roles[i] === MAIN && (box.kind !== 'code' || box.to - box.from === paragraphs.length))
      (length < 60 ? short : prose).push(i)
  })
  const chosen = prose.length > 3 ? prose : [...prose, ...short].sort((a, b) => a - b)
  const step = Math.ceil(chosen.length / SAMPLED)
  return chosen.filter((_, i) => i % step === 0).map((i) => page.textOf(i))
}

export function factsOf(page: Page): PageFacts {
  const { meta, linkedData } = page.scanned
  const tag = declaredLanguage(page)
  const monthFirst =
    (tag === null || /^en(?:[-_]us)?$/.test(tag)) &&
    !/\.(?!io|co|ai|us|tv|me)[a-z]{2}(?::\d+)?\//.test(page.address.slice(0, page.address.indexOf('/', 8) + 1))
  const linked = linkedFacts(linkedData)
  const given = (fact: 'published' | 'modified'): string | null => {
    let day = dayOf(linked[fact], monthFirst)
    for (const name of META[fact]) day ??= dayOf(meta.get(name), monthFirst)
    return day
  }
  const near = surroundingsOf(page)
  const shown = shownDates(page, near, monthFirst)
  return {
    published: given('published') ?? shown.published ?? dayInPath(pathOf(page.address)),
    modified: given('modified') ?? shown.modified,
    author: authorOf(page, linked.author, near),
    language: detectLanguage(tag, sampleOf(page)),
  }
}

/** The paragraphs where a byline or a date may stand, the likeliest first: round the title, and at the end of the text. */
function surroundingsOf(page: Page): number[] {
  const { scanned, roles } = page
  const { paragraphs } = scanned.outline
  const [first, last] = [roles.paragraphs.indexOf(MAIN), roles.paragraphs.lastIndexOf(MAIN)]
  if (first < 0) return []
  let title = paragraphs.findIndex(
    ({ box, isAlt }, i) => box.tag === 'h1' && !isAlt && i > first - 40 && i < first + 20,
  )
  if (title < 0) title = first
  const post = isForum(page)
    ? paragraphs.findIndex(({ length, linked }, i) => roles.paragraphs[i] === MAIN && length - linked >= PROSE)
    : -1
  const near = new Set<number>()
  for (let i = post - 1; i >= 0 && i >= post - REACH.after; i--) near.add(i)
  for (let i = title; i <= title + REACH.after; i++) near.add(i)
  for (let i = title - 1; i >= title - REACH.before; i--) near.add(i)
  for (let i = first - REACH.before; i <= first + REACH.before; i++) near.add(i)
  for (let i = last - REACH.end; i <= last + REACH.end; i++) near.add(i)
  return [...near].filter(
    (i) =>
      paragraphs[i] &&
      !paragraphs[i].isAlt &&
      (roles.paragraphs[i] === MAIN || post >= 0 || !(paragraphs[i].box.allHints & ELSEWHERE)),
  )
}

function textOfMark({ blocks }: Scanned, { block, offset, endBlock, endOffset }: Mark): string {
  const parts = blocks.slice(block, Math.min(endBlock + 1, block + 8))
  if (block + parts.length > endBlock) parts[endBlock - block] = parts[endBlock - block]!.slice(0, endOffset)
  return label(parts.join(' ').slice(offset, offset + 400))
}

function marksAt({ marks, outline }: Scanned, paragraph: number, hints: number): Mark[] {
  return marks.filter((mark) => mark.hints & hints && outline.paragraphOf[mark.block] === paragraph)
}

function shownDates(page: Page, near: number[], monthFirst: boolean): Pick<PageFacts, 'published' | 'modified'> {
  const { scanned } = page
  const found: { day: string; isModified: boolean; isSure: boolean; at: number }[] = []
  for (const i of near) {
    const { length, box } = scanned.outline.paragraphs[i]!
    if (length > MAX_DATELINE + 40 || box.kind === 'code') continue
    const text = page.textOf(i)
    const marks = marksAt(scanned, i, HINT.date | HINT.modified)
    const before = i && scanned.outline.paragraphs[i - 1]!.length < 25 ? page.textOf(i - 1) : ''
    const days = daysIn(text, monthFirst)
    let from = 0
    for (const { day, start, end } of days) {
      const lead = start ? text.slice(from, start) : before
      const isModified = SAYS_MODIFIED.test(lead.slice(-30))
      const isSure = isModified || SAYS_PUBLISHED.test(lead)
      // A sentence tells of something that happened on a day.
      const isSentence =
        (/\p{Ll}{2} \p{Ll}+ \p{Ll}+ \p{Ll}+ \p{Ll}/u.test(text) && !BY.test(text.slice(end + 1))) ||
        (box.tag[0] === 'h' && text.length > 60)
      if (isSure ? lead.length < 70 : marks.length || !isSentence) found.push({ day, isModified, isSure, at: i })
      from = end
    }
    for (const { value, hints } of days.length ? [] : marks) {
      const day = dayOf(value, monthFirst)
      if (day) found.push({ day, isModified: !(hints & HINT.date) || SAYS_MODIFIED.test(text), isSure: false, at: i })
    }
  }
  const published = found.filter(({ isModified }) => !isModified)
  // The entries of a list have dates, and the list has none.
  const close = published.filter(({ at }) => Math.abs(at - published[0]!.at) < REACH.after)
  const isList = !isForum(page) && (new Set(close.map(({ day }) => day)).size > 2 || !page.roles.isArticle)
  return {
    published: (published.find(({ isSure }) => isSure) ?? (isList ? undefined : published[0]))?.day ?? null,
    modified: found.find(({ isModified }) => isModified)?.day ?? null,
  }
}

function authorOf(page: Page, linked: string | undefined, near: number[]): string | null {
  const { scanned } = page
  const [own, ...others] = META.author.map((name) => scanned.meta.get(name))
  const given = [linked, own, ...others].find((name) => name?.trim() && !/^https?:/.test(name))
  if (given) return label(given)
  for (const i of near) {
    const marked = marksAt(scanned, i, HINT.author).map((mark) => textOfMark(scanned, mark))
    const line = scanned.outline.paragraphs[i]!.length < MAX_DATELINE ? page.textOf(i) : ''
    // The innermost element is the name alone.
    const written = marked.findLast(Boolean) ?? (/^(?:written |posted )?by:? \p{Lu}/iu.test(line) ? line : '')
    const name = written
      .replace(BY, '')
      .split(/ (?:on|am|le|el|in|updated|published|[|•·–—/-]) |[|•·]|,? ?\d/i)[0]!
      .trim()
    const isName = marked.length
      ? /^\p{L}/u.test(name) && !BY.test(`${name} `)
      : /^\p{Lu}\S+(?: (?:\p{Lu}\S*|and|&|de|van|von))+$/u.test(name)
    if (isName && name.length <= MAX_NAME && name.split(' ').length <= 8) return name
  }
  return null
}
