// A reply's body, worked into the form that is stored. This is the costly step, so it runs on the parse threads.
import type { Goal } from '../../shared/learning'
import { EDGE_KINDS } from '../../shared/model'
import { readRendered, readReply, type Headers } from '../readers'
import type { Fingerprint } from '../readers/fingerprint'
import type { PageLinks } from '../readers/links'
import { parsePage } from '../readers/page'
import { standInOf, type StandIn } from '../readers/stand-ins'
import { linkPriorities } from '../score/link-priorities'
import { compressBody } from '../store/bodies'
import type { LinkTexts } from '../store/link-rows'
import { PAGE, type DocumentKind, type PageRecord } from '../store/records'
import type { PageContent } from '../store/writer'

export interface DigestRequest {
  url: string
  body: Uint8Array
  headers: Headers
  /** Set for best-first order. */
  query?: string | Goal
  /** Whether a PDF is a page. */
  pdf?: boolean
  /** Set when GET forms are to be filled in. */
  formText?: string
  /** The page as HTML after its scripts have run, which then gives the text and the links. */
  rendered?: string
}

/** Columns and ready-made JSON cross between threads far faster than an object for each link. */
export interface Digest extends PageRecord, PageContent, LinkTexts {
  urls: string[]
  kinds: Uint8Array
  promises: Float32Array | null
  /** What is stored beside the body. */
  document: { kind: DocumentKind; data: Uint8Array } | null
  /** What was left out, as the page's reason. */
  notice: string | null
  /** Set when the reply is not the page asked for. Its text and links then count for nothing. */
  standIn: StandIn | null
  fingerprint: Fingerprint
}

/** Null when the body is no page. Throws for one that cannot be read, and says why. */
export async function digest(request: DigestRequest): Promise<Digest | null> {
  const { url, body, headers, query, formText, rendered } = request
  const served = await readReply(request)
  if (!served) return null
  const document = rendered === undefined ? served : readRendered(request, rendered, served.encoding)
  const is = { html: document.type.endsWith('html'), pdf: document.type === 'pdf', rendered: document.isRendered }
  const page = parsePage(document, formText)
  const { title, encoding, canonical, needs, facts } = document
  const { forms, length, terms, links, notice, fingerprint } = page
  let flags = 0
  for (const flag of ['noindex', 'nofollow', 'selfLink'] as const) if (page[flag]) flags |= PAGE[flag]
  for (const flag of ['html', 'pdf', 'rendered'] as const) if (is[flag]) flags |= PAGE[flag]
  const kind = is.pdf ? 'extracted' : is.rendered && 'rendered'
  return {
    title,
    author: facts.author,
    published: facts.published,
    modified: facts.modified,
    lang: facts.language,
    encoding,
    canonical,
    needs,
    forms,
    flags,
    bytes: body.length,
    length,
    terms,
    body: compressBody(body),
    document: kind ? { kind, data: compressBody(Buffer.from(document.source)) } : null,
    markup: JSON.stringify(served.markup),
    urls: links.map((link) => link.url),
    kinds: Uint8Array.from(links, (link) => EDGE_KINDS.indexOf(link.kind)),
    places: document.placesOf(links),
    ...linkTexts(page),
    promises: query ? linkPriorities(query, { lang: facts.language, terms }, links, document.blocks) : null,
    notice,
    standIn: standInOf({ url, status: 200, headers }, document),
    fingerprint,
  }
}

function linkTexts({ links, malformed }: PageLinks): LinkTexts {
  const moreAnchors: string[] = []
  const rels: string[] = []
  links.forEach((link, i) => {
    if (link.moreAnchors) moreAnchors.push(`"${i}":${JSON.stringify([...link.moreAnchors])}`)
    if (link.rel) rels.push(`"${i}":${JSON.stringify(link.rel)}`)
  })
  return {
    counts: JSON.stringify(links.map((link) => link.count)),
    anchors: JSON.stringify(links.map((link) => link.anchor)),
    moreAnchors: moreAnchors.length ? `{${moreAnchors.join()}}` : null,
    rels: rels.length ? `{${rels.join()}}` : null,
    malformed: malformed.length ? JSON.stringify(malformed) : null,
  }
}
