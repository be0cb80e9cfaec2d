// A page as every part of the program takes it, whichever reader it came from. Each part is worked out when first asked for.
import LinkHeader from 'http-link-header'
import { LINK_CONTEXTS, type Need } from '../../shared/model'
import { packPlace } from '../graph/repeated-links'
import { contextsOn } from './contexts'
import { factsOf, type PageFacts } from './facts'
import { hashWord } from './fingerprint'
import { collectLinks, label, resolverFor, type Link, type PageLinks, type Resolver } from './links'
import { rolesOf, withoutRepeats } from './main-text'
import type { MarkupCounts } from './markup'
import { needsOf } from './needs'
import type { PassageKind } from './outline'
import type { Scanned } from './page-builder'
import type { Reference } from './references'
import { ROLES, type Role, type Roles } from './roles'
import { withRoutes } from './routes'
import type { DocumentType, Headers } from './types'

export type { PageFacts }

/** A paragraph, a heading, an entry of a list or a cell. */
export interface Passage {
  text: string
  kind: PassageKind
  role: Role
}

/** A stretch of a passage that lies in one link, or in none. */
export interface Run {
  text: string
  reference: Reference | undefined
}

export interface Origin {
  address: string
  headers: Headers
  type: DocumentType
  encoding: string
  /** The markup that was scanned. For a PDF, its text and links as plain HTML. */
  source: string
  /** It is the page as its scripts left it. */
  isRendered?: boolean
  /** What the reader left out. */
  notice?: string | null
}

/** A passage is told from others by its length and so many of its first characters. */
const HASHED = 40
const ODD_SPACE = /\s{2,}|[^\S ]/g

export class Document {
  readonly address: string
  readonly headers: Headers
  readonly type: DocumentType
  readonly encoding: string
  readonly source: string
  readonly isRendered: boolean
  readonly notice: string | null
  readonly title: string | null
  readonly meta: Map<string, string>
  readonly base: string | null
  readonly references: Reference[]
  /** The text, cut at every tag that ends a word. The index and the fingerprint take these; all else takes `passages`. */
  readonly blocks: string[]
  readonly markup: MarkupCounts
  /** Set where the site's other pages are at hand. It gives the test of whether they repeat a passage. */
  siteRepeats: (() => ((text: string) => boolean) | null) | undefined
  private readonly known: {
    roles?: Roles
    allText?: string
    passages?: Passage[]
    links?: PageLinks
    facts?: PageFacts
    resolve?: Resolver
    targetOf?: Resolver
    linkOfBlock?: Map<number, Reference>
  } = {}

  constructor(
    readonly scanned: Scanned,
    origin: Origin,
  ) {
    this.address = origin.address
    this.headers = origin.headers
    this.type = origin.type
    this.encoding = origin.encoding
    this.source = origin.source
    this.isRendered = origin.isRendered ?? false
    this.notice = origin.notice ?? null
    this.title = label(scanned.title ?? '') || null
    this.meta = scanned.meta
    this.base = scanned.base
    this.references = scanned.references
    this.blocks = scanned.blocks
    this.markup = scanned.markup
  }

  get facts(): PageFacts {
    return (this.known.facts ??= factsOf(this))
  }

  get roles(): Roles {
    return (this.known.roles ??= rolesOf(this))
  }

  get passages(): Passage[] {
    if (this.known.passages) return this.known.passages
    const { paragraphs } = this.scanned.outline
    const { texts } = this
    const repeats = this.siteRepeats?.()
    const roles = repeats
      ? withoutRepeats(this.roles.paragraphs, paragraphs, (i) => repeats(texts[i]!))
      : this.roles.paragraphs
    return (this.known.passages = texts.map((text, i) => ({
      text,
      kind: paragraphs[i]!.box.kind,
      role: ROLES[roles[i]!]!,
    })))
  }

  /** The text of each passage, which is quicker to get than their roles. */
  get texts(): string[] {
    return this.scanned.outline.paragraphs.map((_, i) => this.textOf(i))
  }

  get mainText(): string {
    return this.textIn('main')
  }

  /** With an empty line between two passages. */
  textIn(wanted: Role): string {
    return this.passages.flatMap(({ text, role }) => (role === wanted && text ? text : [])).join('\n\n')
  }

  /** What is indexed, apart from the title. */
  get searchedText(): string {
    return [this.meta.get('description') ?? '', this.meta.get('keywords') ?? '', this.allText].join('\n')
  }

  /** The blocks, each on a line. */
  get allText(): string {
    return (this.known.allText ??= this.blocks.join('\n'))
  }

  /** What a fragment can point at. */
  get ids(): string[] {
    return this.scanned.ids
  }

  get needs(): Need | null {
    if (this.type !== 'html' && this.type !== 'xhtml') return null
    return needsOf(this.address, { ...this.scanned, source: this.source }, this.isRendered)
  }

  get canonical(): string | null {
    const written = this.scanned.canonical ?? canonicalIn(this.headers['link'])
    return written ? this.resolve(written) : null
  }

  get resolve(): Resolver {
    return (this.known.resolve ??= resolverFor(this.address, this.base, this.encoding))
  }

  /** The same for a link, which in a rendered page may lead to a route. */
  get targetOf(): Resolver {
    return (this.known.targetOf ??= this.isRendered ? withRoutes(this.resolve, this.address, this) : this.resolve)
  }

  get links(): Link[] {
    return this.linksWith([]).links
  }

  /** `more` are the addresses that filling in its forms gives. */
  linksWith(more: Reference[]): PageLinks {
    if (this.known.links && !more.length) return this.known.links
    const { address, roles, references } = this
    const contextOf = contextsOn({ address, roles, outline: this.scanned.outline, textOf: (i) => this.textOf(i) })
    const links = collectLinks(address, more.length ? references.concat(more) : references, this.targetOf, contextOf)
    return more.length ? links : (this.known.links = links)
  }

  /** Each link's context and a hash of its passage, as they are stored. */
  placesOf(links: readonly Link[]): Uint16Array {
    const { paragraphs } = this.scanned.outline
    const places = new Uint16Array(links.length)
    links.forEach(({ context, mention, passage }, i) => {
      if (!context) return
      const paragraph = context === 'text' && mention.hasWords ? paragraphs[passage] : undefined
      const start = paragraph ? hashWord(this.blocks[paragraph.from]!.slice(0, HASHED)) + paragraph.length : 0
      places[i] = packPlace(LINK_CONTEXTS.indexOf(context), start ^ (start >>> 13))
    })
    return places
  }

  /** The text of a passage, with white space as a browser shows it. */
  textOf(passage: number): string {
    const { paragraphs, paragraphOf, gaps } = this.scanned.outline
    const { from, to, box } = paragraphs[passage]!
    let text = this.blocks[from]!
    for (let i = from + 1; i < to; i++) if (paragraphOf[i] === passage) text += gaps[i]! + this.blocks[i]!
    return box.kind === 'code' ? text.trimEnd() : text.replace(ODD_SPACE, ' ').trim()
  }

  /** The same text, cut where its links begin and end. */
  runsOf(passage: number): Run[] {
    const { paragraphs, paragraphOf, gaps } = this.scanned.outline
    const { from, to, box } = paragraphs[passage]!
    const linkOfBlock = (this.known.linkOfBlock ??= linksByBlock(this.references))
    const runs: Run[] = []
    const add = (written: string, reference: Reference | undefined): void => {
      const last = runs.at(-1)
      let text = box.kind === 'code' ? written : written.replace(ODD_SPACE, ' ')
      if (box.kind !== 'code' && (!last || last.text.endsWith(' '))) text = text.trimStart()
      if (last && last.reference === reference) last.text += text
      else if (text) runs.push({ text, reference })
    }
    for (let i = from; i < to; i++) {
      if (paragraphOf[i] !== passage) continue
      const reference = linkOfBlock.get(i)
      if (i > from) add(gaps[i]!, runs.at(-1)?.reference === reference ? reference : undefined)
      add(this.blocks[i]!, reference)
    }
    while (runs.length && !(runs.at(-1)!.text = runs.at(-1)!.text.trimEnd())) runs.pop()
    return runs
  }
}

function linksByBlock(references: Reference[]): Map<number, Reference> {
  const links = new Map<number, Reference>()
  for (const reference of references)
    for (let i = reference.block; i < (reference.end ?? 0); i++) links.set(i, reference)
  return links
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
