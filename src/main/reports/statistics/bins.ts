const MOST_EVEN_BINS = 18
/** Values that lie closer together than this are better shown in even bins. */
const LEAST_GROWING_BINS = 4

/** 1, 2, 5, 10, 20, 50... */
const roundNumber = (n: number): number => [1, 2, 5][n % 3]! * 10 ** Math.floor(n / 3)

/** Round edges for a histogram of sorted values that are not negative. The last edge lies above them all. */
export function binEdges(sorted: Float64Array, scale: 'even' | 'growing'): number[] {
  const least = sorted[0]!
  const greatest = sorted.at(-1)!
  // One stray value must not squeeze all others into one bar, so the last even bin takes the top hundredth.
  const usual = sorted[Math.ceil(0.99 * (sorted.length - 1))]!
  if (scale === 'growing') {
    const edges = [0]
    for (let n = 0; edges.at(-1)! <= greatest; n++) edges.push(roundNumber(n))
    // One empty page must not bring a row of empty bins, so the first bin takes the bottom hundredth.
    const low = sorted[Math.floor(0.01 * sorted.length)]!
    const upTo = (value: number): number => edges.findLastIndex((edge) => edge <= value)
    const used = [...new Set([edges[upTo(least)]!, ...edges.slice(upTo(low))])]
    if (upTo(usual) - upTo(low) >= LEAST_GROWING_BINS) return used
  }
  let step = 1
  for (let n = 1; (usual - least) / step >= MOST_EVEN_BINS; n++) step = roundNumber(n)
  const edges = [Math.floor(least / step) * step]
  while (edges.at(-1)! <= usual) edges.push(edges.at(-1)! + step)
  if (edges.at(-1)! <= greatest) edges.push((Math.floor(greatest / step) + 1) * step)
  return edges
}
