// Everything that a crawl takes from one page.
import LinkHeader from 'http-link-header'
import { count } from '../../shared/format'
import type { Need } from '../../shared/model'
import { indexText, type IndexedText } from '../score/language/terms'
import { searchedText, type Document, type Headers } from '.'
import { readDirectives, type Directives } from './directives'
import { fingerprint, type Fingerprint } from './fingerprint'
import { fillForm, isFillable } from './forms'
import { MAX_FORM_REQUESTS, MAX_LINKS } from './limits'
import { collectLinks, label, resolverFor, type PageLinks } from './links'
import type { MarkupCounts } from './markup'
import { needsOf } from './needs'
import { OPENING_LENGTH } from './page-builder'
import type { Reference } from './references'
import { withRoutes } from './routes'

/** Pictures that are made anew for each visitor. */
const NOT_CONTENT = /captcha|\b(?:pixel|beacon|track(?:ing)?|counter|qr(?:code)?)(?:\.\w+)?\?/i

export interface PageOptions {
  isRendered?: boolean
  /** If given, GET forms are filled in, with this in their text field. */
  formText?: string
}

export interface ParsedPage extends PageLinks, Directives, IndexedText {
  encoding: string
  title: string | null
  author: string | null
  /** The declared language tag, in lower case. */
  lang: string | null
  canonical: string | null
  needs: Need | null
  /** How many forms could be filled in. */
  forms: number
  /** What was left out. */
  notice: string | null
  markup: MarkupCounts
  fingerprint: Fingerprint
}

export function parsePage(
  address: string,
  document: Document,
  headers: Headers,
  options: PageOptions = {},
): ParsedPage {
  const { isRendered = false, formText } = options
  const { meta, encoding, type } = document
  const directives = readDirectives(meta, headers['x-robots-tag'])
  const title = label(document.title ?? '') || null
  const declared = document.lang ?? meta.get('content-language') ?? headers['content-language'] ?? ''
  const lang = /^[a-z]{2,3}(?:[-_][a-z\d]{1,8}){0,3}\b/.exec(declared.trim().toLowerCase())?.[0] ?? null
  const canonical = document.canonical ?? canonicalIn(headers['link'])

  const forms = document.forms.filter(isFillable)
  const filled = formText === undefined ? [] : forms.map((form) => ({ ...form, ...fillForm(form, formText, address) }))
  const sent = filled.flatMap(({ hrefs, block }) =>
    hrefs.map((href): Reference => ({ href, role: 'form', anchor: '', block })),
  )
  const resolve = resolverFor(address, document.base, encoding)
  const references = sent.length ? document.references.concat(sent) : document.references
  const links = collectLinks(address, references, isRendered ? withRoutes(resolve, address, document) : resolve)
  const body = document.blocks.join('\n')
  const notices = [
    document.notice,
    links.overflow && `Only its first ${count(MAX_LINKS)} links were read`,
    filled.some(({ isCut }) => isCut) && `Only ${MAX_FORM_REQUESTS} combinations of a form’s choices were taken`,
  ]
  return {
    ...links,
    ...directives,
    ...(directives.noindex ? indexText('', '', lang) : indexText(title ?? '', searchedText(document, body), lang)),
    encoding,
    title,
    author: label(meta.get('author') ?? meta.get('dc.creator') ?? meta.get('citation_author') ?? '') || null,
    lang,
    canonical: canonical ? resolve(canonical) : null,
    needs: type === 'html' || type === 'xhtml' ? needsOf(address, document, isRendered) : null,
    forms: forms.length,
    notice: notices.filter(Boolean).join('. ') || null,
    markup: document.markup,
    fingerprint: fingerprint(address, {
      title: title ?? '',
      blocks: document.blocks,
      body,
      targets: links.links.map((link) => link.url),
      shown: picturesOf(document).map((href) => resolve(href) ?? href),
    }),
  }
}

/** A slide may be nothing but a background, so the styles of a page with little text are searched too. */
function picturesOf({ references, opening, source }: Document): string[] {
  const styled = opening.length < OPENING_LENGTH ? source.matchAll(/\burl\((?:["']|&quot;)?([^"'()\s]{1,500})/g) : []
  const shown = references.filter(({ isShown }) => isShown).map(({ href }) => href)
  return [...shown, ...Array.from(styled, ([, href]) => href!)].filter((href) => !NOT_CONTENT.test(href.slice(0, 200)))
}

function canonicalIn(header = ''): string | undefined {
  for (const line of header.split('\n').filter((value) => /canonical/i.test(value))) {
    try {
      const [canonical] = LinkHeader.parse(line).rel('canonical')
      if (canonical) return canonical.uri
    } catch {
      // A browser too passes over a header that it cannot parse.
    }
  }
  return undefined
}
