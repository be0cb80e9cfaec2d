import { MAX_NAMES } from './limits'

/** How often each start tag and each attribute is written in a page's source. */
export interface MarkupCounts {
  tags: Record<string, number>
  attributes: Record<string, number>
}

export interface Name<Traits> {
  /** In lower case. */
  text: string
  traits: Traits
  /** On the page in hand. */
  count: number
}

const SLOTS = 4096
const MAX_LENGTH = 100

/** Tag or attribute names. Pages use the same few, so each is found from the source without making a string. */
export class Names<Traits> {
  private readonly recent = Array.from<Name<Traits> | undefined>({ length: SLOTS })
  private readonly all = new Map<string, Name<Traits>>()
  private counted: Name<Traits>[] = []

  constructor(private readonly traitsOf: (name: string) => Traits) {}

  find(source: string, start: number, end: number): Name<Traits> {
    const length = end - start
    const ends = source.charCodeAt(start) * 131 + source.charCodeAt(end - 1) * 17
    const slot = (ends + source.charCodeAt(start + (length >> 1)) * 7 + length * 613) & (SLOTS - 1)
    const guess = this.recent[slot]
    if (guess?.text.length === length && standsAt(guess.text, source, start)) return guess

    const text = source.slice(start, Math.min(end, start + MAX_LENGTH)).toLowerCase()
    let name = this.all.get(text)
    if (!name) {
      // As a key it is interned: it compares at once, and does not keep its whole page in memory as a slice would.
      name = { text: Object.keys({ [text]: 0 })[0]!, traits: this.traitsOf(text), count: 0 }
      if (this.all.size < 2 * MAX_NAMES) this.all.set(name.text, name)
    }
    return (this.recent[slot] = name)
  }

  count(name: Name<Traits>): void {
    if (name.count || (this.counted.length < MAX_NAMES && this.counted.push(name))) name.count++
  }

  /** The counts since the last call. */
  drain(): Record<string, number> {
    const counts = Object.fromEntries(this.counted.map(({ text, count }) => [text, count]))
    for (const name of this.counted) name.count = 0
    this.counted = []
    if (this.all.size >= MAX_NAMES) {
      this.all.clear()
      this.recent.fill(undefined)
    }
    return counts
  }
}

/** For a few letters, this is quicker than a call of `startsWith`. */
export function standsAt(name: string, source: string, start: number): boolean {
  for (let i = 0; i < name.length; i++) if (name.charCodeAt(i) !== source.charCodeAt(start + i)) return false
  return true
}
