// Links that repeat across most pages of a site, or of a large section of it.
import { KIND, kindOf, nodeOf, type Links } from './links'

/** A partition of the pages, by a number for each node (-1 for none). */
export interface Sections {
  of: Int32Array
  /** Fewer pages than this have no menu. */
  least: number
}

const SHARE = 0.5

/** 1 for each edge, by its position in `links.edges`, that is a menu link in any of the partitions. */
export function menuLinks({ size, offsets, edges }: Links, isPage: Uint8Array, partitions: Sections[]): Uint8Array {
  const isMenu = new Uint8Array(edges.length)
  const uses = new Int32Array(size)
  for (const { of, least } of partitions) {
    const sections = new Map<number, number[]>()
    for (let page = 0; page < size; page++) {
      if (isPage[page] && of[page]! >= 0 && !sections.get(of[page]!)?.push(page)) sections.set(of[page]!, [page])
    }
    for (const pages of sections.values()) {
      if (pages.length < least) continue
      const threshold = SHARE * pages.length
      for (const page of pages) for (let i = offsets[page]!; i < offsets[page + 1]!; i++) uses[nodeOf(edges[i]!)]!++
      for (const page of pages) {
        for (let i = offsets[page]!; i < offsets[page + 1]!; i++) {
          if (uses[nodeOf(edges[i]!)]! > threshold && kindOf(edges[i]!) >= KIND.link) isMenu[i] = 1
        }
      }
      for (const page of pages) for (let i = offsets[page]!; i < offsets[page + 1]!; i++) uses[nodeOf(edges[i]!)] = 0
    }
  }
  return isMenu
}
