// Pages as sparse vectors of their words.
import type { WeighedTerm } from '../catalogue/keywords'

/** Of length 1. */
export interface Vector {
  page: number
  terms: Int32Array
  weights: Float32Array
}

interface Term {
  /** How many pages write it in each way. */
  forms: Map<string, number>
  pages: number
}

const TERMS_A_PAGE = 250
/** A word of fewer pages makes no subject. */
const LEAST_PAGES = 2
const LEAST_TERMS = 3

export class Vocabulary {
  private readonly ids = new Map<string, number>()
  private readonly terms: Term[] = []
  private readonly titles = new Map<number, number[]>()
  private readonly pages: Vector[] = []

  /** Its commonest form. */
  word(term: number): string {
    return [...this.terms[term]!.forms].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1))[0]![0]
  }

  titleOf(page: number): number[] {
    return this.titles.get(page)!
  }

  add(page: number, heaviest: IteratorObject<WeighedTerm>): void {
    const taken = heaviest.take(TERMS_A_PAGE).toArray()
    const terms = Int32Array.from(taken, ({ term, word }) => {
      // The copies let go of the page that these are slices of.
      if (!this.ids.has(term)) this.ids.set(structuredClone(term), this.terms.push({ forms: new Map(), pages: 0 }) - 1)
      const id = this.ids.get(term)!
      const known = this.terms[id]!
      known.pages++
      const uses = known.forms.get(word) ?? 0
      known.forms.set(uses ? word : structuredClone(word), uses + 1)
      return id
    })
    this.titles.set(
      page,
      [...terms].filter((_, i) => taken[i]!.inTitle),
    )
    this.pages.push({ page, terms, weights: Float32Array.from(taken, ({ score }) => Math.log1p(score)) })
  }

  /** Tf-idf. A page that shares too few words with the others gets no vector. */
  vectors(): Vector[] {
    const { pages, terms } = this
    const factors = terms.map((term) => (term.pages < LEAST_PAGES ? 0 : Math.log(pages.length / term.pages)))
    return pages.flatMap(({ page, terms: own, weights }) => {
      const weighed = weights.map((weight, i) => weight * factors[own[i]!]!)
      const isKept = (_: number, i: number): boolean => weighed[i]! > 0
      const length = Math.hypot(...weighed)
      const kept = own.filter(isKept)
      return kept.length < LEAST_TERMS
        ? []
        : { page, terms: kept, weights: weighed.filter(isKept).map((weight) => weight / length) }
    })
  }
}
