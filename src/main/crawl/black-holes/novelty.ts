// Whether a page brings anything new. Every doubt is settled as "new", since a false alarm loses pages.
import { isWorkExtension } from '../../readers/extensions'
import { hashWord } from '../../readers/fingerprint'
import { extensionOf, hostOf } from '../../graph/url'
import type { Digest } from '../digest'
import { parameterNames, widePattern } from './patterns'

const TABLE_BITS = 22
/** New numbers that make a page of a sequence new. A counter or a "results 21 to 30" shows fewer. */
const FIGURES_IN_SEQUENCE = 5
/** So many combinations of parameters on one path are filters. */
const FILTER_COMBINATIONS = 4
const MAX_TERMS = 20_000
const MAX_PATHS = 1000

export class Novelty {
  /** A fixed table that forgets on collision: memory stays flat, and forgetting only makes pages look new. */
  private readonly seen = new Int32Array(1 << TABLE_BITS)
  private readonly filters = new Map<string, { combinations: Set<string>; terms: Set<string> }>()

  /** `named` are the addresses that this page is the first to name. */
  isBarren(url: string, { fingerprint, terms }: Digest, named: readonly string[]): boolean {
    const host = hashWord(hostOf(url))
    const newBlocks = this.remember(host, fingerprint.blocks)
    const newFigures = this.remember(host, fingerprint.figures)
    if (newBlocks && !this.onlyRearranges(url, terms)) return false
    if (newFigures >= (named.length ? FIGURES_IN_SEQUENCE : 1)) return false
    // A gallery's pages differ only in their picture.
    return !named.some((target) => !target.includes('?') && isWorkExtension(extensionOf(target)))
  }

  private remember(host: number, hashes: Int32Array): number {
    let unseen = 0
    for (const hash of hashes) {
      const key = hash ^ host
      const slot = Math.imul(key, 0x9e3779b1) >>> (32 - TABLE_BITS)
      if (this.seen[slot] !== key) unseen++
      this.seen[slot] = key
    }
    return unseen
  }

  /** Filters show the same items in ever new selections, so there only a new word counts. */
  private onlyRearranges(url: string, terms: string): boolean {
    if (!url.includes('?')) return false
    const path = widePattern(url)
    if (!this.filters.has(path) && this.filters.size >= MAX_PATHS) this.filters.clear()
    const filter = this.filters.get(path) ?? { combinations: new Set(), terms: new Set() }
    this.filters.set(path, filter)
    if (filter.combinations.size < FILTER_COMBINATIONS) filter.combinations.add(parameterNames(url))
    if (filter.combinations.size < FILTER_COMBINATIONS || filter.terms.size > MAX_TERMS || !terms) return false
    const known = filter.terms.size
    for (const [term] of terms.matchAll(/[^ _]+(?=_)/g)) filter.terms.add(term)
    return filter.terms.size === known
  }
}
