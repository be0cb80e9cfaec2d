// A code whose values are all numbers is a number, and one whose values are all dates is a date.
import { momentOf, type FieldInfo } from '../../shared/fields'

export interface CodeType extends Pick<FieldInfo, 'type' | 'valueType'> {
  /** One of the values, as the field has it. */
  read(value: string): number | string
}

/** The first way of writing that fits every value wins. A leading zero marks a name, such as a postcode. */
const NUMBERS: [fits: RegExp, read: (value: string) => number][] = [
  [/^[+-]?(?:0|[1-9]\d{0,14}|(?=\.))(?:\.\d+)?(?:e[+-]?\d\d?)?$/i, Number],
  [/^[+-]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?$/, (value) => Number(value.replaceAll(',', ''))],
  [
    /^[+-]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[.\s]\d{3})+)(?:,\d+)?$/,
    (value) => Number(value.replaceAll(/[.\s]/g, '').replace(',', '.')),
  ],
]

const reordered = (pattern: RegExp, order: string) => (value: string) =>
  pattern.test(value) ? value.replace(pattern, order).replaceAll(/\b(\d)\b/g, '0$1') : ''
const ISO = String
const DOTTED = reordered(/^(\d\d?)\. ?(\d\d?)\. ?(\d{4})$/, '$3-$2-$1')
const DAY_FIRST = reordered(/^(\d\d?)[/-](\d\d?)[/-](\d{4})$/, '$3-$2-$1')
const MONTH_FIRST = reordered(/^(\d\d?)[/-](\d\d?)[/-](\d{4})$/, '$3-$1-$2')

const CATEGORY: CodeType = { type: 'category', valueType: 'string', read: String }

export function codeTypeOf(given: Iterable<string>): CodeType {
  const values = [...new Set(given)].filter(Boolean)
  if (!values.length) return CATEGORY
  const toNumber = NUMBERS.find(([fits]) => values.every((value) => fits.test(value) && /\d/.test(value)))?.[1]
  if (toNumber) {
    const isWhole = values.map(toNumber).every((number) => Number.isInteger(number) && Math.abs(number) < 2 ** 31)
    return { type: 'number', valueType: isWhole ? 'int' : 'double', read: toNumber }
  }
  // Dates such as 03/04/2009 stay words unless one of them shows which number is the day.
  const fitting = [ISO, DOTTED, DAY_FIRST, MONTH_FIRST].filter((read) =>
    values.every((value) => momentOf(read(value)) > -Infinity),
  )
  return fitting.length === 1 ? { type: 'date', valueType: 'string', read: fitting[0]! } : CATEGORY
}
