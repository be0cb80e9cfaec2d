// Multinomial logistic regression on sparse vectors.
import type { Vector } from '../vectors'

export interface Example {
  vector: Vector
  /** From 0. */
  label: number
}

const STEPS = 60
const STEP_SIZE = 4
const MOMENTUM = 0.85

export class Classifier {
  /** By feature, then by label. */
  readonly weights: Float32Array

  /** Every label counts the same, however many examples it has: they are what was coded, not a sample. */
  constructor(
    examples: readonly Example[],
    readonly labels: number,
    features: number,
  ) {
    const weights = (this.weights = new Float32Array(features * labels))
    const velocity = new Float32Array(weights.length)
    const totals = new Float64Array(labels)
    for (const { label } of examples) totals[label]! += labels
    const used = Int32Array.from(new Set(examples.values().flatMap(({ vector }) => vector.ids)))
    // Stopping after a fixed number of steps keeps the weights small, as a penalty would.
    for (let step = 0; step < STEPS; step++) {
      for (const { vector, label } of examples) {
        const errors = this.probabilities(vector)
        errors[label]!--
        const { ids, values } = vector
        for (let k = 0; k < labels; k++) {
          const push = (STEP_SIZE * errors[k]!) / totals[label]!
          for (let i = 0; i < ids.length; i++) velocity[ids[i]! * labels + k]! -= push * values[i]!
        }
      }
      for (const id of used) {
        for (let at = id * labels; at < (id + 1) * labels; at++) {
          weights[at]! += velocity[at]!
          velocity[at]! *= MOMENTUM
        }
      }
    }
  }

  /** For each label. */
  probabilities({ ids, values }: Vector): number[] {
    const { weights, labels } = this
    const scores: number[] = []
    for (let k = 0; k < labels; k++) {
      let sum = 0
      for (let i = 0; i < ids.length; i++) sum += weights[ids[i]! * labels + k]! * values[i]!
      scores.push(sum)
    }
    const top = Math.max(...scores)
    const odds = scores.map((score) => Math.exp(score - top))
    const total = odds.reduce((sum, value) => sum + value)
    return odds.map((value) => value / total)
  }
}
