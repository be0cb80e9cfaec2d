import type { ReadingGraph } from './model'

/**
 * What the search needs to know of each page, side by side in 32 bytes. On a large graph most of its time goes on
 * waiting for memory, and this way a page costs one wait instead of six.
 */
export class PageTable {
  private readonly reals: Float64Array
  private readonly integers: Int32Array

  constructor({ size, site }: ReadingGraph, textinfo: Float64Array) {
    this.reals = new Float64Array(4 * size)
    this.integers = new Int32Array(this.reals.buffer)
    for (let page = 0; page < size; page++) {
      this.reals[4 * page] = textinfo[page]!
      this.integers[8 * page + 4] = site[page]!
    }
  }

  text(page: number): number {
    return this.reals[4 * page]!
  }

  /** A bound on the index of the runs that start with one of the page's links. */
  behind(page: number): number {
    return this.reals[4 * page + 1]!
  }

  site(page: number): number {
    return this.integers[8 * page + 4]!
  }

  /** Where the page's ranked links start. */
  firstLink(page: number): number {
    return this.integers[8 * page + 5]!
  }

  /** The `siteBits` of all the page's outer links. */
  outerSites(page: number): number {
    return this.integers[8 * page + 6]!
  }

  /** The slot that the page had when it was last met. */
  slot(page: number): number {
    return this.integers[8 * page + 7]!
  }

  setSlot(page: number, slot: number): void {
    this.integers[8 * page + 7] = slot
  }

  setLinks(page: number, firstLink: number, behind: number, outerSites: number): void {
    this.reals[4 * page + 1] = behind
    this.integers[8 * page + 5] = firstLink
    this.integers[8 * page + 6] = outerSites
  }
}

/** Two bits of a Bloom filter of sites. */
export function siteBits(site: number): number {
  return (1 << site) | (1 << (site >> 5))
}
