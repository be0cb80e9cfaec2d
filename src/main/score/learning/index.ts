// Learns labels from examples, and says how well and by which words.
import type { Goal } from '../../../shared/learning'
import type { Vector } from '../vectors'
import { Classifier, type Example } from './classifier'
import type { Feature } from './features'

const FOLDS = 5
const SHARPNESS = [0.25, 0.35, 0.5, 0.7, 1, 1.4, 2]
const DECIDING_WORDS = 5
const GOAL_WORDS = 40

export interface Guess {
  label: number
  confidence: number
}

export class Learner {
  /** For each label, how many of its examples come out right when held out. Null if a label has only one. */
  readonly right: number[] | null = null
  private readonly classifier: Classifier
  /** The power of the probabilities that fitted the held-out examples best. */
  private readonly sharpness: number = 1

  constructor(
    examples: Example[],
    private readonly labels: number,
    private readonly features: Feature[],
    onFold: (done: number, total: number) => void = () => {},
  ) {
    this.classifier = new Classifier(examples, labels, features.length)
    const byLabel = [...Map.groupBy(examples, ({ label }) => label).values()]
    if (byLabel.some((same) => same.length < 2)) return
    // Dealt out label by label, each fold has its share of each.
    const dealt = byLabel.flat()
    const heldOut = Array.from({ length: FOLDS }, (_, fold) => {
      onFold(fold, FOLDS)
      const trained = new Classifier(
        dealt.filter((__, i) => i % FOLDS !== fold),
        labels,
        features.length,
      )
      return dealt
        .filter((__, i) => i % FOLDS === fold)
        .map(({ vector, label }) => ({ label, found: trained.probabilities(vector) }))
    }).flat()
    const right = (this.right = byLabel.map(() => 0))
    for (const { label, found } of heldOut) right[label]! += Number(highest(found) === label)
    const losses = SHARPNESS.map((power) =>
      heldOut.reduce((sum, { label, found }) => sum - Math.log(sharpened(found, power)[label]!), 0),
    )
    this.sharpness = SHARPNESS[losses.indexOf(Math.min(...losses))]!
  }

  guess(vector: Vector): Guess {
    const found = sharpened(this.classifier.probabilities(vector), this.sharpness)
    const label = highest(found)
    return { label, confidence: found[label]! }
  }

  /** The words of a page that speak most for a label. */
  decidingWords({ ids, values }: Vector, label: number): string[] {
    const weighted = Array.from(ids, (id, i): [Feature, number] => [
      this.features[id]!,
      this.weightOf(id, label) * values[i]!,
    ])
    return heaviest(weighted, DECIDING_WORDS).map(([word]) => word)
  }

  /** The words that speak most for a label on any page. */
  goal(label: number): Goal {
    const weighted = this.features.map((feature, id): [Feature, number] => [feature, this.weightOf(id, label)])
    const words = heaviest(
      weighted.filter(([{ word, source }]) => source !== 'linking' && /^[\p{L}\p{M}]+$/u.test(word)),
      GOAL_WORDS,
    )
    return words.map(([word, weight]) => [word, weight / words[0]![1]])
  }

  /** A feature's weights add up to 0 over the labels, so each says how far it favours its own. */
  private weightOf(feature: number, label: number): number {
    return this.classifier.weights[feature * this.labels + label]!
  }
}

const highest = (values: number[]): number => values.indexOf(Math.max(...values))

function sharpened(probabilities: number[], power: number): number[] {
  const total = probabilities.reduce((sum, value) => sum + value ** power, 0)
  return probabilities.map((value) => value ** power / total)
}

/** A word's weights from all sources are added. */
function heaviest(weighted: [Feature, number][], limit: number): Goal {
  const sums = new Map<string, number>()
  for (const [{ word }, weight] of weighted) sums.set(word, (sums.get(word) ?? 0) + weight)
  return [...sums]
    .filter(([, weight]) => weight > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, limit)
}
