// Pages as sparse tf-idf vectors, for learning and for subjects.

export interface Vector {
  /** Places in a vocabulary. */
  ids: Int32Array
  values: Float32Array
}

export interface Weighting {
  /** What a term weighs, from the number of all pages over that of the pages which have it. */
  idf(ratio: number): number
  /** Parts of a vector that are each scaled to a length of their own. Without them the whole has the length 1. */
  parts?: { of(id: number): number; lengths: readonly number[] }
}

export function counted(frequencies: Iterable<[id: number, frequency: number]>): Vector {
  const pairs = [...frequencies]
  return { ids: Int32Array.from(pairs, ([id]) => id), values: Float32Array.from(pairs, ([, frequency]) => frequency) }
}

/** `size` is that of the vocabulary. A term of only one page can tell nothing about another, and is dropped. */
export function tfIdf(pages: Vector[], size: number, { idf, parts }: Weighting): Vector[] {
  const { of: partOf, lengths } = parts ?? { of: () => 0, lengths: [1] }
  const pagesWith = new Int32Array(size)
  for (const { ids } of pages) for (const id of ids) pagesWith[id]!++
  const factors = Float64Array.from(pagesWith, (count) => (count > 1 ? idf(pages.length / count) : 0))
  return pages.map((page) => {
    const isKept = (_: number, i: number): boolean => factors[page.ids[i]!]! > 0
    const ids = page.ids.filter(isKept)
    const values = page.values.filter(isKept).map((frequency, i) => (1 + Math.log(frequency)) * factors[ids[i]!]!)
    const squares = lengths.map(() => 0)
    ids.forEach((id, i) => (squares[partOf(id)]! += values[i]! ** 2))
    ids.forEach((id, i) => (values[i]! *= lengths[partOf(id)]! / Math.sqrt(squares[partOf(id)]!)))
    return { ids, values }
  })
}
