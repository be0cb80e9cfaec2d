// How good a ranking is, by the definitions of trec_eval, and whether a difference between two is more than chance.
import type { Figures } from '../../shared/api/ranking'

const CUTOFF = 10
const MOST_EXACT = 16
const SAMPLES = 100_000

/** `found` has the grade of each ranked document, `relevant` those of all relevant ones. A grade above 0 is relevant. */
export function figuresOf(found: readonly number[], relevant: readonly number[]): Figures {
  let hits = 0
  let precisions = 0
  found.forEach((grade, i) => {
    if (grade > 0) precisions += ++hits / (i + 1)
  })
  return {
    ap: precisions / relevant.length,
    p10: found.slice(0, CUTOFF).filter((grade) => grade > 0).length / CUTOFF,
    ndcg10: discountedGain(found) / discountedGain(relevant.toSorted((a, b) => b - a)),
  }
}

function discountedGain(grades: readonly number[]): number {
  return sum(grades.slice(0, CUTOFF).map((grade, i) => Math.max(0, grade) / Math.log2(i + 2)))
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const mean = (values: readonly number[]): number => sum(values) / values.length

/**
 * The two-sided p-value of a paired randomisation test: how often random signs give the differences as large a sum.
 * All signs are tried for few differences; for more, a sample that is the same on every run.
 */
export function pairedTest(differences: readonly number[]): number {
  const values = differences.filter((value) => value !== 0)
  const observed = Math.abs(sum(values)) - 1e-12
  const isExact = values.length <= MOST_EXACT
  const trials = isExact ? 2 ** values.length : SAMPLES
  let state = 0x9e3779b9
  const coin = (): number => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return state >>> 31
  }
  let asLarge = 0
  for (let trial = 0; trial < trials; trial++) {
    let total = 0
    for (let i = 0; i < values.length; i++) total += (1 - 2 * (isExact ? (trial >> i) & 1 : coin())) * values[i]!
    if (Math.abs(total) >= observed) asLarge++
  }
  return isExact ? asLarge / trials : (asLarge + 1) / (trials + 1)
}
