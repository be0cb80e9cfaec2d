// Finds the addresses in a page or an SVG picture, and keeps its scripts from running.
import { QuoteType, Tokenizer, type TokenizerCallbacks } from 'htmlparser2'
import { parseRefresh } from '../../readers/references'
import { escapeXml } from '../xml'
import { cssTemplate } from './css'
import { disarm } from './disarm'
import { within, type Slot, type Template } from './template'

interface Attribute {
  name: string
  value: string
  start: number
  end: number
}

/** A stranger's scripts must not run: neither with the rights of a local file, nor in a frame from the web. */
const POLICY = "script-src 'none'; frame-src 'self' file:; object-src 'self' file:"
const HEAD = `<meta charset="utf-8"/><meta http-equiv="Content-Security-Policy" content="${POLICY}"/>`
const DOCTYPE = /^(?:\s|<\?[^>]*>|<!--[^]*?-->){0,50}(<!doctype[^>]*>)/i

const ROLES = new Map<string, Slot['role']>(
  Object.entries({
    link:
      'a.href a.xlink:href area.href frame.src iframe.src link.href blockquote.cite q.cite img.longdesc ' +
      'audio.src video.src source.src track.src',
    part:
      'img.src input.src video.poster object.data embed.src image.href image.xlink:href ' +
      'body.background table.background tr.background td.background th.background',
    other: 'script.src form.action button.formaction input.formaction use.href use.xlink:href',
  }).flatMap(([role, places]) => places.split(' ').map((place) => [place, role as Slot['role']] as const)),
)

const slot = (href: string, role: Slot['role']): Slot => ({ href, role, quote: (address) => address })

export function markupTemplate(source: string, kind: 'html' | 'xhtml' | 'svg'): Template {
  if (kind === 'html') {
    // Nothing of the page may stand before the policy. A browser ignores its doctype the second time.
    const doctype = DOCTYPE.exec(source.slice(0, 4096))?.[1] ?? ''
    return [doctype + HEAD, ...split(source.startsWith(doctype) ? source.slice(doctype.length) : source, false)]
  }
  const [first = '', ...rest] = split(disarm(source, kind), true)
  if (kind === 'svg' || typeof first !== 'string') return [first, ...rest]
  const withPolicy = first.replace(/^(<[^>]*>\s*)(<head\b[^>]*>)?/, (_, root: string, head?: string) =>
    head ? root + head + HEAD : `${root}<head>${HEAD}</head>`,
  )
  return [withPolicy, ...rest]
}

function split(source: string, xhtml: boolean): Template {
  const splitter = new Splitter(source, xhtml)
  const tokenizer = new Tokenizer({ recognizeSelfClosing: xhtml }, splitter)
  tokenizer.write(source)
  tokenizer.end()
  return splitter.template
}

class Splitter implements TokenizerCallbacks {
  readonly template: Template = []
  private copied = 0
  private tag = ''
  private tagStart = 0
  private attributes: Attribute[] = []
  private styleStart = -1
  private foreign = 0

  constructor(
    private readonly source: string,
    private readonly xhtml: boolean,
  ) {}

  onopentagname(start: number, end: number): void {
    this.tag = this.source.slice(start, end).toLowerCase()
    this.tagStart = start - 1
    this.attributes = []
  }

  onattribname(start: number, end: number): void {
    this.attributes.push({ name: this.source.slice(start, end).toLowerCase(), value: '', start, end })
  }

  onattribdata(start: number, end: number): void {
    this.attributes.at(-1)!.value += this.source.slice(start, end)
  }

  onattribentity(codepoint: number): void {
    this.attributes.at(-1)!.value += String.fromCodePoint(codepoint)
  }

  onattribend(quote: QuoteType, end: number): void {
    if (quote !== QuoteType.NoValue) this.attributes.at(-1)!.end = end
  }

  onopentagend(end: number): void {
    this.takeTag(end + 1)
    if (this.tag === 'style') this.styleStart = end + 1
    if (this.tag === 'svg' || this.tag === 'math') this.foreign++
  }

  onselfclosingtag(end: number): void {
    if (this.xhtml || this.foreign || this.tag === 'svg') this.takeTag(end + 1)
    else this.onopentagend(end)
  }

  onclosetag(start: number, end: number): void {
    const tag = this.source.slice(start, end).toLowerCase()
    if (this.foreign && (tag === 'svg' || tag === 'math')) this.foreign--
    if (tag === 'style' && this.styleStart >= this.copied) {
      this.replace(this.styleStart, start - 2, cssTemplate(this.source.slice(this.styleStart, start - 2)))
    }
    this.styleStart = -1
  }

  isInForeignContext(): boolean {
    return this.foreign > 0
  }

  onend(): void {
    this.template.push(this.source.slice(this.copied))
  }

  ondeclaration(): void {}
  ontext(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  onprocessinginstruction(): void {}

  private replace(start: number, end: number, pieces: Template): void {
    this.template.push(this.source.slice(this.copied, start))
    for (const piece of pieces) this.template.push(piece)
    this.copied = end
  }

  private takeTag(end: number): void {
    const { tag } = this
    const isObsolete = /^(?:content-type|content-security-policy)$/i.test(this.valueOf('http-equiv')?.trim() ?? '')
    const isDropped = tag === 'meta' && (isObsolete || this.valueOf('charset') !== undefined)
    // In XHTML it may have an end tag, so only its attributes go.
    if (isDropped && !this.xhtml) return this.replace(this.tagStart, end, [])
    for (const attribute of this.attributes) {
      const { name, start } = attribute
      // These would make a browser refuse a file on the disk, or look for it elsewhere.
      if (isDropped || name === 'integrity' || name === 'crossorigin' || (tag === 'base' && name === 'href')) {
        this.replace(start, attribute.end, [])
        continue
      }
      const value = this.templateOf(attribute)
      if (!value?.some((piece) => typeof piece !== 'string')) continue
      this.replace(start, attribute.end, [`${name}="`, ...within(value, escapeXml), '"'])
    }
  }

  private valueOf(name: string): string | undefined {
    return this.attributes.find((attribute) => attribute.name === name)?.value
  }

  private templateOf({ name, value }: Attribute): Template | null {
    const { tag } = this
    if (name === 'style') return cssTemplate(value)
    if (name === 'srcset' || name === 'imagesrcset')
      return srcsetTemplate(value, tag === 'source' || this.valueOf(tag === 'img' ? 'src' : 'href') !== undefined)
    if (tag === 'meta' && name === 'content' && this.valueOf('http-equiv')?.trim().toLowerCase() === 'refresh') {
      const refresh = parseRefresh(value)
      return refresh && [`${refresh.delay}; url=`, slot(refresh.href, 'link')]
    }
    const role = ROLES.get(`${tag}.${name}`)
    if (!role) return null
    const relation = tag === 'link' ? (this.valueOf('rel') ?? '') : ''
    if (/\b(?:stylesheet|icon)\b/i.test(relation)) return [slot(value, 'part')]
    return [slot(value, /\bcanonical\b/i.test(relation) ? 'other' : role)]
  }
}

/** An address runs to the next space, and may itself hold commas. */
function srcsetTemplate(value: string, hasFallback: boolean): Template {
  return Array.from(value.matchAll(/([^\s,](?:\S*[^\s,])?)(?:,|([^,]*))/g), ([, href, size = '']) => ({
    href: href!,
    role: hasFallback ? 'alternative' : 'part',
    quote: (address) => `${address}${size}, `,
  }))
}
