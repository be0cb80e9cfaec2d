// A code whose values are all numbers is a number, and one whose values are all dates is a date.
import { dayOf, momentOf, type FieldInfo } from '../../shared/fields'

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
const ISO = (value: string): string => value.replace(/^(\d{4})\/(\d\d)\/(\d\d)$/, '$1-$2-$3')
const IN_WORDS = (value: string): string => {
  const isDate = /^(?:\d\d?[ -][a-z]{3,9}[ -]|[a-z]{3,9} \d\d?, )\d{4}$/i.test(value)
  const moment = isDate ? Date.parse(`${value} UTC`) : NaN
  return Number.isNaN(moment) ? '' : dayOf(moment)
}
const DOTTED = reordered(/^(\d\d?)\. ?(\d\d?)\. ?(\d{4})$/, '$3-$2-$1')
const DAY_FIRST = reordered(/^(\d\d?)[/-](\d\d?)[/-](\d{4})$/, '$3-$2-$1')
const MONTH_FIRST = reordered(/^(\d\d?)[/-](\d\d?)[/-](\d{4})$/, '$3-$1-$2')

const halfWidth = (value: string): string => value.normalize('NFKC').replace('−', '-')

const CATEGORY: CodeType = { type: 'category', valueType: 'string', read: String }

export function codeTypeOf(given: Iterable<string>): CodeType {
  const values = [...new Set(given)].filter(Boolean).map(halfWidth)
  if (!values.length) return CATEGORY
  const toNumber = NUMBERS.find(([fits]) => values.every((value) => fits.test(value) && /\d/.test(value)))?.[1]
  if (toNumber) {
    const isWhole = values.map(toNumber).every((number) => Number.isInteger(number) && Math.abs(number) < 2 ** 31)
    return { type: 'number', valueType: isWhole ? 'int' : 'double', read: (value) => toNumber(halfWidth(value)) }
  }
  // Dates such as 03/04/2009 stay words unless one of them shows which number is the day.
  const fitting = [ISO, IN_WORDS, DOTTED, DAY_FIRST, MONTH_FIRST].filter((read) =>
    values.every((value) => momentOf(read(value)) > -Infinity),
  )
  return fitting.length === 1
    ? { type: 'date', valueType: 'string', read: (value) => fitting[0]!(halfWidth(value)) }
    : CATEGORY
}
