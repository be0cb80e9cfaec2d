// Where a link stands on its page, or what it is for.
import type { LinkContext } from '../../shared/model'
import { originOf, siteOf } from '../graph/url'
import { isAdvertAddress } from '../web/adverts'
import { CALL, CREDIT, FOLLOW_US, isShareAddress, NETWORK_NAME, serviceOf } from '../web/buttons'
import { HINT } from './hints'
import { COMMENT, MAIN, type Roles } from './roles'
import type { Outline } from './outline'
import type { Reference } from './references'

interface Page {
  address: string
  outline: Outline
  roles: Roles
  textOf(paragraph: number): string
}

/** A link with so many characters of other text round it stands in a sentence. */
const SENTENCE = 25
const MAX_LINE = 300

export function contextsOn(page: Page): (reference: Reference, url: string) => LinkContext {
  const home = `${originOf(page.address)}/`
  let site: string | undefined
  return (reference, url) => {
    const place = placeOf(page, reference)
    if (reference.rel && /\bsponsored\b/i.test(reference.rel)) return 'advert'
    if (url.startsWith(home)) return url.includes('?') && isShareAddress(url) ? 'button' : place
    const target = siteOf(url)
    if (target === (site ??= siteOf(page.address))) return isShareAddress(url) ? 'button' : place
    if (isButton(page, reference, url, place)) return 'button'
    if (isAdvertAddress(url, target)) return 'advert'
    return place === 'template' && nearHints(reference) & HINT.advert ? 'advert' : place
  }
}

function placeOf({ roles, outline }: Page, { box, paragraph, hasWords, rel }: Reference): LinkContext {
  // A refresh in the header has no place, and is all that its page has to say.
  if (!box || paragraph === undefined) return 'text'
  const role = hasWords ? roles.paragraphs[paragraph] : roles.boxes[box.index]
  if (role === COMMENT) return 'comment'
  if (role !== MAIN)
    return rel?.includes('ugc') || (box.allHints & HINT.signature && roles.isForum) ? 'comment' : 'template'
  if (hasWords || !roles.isArticle) return 'text'
  // In an article, a picture that links from outside any sentence is a banner, a logo or its own larger copy.
  const next = outline.paragraphs[paragraph]
  return next && next.box === box && !next.isAlt ? 'text' : 'template'
}

/** Those of the link and of the few boxes round it. A name further out describes the layout. */
function nearHints({ hints = 0, box }: Reference): number {
  for (let steps = 0, at = box ?? null; at && steps < 4; at = at.parent, steps++) hints |= at.hints
  return hints
}

function isButton(page: Page, reference: Reference, url: string, place: LinkContext): boolean {
  const service = serviceOf(url)
  if (service === 'service') return true
  if (!service && place === 'text') return /^follow us\W*$/i.test(reference.anchor)
  const { hasWords, box } = reference
  const anchor = reference.anchor.slice(0, MAX_LINE).trim()
  const paragraph = hasWords ? page.outline.paragraphs[reference.paragraph!]! : undefined
  const inSentence = paragraph !== undefined && paragraph.length - paragraph.linked >= SENTENCE
  const line = paragraph && paragraph.length < MAX_LINE ? page.textOf(reference.paragraph!) : anchor
  const isAround = place === 'template'
  const isSocial = !inSentence && (nearHints(reference) & HINT.share) !== 0
  if (isAround && credits(line, anchor)) return true
  switch (service) {
    case 'maker':
      return isAround || credits(line, anchor)
    case 'badge':
      return isAround || !hasWords || CALL.test(anchor)
    case 'network':
      if (!hasWords || isSocial || CALL.test(reference.label ?? '') || CALL.test(line) || FOLLOW_US.test(line))
        return true
      // A blogroll names the account, where a button names the service.
      return (
        (NETWORK_NAME.test(anchor) && (isAround || !inSentence)) || (isAround && (box!.allHints & HINT.landmark) !== 0)
      )
    default:
      return isAround && (isSocial || NETWORK_NAME.test(anchor))
  }
}

/** "Powered by" stands in the link, or just before it. */
function credits(line: string, anchor: string): boolean {
  const at = Math.max(0, line.indexOf(anchor))
  return CREDIT.test(line.slice(Math.max(0, at - 30), at + anchor.length))
}
