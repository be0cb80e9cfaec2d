// Links that repeat across most pages of a site, or of a large section of it.
import { KIND, kindOf, nodeOf, type Links } from './links'

/** A partition of the pages, by a number for each node (-1 for none). */
export interface Sections {
  of: Int32Array
  /** Fewer pages than this have no menu. */
  least: number
}

const SHARE = 0.5

/** Finds the menus of each origin, and of each large top folder, since translations have menus of their own. */
export function menuLinksOf(links: Links, isPage: Uint8Array, urls: readonly string[]): Uint8Array {
  const ids = new Map<string, number>()
  const idOf = (name: string): number => ids.get(name) ?? ids.set(name, ids.size).size - 1
  const origin = new Int32Array(links.size)
  const folder = new Int32Array(links.size)
  for (let page = 0; page < links.size; page++) {
    if (!isPage[page]) continue
    const url = urls[page]!
    const root = url.indexOf('/', 8)
    const top = url.indexOf('/', root + 1)
    origin[page] = idOf(url.slice(0, root))
    folder[page] = top < 0 ? -1 : idOf(url.slice(0, top))
  }
  return menuLinks(links, isPage, [
    { of: origin, least: 8 },
    { of: folder, least: 40 },
  ])
}

/** Redirects and frames are never menu links, so they all stay. */
export function withoutMenus({ size, offsets, edges }: Links, isMenu: Uint8Array): Links {
  const kept = { size, offsets: new Int32Array(size + 1), edges: new Int32Array(edges.length) }
  let count = 0
  for (let node = 0; node < size; node++) {
    for (let i = offsets[node]!; i < offsets[node + 1]!; i++) if (!isMenu[i]) kept.edges[count++] = edges[i]!
    kept.offsets[node + 1] = count
  }
  return { ...kept, edges: kept.edges.subarray(0, count) }
}

/** 1 for each edge, by its position in `links.edges`, that is a menu link in any of the partitions. */
export function menuLinks(links: Links, isPage: Uint8Array, partitions: Sections[]): Uint8Array {
  const { size, edges } = links
  const isMenu = new Uint8Array(edges.length)
  const uses = new Int32Array(size)
  for (const { of, least } of partitions) {
    const sections = new Map<number, number[]>()
    for (let page = 0; page < size; page++) {
      if (isPage[page] && of[page]! >= 0 && !sections.get(of[page]!)?.push(page)) sections.set(of[page]!, [page])
    }
    for (const pages of sections.values()) if (pages.length >= least) markMenu(links, pages, uses, isMenu)
  }
  return isMenu
}

/** `uses` is all 0 before and after. */
function markMenu({ offsets, edges }: Links, pages: number[], uses: Int32Array, isMenu: Uint8Array): void {
  const threshold = SHARE * pages.length
  const used: number[] = []
  let hasMenu = false
  for (const page of pages) {
    for (let i = offsets[page]!, end = offsets[page + 1]!; i < end; i++) {
      const count = ++uses[nodeOf(edges[i]!)]!
      if (count === 1) used.push(nodeOf(edges[i]!))
      hasMenu ||= count > threshold
    }
  }
  for (const page of hasMenu ? pages : []) {
    for (let i = offsets[page]!, end = offsets[page + 1]!; i < end; i++) {
      if (uses[nodeOf(edges[i]!)]! > threshold && kindOf(edges[i]!) >= KIND.link) isMenu[i] = 1
    }
  }
  for (const target of used) uses[target] = 0
}
