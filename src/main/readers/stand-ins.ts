// Replies that are not the page asked for. Taking a real page for one is the worse error, so each needs two signs: what
// it says, and that it has little else.
import { hostOf, siteOf } from '../graph/url'
import * as signs from '../web/stand-ins'
import { readMarkup, type Document, type Headers } from '.'
import { HINT } from './hints'
import { MAIN } from './roles'

export type StandInKind = 'bot-check' | 'consent-wall' | 'parked' | 'not-found'

export interface StandIn {
  kind: StandInKind
  state: 'failed' | 'dead'
  reason: string
}

const STAND_INS: Record<StandInKind, Omit<StandIn, 'kind'>> = {
  'bot-check': { state: 'failed', reason: 'A bot check stands in front of the page' },
  'consent-wall': { state: 'failed', reason: 'A consent wall stands in front of the page' },
  parked: { state: 'dead', reason: 'A parked domain: it is for sale, or no longer in use' },
  'not-found': { state: 'dead', reason: 'The server’s reply says “not found”' },
}

/** The most characters of main text outside links that each kind has. */
const MAX_TEXT = { check: 1500, bare: 500, wall: 4000, parked: 1500, notFound: 450 }
const FEW_LINKS = 15

interface Reply {
  url: string
  status: number
  headers: Headers
}

/** A page's words, in the form in which the signs are written. */
interface Wording {
  /** The parts of its title, and its first headings. */
  titles: string[]
  /** Every passage. */
  lines: string[]
  /** Its main text, and how many characters of that are outside links. */
  main: string[]
  length: number
  links: number
}

/** For a reply of any status. `content` is its body, or its document where that has been read. */
export function standInOf(reply: Reply, content: Uint8Array | Document | null): StandIn | null {
  const { url, headers } = reply
  const isChecked = signs.CHECK_HEADERS.some(([name, value]) => value.test(headers[name] ?? ''))
  const document = content instanceof Uint8Array ? readMarkup({ url, headers, body: content }) : content
  const kind = isChecked ? 'bot-check' : document && kindOf(reply, document)
  return kind ? { kind, ...STAND_INS[kind] } : null
}

function kindOf(reply: Reply, document: Document): StandInKind | null {
  const wording = document.type === 'pdf' ? null : wordingOf(document)
  if (!wording) return null
  if (isBotCheck(reply, document, wording)) return 'bot-check'
  if (isParked(reply, document, wording)) return 'parked'
  if (isConsentWall(reply, document, wording)) return 'consent-wall'
  // A status that says the same, or that asks to come back, is the better witness.
  const isTold = [401, 404, 410, 429].includes(reply.status) || reply.status >= 500
  return !isTold && isNotFound(document, wording) ? 'not-found' : null
}

const plain = (text: string): string => text.toLowerCase().replace(/[’‘]/g, "'")
const unpunctuated = (text: string): string => text.replace(/^[\p{P}\p{S}\s]+|[\p{P}\p{S}\s]+$/gu, '')

/** Null for a page with more to say than any stand-in. */
function wordingOf(document: Document): Wording | null {
  const { paragraphs } = document.scanned.outline
  const roles = document.roles.paragraphs
  let length = 0
  for (let i = 0; i < paragraphs.length; i++)
    if (roles[i] === MAIN) length += paragraphs[i]!.length - paragraphs[i]!.linked
  const links = document.references.reduce((sum, { role }) => sum + Number(role === 'link'), 0)
  if (length > (links > 2 * FEW_LINKS ? MAX_TEXT.notFound : MAX_TEXT.wall)) return null
  // Of a page with a whole site's menus round it, only the start of the main text can tell.
  let wanted = links > 2 * FEW_LINKS ? 6 : Infinity
  const lines = paragraphs.map((_, i) =>
    wanted === Infinity || (roles[i] === MAIN && wanted-- > 0) ? plain(document.textOf(i).slice(0, MAX_TEXT.wall)) : '',
  )
  const headings = lines.filter((_, i) => roles[i] === MAIN && /^h[12]$/.test(paragraphs[i]!.box.tag)).slice(0, 2)
  const titles = [...plain(document.title ?? '').split(/ [-–—|·•:»]+ |\|/), ...headings].map((title) =>
    unpunctuated(title.slice(0, 200)),
  )
  return {
    titles: titles.filter(Boolean),
    lines,
    main: lines.filter((line, i) => line && roles[i] === MAIN),
    length,
    links,
  }
}

/** A page that someone wrote and dated, or that shows code, tells of these things and is none of them. */
function isWriting({ facts, scanned, roles }: Document): boolean {
  const isProse = roles.isArticle && scanned.outline.boxes.some(({ hints }) => hints & HINT.article)
  return facts.published !== null || isProse || scanned.outline.boxes.some(({ tag }) => tag === 'pre')
}

/** The sign stands in the markup, and not in what the page shows. */
function hasMarkup({ source }: Document, sign: RegExp, { lines }: Wording): boolean {
  const [found] = sign.exec(source) ?? []
  return found !== undefined && !lines.some((line) => line.includes(plain(found)))
}

function isBotCheck({ status }: Reply, document: Document, wording: Wording): boolean {
  const { titles, lines, length, links } = wording
  if (length > MAX_TEXT.check || links > FEW_LINKS) return false
  // A form for comments or for signing in may have a test of its own.
  const { forms, passwords } = document.scanned
  const isForm = passwords > 0 || forms.some(({ fields }) => fields.filter(({ type }) => type === 'text').length > 1)
  const isSaid = lines.some((line) => signs.CHECK_WORDS.test(line))
  if (hasMarkup(document, signs.CHECK_MARKUP, wording) && !isForm && (isSaid || length < MAX_TEXT.bare)) return true
  if (
    status >= 400 &&
    status !== 404 &&
    !isForm &&
    length < MAX_TEXT.bare &&
    hasMarkup(document, signs.CAPTCHA_MARKUP, wording)
  )
    return true
  const isTitled = titles.some((title) => signs.CHECK_WORDS.test(title))
  const asksToWait = titles.some((title) => signs.WAIT_TITLES.test(title))
  const asksForScripts = asksToWait && lines.some((line) => /javascript.{0,20}cookies|captcha|ddos/.test(line))
  if (!(isSaid || isTitled || asksForScripts) || isForm || isWriting(document)) return false
  if (status >= 400) return true
  const { tags } = document.markup
  const isTest = Boolean(tags['script'] || tags['form'] || tags['iframe'] || document.meta.has('refresh'))
  const isBare = length < MAX_TEXT.bare
  if (isTitled || asksToWait)
    return isBare ? isTest || length < 200 : isTest && /noindex/i.test(document.meta.get('robots') ?? '')
  return isTest && length < 250 && links < 4 && wording.main.some((line) => signs.CHECK_WORDS.test(line))
}

function isParked({ url, headers }: Reply, document: Document, wording: Wording): boolean {
  const { titles, main, lines, length, links } = wording
  if (length > MAX_TEXT.parked) return false
  if (
    length < MAX_TEXT.bare &&
    links <= 2 * FEW_LINKS &&
    (headers['x-adblock-key'] || hasMarkup(document, signs.PARKING_MARKUP, wording))
  )
    return true
  const [host, site] = [hostOf(url), siteOf(url)]
  const says = (line: string): boolean => signs.PARKING_WORDS.test(line.replaceAll(host, '@').replaceAll(site, '@'))
  const isShort = (line: string): boolean => line !== '' && line.length < 160
  const isSaid =
    titles.some(says) || (length < MAX_TEXT.bare && (length < 150 ? lines : main).filter(isShort).some(says))
  if (!isSaid || isWriting(document)) return false
  return length < MAX_TEXT.bare || [...titles, ...main].some((line) => isShort(line) && line.includes(site))
}

function isConsentWall({ url }: Reply, document: Document, { titles, lines, main, links }: Wording): boolean {
  if (links > 2 * FEW_LINKS) return false
  const isAddressed = signs.CONSENT_ADDRESS.test(url)
  const isAboutCookies = lines.some((line) => signs.COOKIES.test(line))
  const isTitled = titles.some((title) => signs.CONSENT_TITLES.test(title))
  if (!isAboutCookies) return isAddressed && isTitled && !main.join('')
  const buttons = document.scanned.forms.flatMap(({ fields }) => fields.filter(({ type }) => type === 'submit'))
  const labels = [...lines, ...buttons.map(({ choices }) => plain(choices[0] ?? '')), ...inputLabels(document)]
  if (!labels.some((line) => line.length < 50 && signs.ACCEPT.test(line)) || isWriting(document)) return false
  if (isAddressed) return true
  // A notice lies over a page that has words or pictures of its own, or that scripts will fill.
  const { paragraphs } = document.scanned.outline
  const own = lines.filter(
    (line, i) => line.length > 60 && !(paragraphs[i]!.box.allHints & (HINT.notice | HINT.landmark)),
  )
  const ownTitle = titles.slice(0, 1).some((title) => signs.CONSENT_TITLES.test(title))
  if (!own.length) return ownTitle
  const isPolicy = titles.some((title) => /policy|richtlinie|erklärung|politique|pol[ií]ti[ck]a|beleid/.test(title))
  const asks = own.filter((line) => signs.COOKIES.test(line)).length * 2 >= own.length
  return asks && !isPolicy && (isTitled || (links < FEW_LINKS && document.scanned.forms.length > 0 && own.length < 4))
}

const inputLabels = ({ source }: Document): string[] =>
  Array.from(source.matchAll(/<input\b[^<>]{0,300}?\bvalue="([^"]{2,50})"/gi), ([, value]) => plain(value!))

function isNotFound(document: Document, { titles, main, length }: Wording): boolean {
  if (length > MAX_TEXT.notFound) return false
  const says = (line: string): boolean => {
    const rest = unpunctuated(line.replace(signs.APOLOGIES, '')).replace(/\s+/g, ' ')
    return signs.NOT_FOUND.test(rest) || (!rest && /404/.test(line) && line !== '404')
  }
  const sentences = main.slice(0, 3).flatMap((line) => line.slice(0, 200).split(/[.!。] ?/))
  const isSaid =
    titles.some(says) ||
    ((length < 150 || titles.includes('404')) && sentences.some((line) => line.length > 12 && says(line)))
  return isSaid && !(document.roles.isArticle && isWriting(document))
}
