import type { Web } from './exhaustive'

/** A small seeded generator of numbers in [0, 1). */
export function seeded(seed: number): () => number {
  let state = seed
  return () => {
    state = (state + 0x9e3779b9) | 0
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    const more = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97)
    return ((more ^ (more >>> 15)) >>> 0) / 2 ** 32
  }
}

export function webOf(links: number[][], textinfo: number[], sites: number[] = links.map(() => 0)): Web {
  const offsets = new Int32Array(links.length + 1)
  links.forEach((targets, page) => (offsets[page + 1] = offsets[page]! + targets.length))
  return {
    graph: { size: links.length, offsets, targets: Int32Array.from(links.flat()), site: Int32Array.from(sites) },
    textinfo: Float64Array.from(textinfo),
  }
}

export interface Shape {
  seed: number
  size: number
  linksPerPage: number
  sites: number
  /** The share of pages with a TEXTINFO of 0. */
  worthless: number
  ties: boolean
}

export function randomWeb({ seed, size, linksPerPage, sites, worthless, ties }: Shape): Web {
  const random = seeded(seed)
  const pages = Array.from({ length: size }, (_, page) => page)
  return webOf(
    pages.map((page) => pages.filter((target) => target !== page && random() < linksPerPage / size)),
    pages.map(() => (random() < worthless ? 0 : ties ? Math.ceil(random() * 2) / 2 : random())),
    pages.map(() => Math.floor(random() * sites)),
  )
}
