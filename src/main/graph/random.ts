/** Numbers in [0, 1) from a linear congruential generator, the same on every run. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b9)
  return () => ((state = Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
}
