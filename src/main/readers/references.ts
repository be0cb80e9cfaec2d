// What an element refers to.
import { parseSrcset } from 'srcset'
import { MAX_URL_LENGTH } from './limits'
import type { Box } from './outline'

/** Those of the element in hand. One is used for a whole page, since a Map for each link is slow. */
export class Attributes {
  private readonly names: string[] = []
  private readonly values: string[] = []
  private size = 0

  cleared(): this {
    this.size = 0
    return this
  }

  add(name: string, value: string): void {
    this.names[this.size] = name
    this.values[this.size++] = value
  }

  /** Of two with one name, the first counts. */
  get(name: string): string | undefined {
    for (let i = 0; i < this.size; i++) if (this.names[i] === name) return this.values[i]
    return undefined
  }

  has(name: string): boolean {
    return this.get(name) !== undefined
  }
}

export interface Reference {
  /** As written, with entities decoded. */
  href: string
  role: 'link' | 'frame' | 'iframe' | 'embed' | 'refresh' | 'form'
  anchor: string
  /** Its place among the page's `blocks`. */
  block: number
  rel?: string
  /** The markup puts it in a menu. */
  inMenu?: boolean
  /** The first block after its anchor text. */
  end?: number
  /** The paragraph of its anchor text. A link without words has the one that it stands in or before. */
  paragraph?: number
  hasWords?: boolean
  box?: Box
  /** Those of its own element. */
  hints?: number
  /** Its `aria-label`, which names an icon. */
  label?: string
  /** A picture, film or frame that a reader sees. */
  isShown?: boolean
}

/** Where lazy loaders keep an address until the element comes into view. */
const LAZY = ['data-src', 'data-lazy-src', 'data-original']
const SOURCE_SETS = ['srcset', 'data-srcset', 'data-lazy-srcset']
const MAX_SOURCE_SET = 4 * MAX_URL_LENGTH

/** A lazy attribute can also hold an id or a template, which must not become a dead link. */
function lazySources(attributes: Attributes): string[] {
  return LAZY.flatMap((name) => attributes.get(name) ?? []).filter((value) => /[./]/.test(value) && !/[{<]/.test(value))
}

export function frameSource(attributes: Attributes): string | undefined {
  if (attributes.has('srcdoc')) return undefined
  const source = attributes.get('src')
  return !source || /^(?:about|data):/.test(source) ? lazySources(attributes)[0] : source
}

/** Each address that a picture, script, player or object may load, once. */
export function embeddedSources(tag: string, attributes: Attributes): Set<string> {
  const sources = new Set([attributes.get(tag === 'object' ? 'data' : 'src') ?? '', attributes.get('poster') ?? ''])
  for (const source of lazySources(attributes)) sources.add(source)
  for (const name of SOURCE_SETS) {
    const written = attributes.get(name)
    if (!written || written.length > MAX_SOURCE_SET || /[{<]/.test(written)) continue
    for (const { url } of parseSrcset(written.replace(/\s+/g, ' '))) sources.add(url)
  }
  sources.delete('')
  return sources
}

/** False for scripts, and for the tiny or hidden pictures that count visitors. */
export function isShown(tag: string, attributes: Attributes): boolean {
  const isTiny = parseInt(attributes.get('width') ?? '', 10) <= 2 || parseInt(attributes.get('height') ?? '', 10) <= 2
  const isHidden =
    attributes.has('hidden') || /display:\s*none|visibility:\s*hidden/.test(attributes.get('style') ?? '')
  return tag !== 'script' && !isTiny && !isHidden
}

/** The delay and address of a refresh instruction, by the HTML standard's steps. */
export function parseRefresh(content: string): { delay: number; href: string } | null {
  const match = /^\s*(?=[\d.])(\d*)[\d.]*(?:$|(?=[\s;,])\s*[;,]?\s*(?:url\s*=\s*)?([^]*))/i.exec(content)
  if (!match?.[2]) return null
  const quote = /^["']/.exec(match[2])?.[0]
  return { delay: Number(match[1]), href: quote ? match[2].slice(1).split(quote)[0]! : match[2] }
}
