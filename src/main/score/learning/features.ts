// What the classifier sees of a page: its words, each with the place where it stands.
import { Vocabulary } from '../language/vocabulary'
import { fold, splitWords } from '../language/words'
import { counted, tfIdf, type Vector } from '../vectors'

/** `lead` is the start of the text; `anchors` and `linking` are the anchors and titles of the pages that link here. */
const SOURCES = ['text', 'lead', 'title', 'address', 'anchors', 'linking'] as const
export type Source = (typeof SOURCES)[number]

/** Each source is scaled to this length, so that a long text does not drown a short title. */
const LENGTHS: Record<Source, number> = { text: 1, lead: 0.4, title: 0.3, address: 0.3, anchors: 0.2, linking: 0.4 }
/** A page's subject shows in its beginning. */
const MAX_CHARACTERS = 20_000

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

/** A vector for each page, in their order, and what each of their ids stands for. */
export function featuresOf(pages: Iterable<Record<Source, string>>): { vectors: Vector[]; features: Feature[] } {
  const vocabulary = new Vocabulary()
  const counts = Array.from(pages, (page) => {
    const frequencies = new Map<number, number>()
    for (const [place, source] of SOURCES.entries()) {
      for (const word of wordsOf(source, page[source])) {
        const id = vocabulary.idOf(place + word)
        frequencies.set(id, (frequencies.get(id) ?? 0) + 1)
      }
    }
    return counted(frequencies)
  })
  const places = Uint8Array.from(vocabulary.terms, (term) => Number(term[0]))
  const vectors = tfIdf(counts, places.length, {
    idf: (ratio) => Math.sqrt(Math.log(1 + ratio)),
    parts: { of: (id) => places[id]!, lengths: SOURCES.map((source) => LENGTHS[source]) },
  })
  return {
    vectors,
    features: vocabulary.terms.map((term, id) => ({ source: SOURCES[places[id]!]!, word: term.slice(1) })),
  }
}
