// A gauge is a place in a page's text whose number rises and falls from page to page, as no counter's does.
import { hashWord } from '../../readers/fingerprint'
import type { Reading } from './figures'
import { narrowPattern } from './patterns'

/** The irregular steps, and their share of all steps, that show a gauge. */
const PROOF = { steps: 5, share: 1 / 4 }
/** The lengths of the months rise and fall too, but among fewer values. */
const LEAST_VALUES = 5
const MAX_SERIES = 10_000

interface Series {
  values: Set<number>
  least: number
  most: number
  last: number
  step: number
  steps: number
  irregular: number
}

export class Gauges {
  private readonly series = new Map<number, Series>()

  /** Whether one of the page's numbers is a new reading of a gauge. */
  hasNewReading(url: string, readings: readonly Reading[]): boolean {
    if (this.series.size > MAX_SERIES) this.series.clear()
    const family = hashWord(narrowPattern(url))
    return readings.map((reading) => this.note(family ^ reading.slot, reading)).includes(true)
  }

  private note(key: number, { value, hasUnit }: Reading): boolean {
    const series = this.series.get(key)
    if (!series) {
      const values = new Set([value])
      this.series.set(key, { values, least: value, most: value, last: value, step: 0, steps: 0, irregular: 0 })
      return false
    }
    const step = Math.fround(value - series.last)
    if (!step) return false
    // A counter only ever passes its ends. So does a meter, but that has a unit.
    const isInside = value >= series.least && value <= series.most
    if (step !== series.step && (isInside || hasUnit)) series.irregular++
    if (series.values.size < LEAST_VALUES) series.values.add(value)
    series.least = Math.min(series.least, value)
    series.most = Math.max(series.most, value)
    series.last = value
    series.step = step
    series.steps++
    return series.values.size >= LEAST_VALUES && series.irregular >= Math.max(PROOF.steps, PROOF.share * series.steps)
  }
}
