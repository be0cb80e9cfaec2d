import { MAX_NAMES } from './limits'

/** How often each start tag and each attribute is written in a page's source. */
export interface MarkupCounts {
  tags: Record<string, number>
  attributes: Record<string, number>
}

/** Counts by name. A map, since a page may well have a tag called `constructor`. */
export class NameCounter {
  private readonly counts = new Map<string, { n: number }>()

  add(name: string): void {
    const entry = this.counts.get(name)
    if (entry) entry.n++
    else if (this.counts.size < MAX_NAMES && name.length <= 100) this.counts.set(name, { n: 1 })
  }

  toRecord(): Record<string, number> {
    return Object.fromEntries([...this.counts].map(([name, { n }]) => [name, n]))
  }
}
