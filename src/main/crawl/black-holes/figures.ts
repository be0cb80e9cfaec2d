// The numbers of a page that could be data, unlike those of a clock, a counter or a calendar.
import { DATE_WORDS, hashWord } from '../../readers/fingerprint'

export interface Figures {
  /** A hash of each number that is too large for a day or a week, with the words round it. */
  large: number[]
  /** The same for the small ones that do not count upwards. Empty if there are too few to be a table. */
  small: number[]
  /** The numbers that a gauge might have given. Empty on a page of many, which is judged as a table. */
  readings: Reading[]
}

export interface Reading {
  /** A hash of the words round it, and of its place among them. */
  slot: number
  value: number
  hasUnit: boolean
}

const NOT_DATA =
  /\b\d+:\d+(?::[\d.]+)?|\b\d+[-/.]\d+[-/.]\d+|\b\d\d?\/\d\d?\b|\(\d+\)|\b[\d.]{1,20} ?(?:m?s|sec\w*|milli\w+|queries)\b/g
const NUMBER = /\b\d+(?:[.,]\d+)*\b/g
const UNIT = /\d ?(?:[%‰°€$£¥]|(?:[kcmµ]?[mgl][²³23]?|[kMG]?Wh?|h?Pa|mbar|ft|mph|ppm|dB)\b)/u
/** A server's talk of itself, and a calendar's of its weeks. These numbers rise and fall too. */
const NO_GAUGE =
  /\b(?:online|visit\w*|guests?|hits|views|memory|[KM]i?B|generated|load|server|request|id|weeks?|wk|kw)\b/i
/** A longer whole number is an id. */
const LARGEST_READING = 999_999
const MAX_READINGS = 12
const WEEKS = 53
/** Small numbers that make a table: so many that stand alone in their cells, or so many of any kind. */
const TABLE = { cells: 3, numbers: 8 }
const CELL_LENGTH = 16
/** A calendar may put this many other numbers between two days. */
const LAGS = [1, 2, 3]
const MAX_FIGURES = 1000

interface Small {
  value: number
  hash: number
  isCell: boolean
}

/** Large numbers that occur in `addresses` are ids. */
export function figuresIn(blocks: string[], addresses: string[]): Figures {
  const ids = new Set(addresses.slice(0, 200).join(' ').match(/\d+/g)?.map(Number))
  const large: number[] = []
  const small: Small[] = []
  const readings: Reading[] = []
  let label = ''
  for (const block of blocks) {
    if (large.length + small.length > MAX_FIGURES) break
    const words = block.slice(0, 500).match(/\p{L}+/gu) ?? []
    const numbers = block.replace(NOT_DATA, '').match(NUMBER) ?? []
    if (!numbers.length && words.length) label = words.join()
    const hasDate = numbers.length > 0 && words.some((word) => DATE_WORDS.has(hashWord(word)))
    const context = words.filter((word) => !DATE_WORDS.has(hashWord(word))).join()
    const mayBeGauge = numbers.length > 0 && readings.length <= MAX_READINGS && !NO_GAUGE.test(block)
    for (const [place, written] of numbers.entries()) {
      const value = Number(written.replace(/,(?=\d{3}\b)/g, '').replace(',', '.'))
      if (mayBeGauge && value <= LARGEST_READING) {
        const hasUnit = UNIT.test(block.slice(block.indexOf(written)).slice(0, written.length + 6))
        const slot = hashWord(`${context || label} ${context ? place : readings.length}`)
        if (hasUnit || !(hasDate || ids.has(value))) readings.push({ slot, value, hasUnit })
      }
      const isWhole = Number.isInteger(value)
      if (isWhole && value <= WEEKS) {
        const isCell = numbers.length === 1 && block.trim().length <= CELL_LENGTH
        if (value && !hasDate) small.push({ value, hash: hashWord(`${label} ${context} ${written}`), isCell })
      } else if (!(isWhole && value >= 1900 && value <= 2100) && !ids.has(value)) {
        large.push(hashWord(`${context} ${written}`))
      }
    }
  }
  const irregular = withoutCounting(small)
  const isVaried = new Set(irregular.map(({ value }) => value)).size > 1
  const isTable = irregular.length >= TABLE.numbers || irregular.filter(({ isCell }) => isCell).length >= TABLE.cells
  return {
    large,
    small: isVaried && isTable ? irregular.map(({ hash }) => hash) : [],
    readings: readings.length > MAX_READINGS ? [] : readings,
  }
}

/** Leaves out the numbers that count upwards, as days and page numbers do. */
function withoutCounting(numbers: Small[]): Small[] {
  const rest = withoutRuns(numbers, 3)
  // In a calendar most do. What is left of it are the ends of weeks and months, and then the numbers of the weeks.
  return rest.length * 2 < numbers.length ? withoutRuns(withoutRuns(numbers, 2), 2) : rest
}

function withoutRuns(numbers: Small[], length: number): Small[] {
  const steps = [...Array(length).keys()]
  const counting = new Set<number>()
  for (const lag of LAGS) {
    numbers.forEach(({ value }, i) => {
      const isRun = steps.every((step) => numbers[i + step * lag]?.value === value + step)
      if (isRun) for (const step of steps) counting.add(i + step * lag)
    })
  }
  return numbers.filter((_, i) => !counting.has(i))
}
