// Where a link stands on its page, or what it is for.
import type { LinkContext } from '../../shared/model'
import { originOf, siteOf } from '../graph/url'
import { isAdvertAddress } from '../web/adverts'
import { CALL, CREDIT, isShareAddress, serviceOf } from '../web/buttons'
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
const MAX_CREDIT = 200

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

function placeOf({ roles, outline }: Page, { box, paragraph, hasWords }: Reference): LinkContext {
  // A refresh in the header has no place, and is all that its page has to say.
  if (!box || paragraph === undefined) return 'text'
  const role = hasWords ? roles.paragraphs[paragraph] : roles.boxes[box.index]
  if (role === COMMENT) return 'comment'
  if (role !== MAIN) return 'template'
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
  const { hasWords, anchor, label = '' } = reference
  const paragraph = hasWords ? page.outline.paragraphs[reference.paragraph!]! : undefined
  const inSentence = paragraph !== undefined && paragraph.length - paragraph.linked >= SENTENCE
  const line =
    paragraph && paragraph.length < MAX_CREDIT ? page.textOf(reference.paragraph!) : anchor.slice(0, MAX_CREDIT)
  if (place !== 'text' && CREDIT.test(line)) return true
  if (service === 'maker') return place === 'template' || CREDIT.test(line)
  if (service === 'badge') return place === 'template' || !hasWords || CALL.test(anchor)
  if (service !== 'network') return !inSentence && place !== 'text' && (nearHints(reference) & HINT.share) !== 0
  if (!hasWords || CALL.test(anchor) || CALL.test(label) || CALL.test(line)) return true
  return !inSentence && (place === 'template' || (nearHints(reference) & HINT.share) !== 0)
}
