// Pages as tf-idf vectors over their words.
import { fold, splitWords } from '../language/words'

/** `lead` is the start of the text; `anchors` and `linking` are the anchors and titles of the pages that link here. */
const SOURCES = ['text', 'lead', 'title', 'address', 'anchors', 'linking'] as const
export type Source = (typeof SOURCES)[number]

/** Each source is scaled to this length, so that a long text does not drown a short title. */
const LENGTHS: Record<Source, number> = { text: 1, lead: 0.4, title: 0.3, address: 0.3, anchors: 0.2, linking: 0.4 }
/** A page's subject shows in its beginning. */
const MAX_CHARACTERS = 20_000

export interface Vector {
  ids: Int32Array
  values: Float32Array
}

export interface Feature {
  source: Source
  /** Folded, with `#` for each digit. */
  word: string
}

/** Stop words stay and nothing is stemmed: "my" and "publications" tell the kind of a page. */
function wordsOf(source: Source, text: string): string[] {
  const start = text.slice(0, MAX_CHARACTERS)
  const words = source === 'address' ? (start.match(/\p{L}+|\d+|~/gu) ?? []) : splitWords(start)
  return words.map((word) => fold(word).replace(/\d/g, '#'))
}

export class Vectoriser {
  readonly features: Feature[] = []
  private readonly ids = new Map(SOURCES.map((source) => [source, new Map<string, number>()]))
  private readonly pagesWith: number[] = []
  private readonly vectors: Vector[] = []

  add(page: Record<Source, string>): void {
    const counts = new Map<number, number>()
    for (const source of SOURCES) {
      for (const word of wordsOf(source, page[source])) {
        const id = this.idOf(source, word)
        counts.set(id, (counts.get(id) ?? 0) + 1)
      }
    }
    for (const id of counts.keys()) this.pagesWith[id]!++
    this.vectors.push({ ids: Int32Array.from(counts.keys()), values: Float32Array.from(counts.values()) })
  }

  /** In the order of `add`. A word of only one page can tell nothing about another, and is dropped. */
  finish(): Vector[] {
    const { vectors, features, pagesWith } = this
    return vectors.map((counted) => {
      const isShared = (_: number, i: number): boolean => pagesWith[counted.ids[i]!]! > 1
      const ids = counted.ids.filter(isShared)
      const squares = { text: 0, lead: 0, title: 0, address: 0, anchors: 0, linking: 0 }
      const values = counted.values.filter(isShared).map((count, i) => {
        const value = (1 + Math.log(count)) * Math.sqrt(Math.log(1 + vectors.length / pagesWith[ids[i]!]!))
        squares[features[ids[i]!]!.source] += value ** 2
        return value
      })
      ids.forEach((id, i) => (values[i]! *= LENGTHS[features[id]!.source] / Math.sqrt(squares[features[id]!.source])))
      return { ids, values }
    })
  }

  private idOf(source: Source, word: string): number {
    const ids = this.ids.get(source)!
    let id = ids.get(word)
    if (id === undefined) {
      // A slice would keep its whole page in memory.
      const copy = ` ${word}`.slice(1)
      ids.set(copy, (id = this.features.push({ source, word: copy }) - 1))
      this.pagesWith.push(0)
    }
    return id
  }
}
