// Everything that a crawl takes from one page.
import { count } from '../../shared/format'
import { indexText, type IndexedText } from '../score/language/terms'
import { readDirectives, type Directives } from './directives'
import type { Document } from './document'
import { fingerprint, type Fingerprint } from './fingerprint'
import { fillForm, isFillable } from './forms'
import { MAX_FORM_REQUESTS, MAX_LINKS } from './limits'
import type { PageLinks } from './links'
import { OPENING_LENGTH } from './page-builder'
import type { Reference } from './references'

/** Pictures that are made anew for each visitor. */
const NOT_CONTENT = /captcha|\b(?:pixel|beacon|track(?:ing)?|counter|qr(?:code)?)(?:\.\w+)?\?/i

export interface ParsedPage extends PageLinks, Directives, IndexedText {
  /** How many forms could be filled in. */
  forms: number
  /** What was left out. */
  notice: string | null
  fingerprint: Fingerprint
}

/** With `formText`, GET forms are filled in, with that in their text field. */
export function parsePage(document: Document, formText?: string): ParsedPage {
  const { address, meta, headers, blocks } = document
  const title = document.title ?? ''
  const directives = readDirectives(meta, headers['x-robots-tag'])
  const { language } = document.facts

  const forms = document.scanned.forms.filter(isFillable)
  const filled = formText === undefined ? [] : forms.map((form) => ({ ...form, ...fillForm(form, formText, address) }))
  const sent = filled.flatMap(({ hrefs, block }) =>
    hrefs.map((href): Reference => ({ href, role: 'form', anchor: '', block })),
  )
  const links = document.linksWith(sent)
  const notices = [
    document.notice,
    links.overflow && `Only its first ${count(MAX_LINKS)} links were read`,
    filled.some(({ isCut }) => isCut) && `Only ${MAX_FORM_REQUESTS} combinations of a form’s choices were taken`,
  ]
  return {
    ...links,
    ...directives,
    ...(directives.noindex ? indexText('', '', language) : indexText(title, document.searchedText, language)),
    forms: forms.length,
    notice: notices.filter(Boolean).join('. ') || null,
    fingerprint: fingerprint(address, {
      title,
      blocks,
      body: document.allText,
      targets: links.links.map((link) => link.url),
      shown: picturesOf(document).map((href) => document.resolve(href) ?? href),
    }),
  }
}

/** A slide may be nothing but a background, so the styles of a page with little text are searched too. */
function picturesOf({ references, scanned, source }: Document): string[] {
  const hasLittleText = scanned.opening.length < OPENING_LENGTH
  const styled = hasLittleText ? source.matchAll(/\burl\((?:["']|&quot;)?([^"'()\s]{1,500})/g) : []
  const shown = references.filter(({ isShown }) => isShown).map(({ href }) => href)
  return [...shown, ...Array.from(styled, ([, href]) => href!)].filter((href) => !NOT_CONTENT.test(href.slice(0, 200)))
}
