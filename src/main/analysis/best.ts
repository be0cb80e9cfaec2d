import FlatQueue from 'flatqueue'

/** The ids with the highest values, in no order, without sorting all. NaN never counts. */
export function best(ids: Iterable<number>, limit: number, valueOf: (id: number) => number): number[] {
  const kept = new FlatQueue<number>()
  for (const id of ids) {
    const value = valueOf(id)
    if (!(value > (kept.length < limit ? -Infinity : kept.peekValue()!))) continue
    kept.push(id, value)
    if (kept.length > limit) kept.pop()
  }
  return kept.ids.slice(0, kept.length)
}
