/** Numbers in [0, 1) from a linear congruential generator, the same on every run. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b9)
  return () => ((state = Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
}

/** In place, by Fisher and Yates. */
export function shuffle(items: Int32Array, random: () => number): Int32Array {
  for (let i = items.length - 1; i > 0; i--) {
    const other = Math.floor(random() * (i + 1))
    const item = items[i]!
    items[i] = items[other]!
    items[other] = item
  }
  return items
}
