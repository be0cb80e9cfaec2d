// A link that most pages of a site make in the same words belongs to its template, wherever a page alone would put it.
import { LINK_CONTEXTS } from '../../shared/model'
import { KIND, kindOf, nodeOf, type Links } from './links'

const [TEXT, TEMPLATE] = [LINK_CONTEXTS.indexOf('text'), LINK_CONTEXTS.indexOf('template')]

/** An edge's place, as it is stored: its context in the low 3 bits, and 13 bits of a hash of its passage. */
export const packPlace = (context: number, hash: number): number => ((hash << 3) | context) & 0xffff

/** What more than half of a site's pages have is its template, if they are at least so many. */
export const LEAST_REPEATS = 4
/** A top folder of so many pages may have a template of its own, as translations and manuals do. */
const LEAST_IN_FOLDER = 40

export interface Pages {
  isPage: Uint8Array
  site: Int32Array
  urls: readonly string[]
  titles: readonly (string | null)[]
  /** Indexed words. */
  length: Int32Array
}

/** The groups of pages that may share a template: each site's hosts, and their large top folders. Copies of a page count once. */
export function sectionsOf(pages: Pages, size: number): Map<string, { all: number[]; distinct: number[] }> {
  const sections = new Map<string, number[]>()
  const join = (name: string, page: number): void => void (sections.get(name)?.push(page) ?? sections.set(name, [page]))
  for (let page = 0; page < size; page++) {
    if (pages.isPage[page]) for (const name of sectionNames(pages, page)) join(name, page)
  }
  const found = new Map<string, { all: number[]; distinct: number[] }>()
  for (const [name, all] of sections) {
    const least = name.endsWith('/') ? LEAST_IN_FOLDER : LEAST_REPEATS
    if (all.length < least) continue
    const first = new Map<string, number>()
    for (const page of all) {
      const key = `${pages.length[page]} ${pages.titles[page]}`
      if (!first.has(key) || pages.urls[page]! < pages.urls[first.get(key)!]!) first.set(key, page)
    }
    if (first.size >= least) found.set(name, { all, distinct: [...first.values()] })
  }
  return found
}

export function sectionNames({ urls, site }: Pages, page: number): string[] {
  const url = urls[page]!
  const root = url.indexOf('/', 8)
  const top = url.indexOf('/', root + 1)
  const host = `${site[page]} ${url.slice(0, root)}`
  return top < 0 ? [host] : [host, host + url.slice(root, top + 1)]
}

/** Each edge's index in LINK_CONTEXTS. `places` lies beside `links.edges`. */
export function settledContexts({ size, offsets, edges }: Links, places: Uint16Array, pages: Pages): Uint8Array {
  const contexts = new Uint8Array(places.length)
  for (let i = 0; i < places.length; i++) contexts[i] = places[i]! & 7
  const uses = new Int32Array(size)
  const inText = (among: number[], visit: (position: number, target: number) => void): void => {
    for (const page of among) {
      for (let i = offsets[page]!, end = offsets[page + 1]!; i < end; i++) {
        if ((places[i]! & 7) === TEXT && kindOf(edges[i]!) === KIND.link) visit(i, nodeOf(edges[i]!))
      }
    }
  }
  for (const { all, distinct } of sectionsOf(pages, size).values()) {
    const least = Math.max(LEAST_REPEATS, (distinct.length >> 1) + 1)
    let hasRepeats = false
    inText(distinct, (_, target) => (hasRepeats = ++uses[target]! >= least || hasRepeats))
    if (hasRepeats) {
      const alike = new Map<number, number>()
      const keyOf = (i: number, target: number): number => (uses[target]! < least ? -1 : target * 0x10000 + places[i]!)
      inText(distinct, (i, target) => {
        const key = keyOf(i, target)
        if (key >= 0) alike.set(key, (alike.get(key) ?? 0) + 1)
      })
      inText(all, (i, target) => {
        const key = keyOf(i, target)
        if (key >= 0 && (alike.get(key) ?? 0) >= least) contexts[i] = TEMPLATE
      })
    }
    inText(distinct, (_, target) => (uses[target] = 0))
  }
  return contexts
}

/** Redirects and frames have no context, so they all stay. */
export function textLinks({ size, offsets, edges }: Links, contexts: Uint8Array): Links {
  const kept = { size, offsets: new Int32Array(size + 1), edges: new Int32Array(edges.length) }
  let count = 0
  for (let node = 0; node < size; node++) {
    for (let i = offsets[node]!; i < offsets[node + 1]!; i++) if (contexts[i] === TEXT) kept.edges[count++] = edges[i]!
    kept.offsets[node + 1] = count
  }
  return { ...kept, edges: kept.edges.subarray(0, count) }
}
