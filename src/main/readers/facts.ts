// What a page says of itself: when it was published and changed, by whom, and in which language. What it gives for
// machines comes before what it shows.
import { hostOf, pathOf } from '../graph/url'
import { Bylines, type Page as ShownPage } from './bylines'
import { dayInPath, dayOf } from './dates'
import { detectLanguage } from './detect-language'
import { HINT } from './hints'
import { linkedFacts } from './linked-data'
import { label } from './links'
import { MAIN, PROSE } from './roles'
import type { Headers } from './types'

export interface PageFacts {
  /** Days, as 2021-03-02. */
  published: string | null
  modified: string | null
  author: string | null
  /** A code such as `fr`: the declared one, unless the text is plainly in another. */
  language: string | null
}

type Page = ShownPage & { headers: Headers }

/** META names, the best first. */
const META = {
  published: [
    /^(?:og:)?article:published_time$/,
    /^(?:citation_(?:publication_)?date|dc(?:terms)?\.(?:date\.)?issued)$/,
    /pub(?:lish(?:ed)?|lication)?[-_.: ]?(?:date|time|at$|on$)|date[-_.: ]?publi|published$/,
    /^(?:dc(?:terms)?\.(?:date\.)?created|(?:dc\.|dcterms\.|sailthru\.)?date)$/,
  ],
  modified: [
    /^(?:og:)?article:modified_time$/,
    /modified|updated[-_]?(?:time|date|at)|last[-_]?(?:mod|updated)|^revised$/,
  ],
  author: [/^author$/, /^(?:dc(?:terms)?\.creator|citation_author|parsely-author|sailthru\.author|article:author)$/],
}
const ANY_META = new RegExp(
  Object.values(META)
    .flat()
    .map(({ source }) => source)
    .join('|'),
)
/** Passages that the language is told from. */
const SAMPLED = 8

export function factsOf(page: Page): PageFacts {
  const { address, scanned } = page
  const declared = scanned.lang ?? scanned.meta.get('content-language') ?? page.headers['content-language'] ?? ''
  const tag = /^[a-z]{2,3}(?:[-_][a-z\d]{1,8}){0,3}\b/.exec(declared.trim().toLowerCase())?.[0] ?? null
  const language = detectLanguage(tag, sampleOf(page))
  // 03/02/2021 is in March only in American English.
  const monthFirst =
    (language ?? 'en') === 'en' &&
    !/^en[-_](?!us)/.test(tag ?? '') &&
    !/\.(?!io|co|ai|us|tv|me)[a-z]{2}$/.test(hostOf(address))

  const linked = linkedFacts(scanned.linkedData)
  const meta = [...scanned.meta].filter(([name]) => ANY_META.test(name))
  const given = (fact: keyof typeof META): (string | undefined)[] => [
    linked[fact],
    ...META[fact].flatMap((pattern) => meta.flatMap(([name, value]) => (pattern.test(name) ? value : []))),
    ...(fact === 'author' ? [] : microdata(page, fact)),
  ]
  const dayGiven = (fact: 'published' | 'modified'): string | undefined =>
    given(fact)
      .map((value) => dayOf(value, monthFirst))
      .find((day) => day !== null)
  const bylines = new Bylines(page)
  const shown = bylines.dates(monthFirst)
  const author = given('author').find((name) => name && /\p{L}/u.test(name) && !/^https?:/.test(name))
  return {
    published: dayGiven('published') ?? shown.published ?? dayInPath(pathOf(address)),
    modified: dayGiven('modified') ?? shown.modified,
    author: author ? label(author) : bylines.author(),
    language,
  }
}

/** A page with many such dates is a list of other pages, or a thread whose first post counts. */
function microdata({ scanned, roles }: Page, fact: 'published' | 'modified'): (string | undefined)[] {
  const marks = scanned.marks.filter(
    ({ property, box }) =>
      property === (fact === 'published' ? 'datePublished' : 'dateModified') &&
      !(box.allHints & (HINT.comment | HINT.related)),
  )
  return marks.length > 2 && !roles.isArticle ? [] : marks.slice(0, 1).map(({ value }) => value)
}

/** Passages from all over the main text, sentences before labels. Code counts only where it is all that there is. */
function sampleOf(page: Page): string[] {
  const { paragraphs } = page.scanned.outline
  const roles = page.roles.paragraphs
  const [prose, short]: [number[], number[]] = [[], []]
  for (let i = 0; i < paragraphs.length; i++) {
    const { box, length } = paragraphs[i]!
    if (roles[i] !== MAIN || (box.kind === 'code' && box.to - box.from < paragraphs.length)) continue
    if (length < PROSE) short.push(i)
    else prose.push(i)
  }
  const chosen = prose.length > 3 ? prose : [...prose, ...short.slice(0, 2 * SAMPLED)].sort((a, b) => a - b)
  const step = prose.length > 3 ? Math.ceil(chosen.length / SAMPLED) : 1
  return chosen.filter((_, i) => i % step === 0).map((i) => page.textOf(i))
}
