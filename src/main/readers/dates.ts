// Days as pages write them, for machines and for people.

const LOCALES = 'en de fr es it pt nl ro pl cs sv da nb fi hu tr id ru uk el ar he hi ca'.split(' ')

let months: Map<string, number> | undefined

const folded = (word: string): string =>
  word
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}.]/gu, '')

/** From 1. The names are the runtime's own, as they stand alone and in a date. Of two that are alike, the first locale's wins. */
function monthOf(word: string): number | undefined {
  if (!months) {
    months = new Map([['sept', 9]])
    for (const locale of LOCALES) {
      for (const options of [
        { month: 'long' },
        { month: 'long', day: 'numeric' },
        { month: 'short', day: 'numeric' },
      ] as const) {
        const format = new Intl.DateTimeFormat(locale, { ...options, calendar: 'gregory', timeZone: 'UTC' })
        for (let month = 1; month <= 12; month++) {
          const parts = format.formatToParts(Date.UTC(2001, month - 1, 15))
          const name = folded(parts.find(({ type }) => type === 'month')?.value ?? '').replace(/^de |^d’/, '')
          if (!months.has(name)) months.set(name, month)
        }
      }
    }
  }
  return months.get(folded(word)) ?? months.get(folded(word).replace(/^ב/, ''))
}

const YEAR = String.raw`(?<year>(?:19|20)\d\d)`
const DAY = String.raw`(?<day>[0-3]?\d)`
const NAME = String.raw`(?<name>[\p{L}\p{M}]{3,14})\.?`
const ORDINAL = String.raw`(?:st|nd|rd|th|er|º|\.)?`
const FORMS = [
  String.raw`${YEAR}(?:[-/.]|\s?[年년]|\. )\s?(?<month>[01]?\d)(?:[-/.]|\s?[月월])\s?${DAY}`,
  String.raw`${DAY}${ORDINAL}[ -]?(?:de |of )?${NAME},?[ -](?:del? )?${YEAR}`,
  String.raw`(?<!\p{L})${NAME} ${DAY}${ORDINAL}(?:, ?| )${YEAR}`,
  String.raw`${YEAR}\.? ${NAME} ${DAY}`,
  String.raw`${DAY}(?<mark>[-/.]) ?(?<month>[0-3]?\d)\k<mark> ?${YEAR}`,
].map((form) => new RegExp(String.raw`(?<!\d)${form}(?!\d)`, 'gu'))
export const HAS_YEAR = /(?:19|20)\d\d|[٠-٩]{4}/

export interface FoundDay {
  /** As 2021-03-02. */
  day: string
  start: number
  end: number
}

function isoDay(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day))
  // Programs that do not know the date write the start of 1970.
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day || (year === 1970 && month === 1)) return null
  return date.toISOString().slice(0, 10)
}

/** Every whole date in a text, in order. With `monthFirst`, 03/02/2021 is in March. */
export function daysIn(text: string, monthFirst = false): FoundDay[] {
  if (!HAS_YEAR.test(text)) return []
  const plain = text.replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - 0x660)).replaceAll('\u00a0', ' ')
  const found: FoundDay[] = []
  for (const form of FORMS) {
    for (const { groups, index, 0: written } of plain.matchAll(form)) {
      const { name, mark } = groups!
      let [day, month] = [Number(groups!['day']), name ? (monthOf(name) ?? 0) : Number(groups!['month'])]
      if (mark && (month > 12 || (monthFirst && mark !== '.' && day <= 12))) [day, month] = [month, day]
      const iso = isoDay(Number(groups!['year']), month, day)
      if (iso) found.push({ day: iso, start: index, end: index + written.length })
    }
  }
  return found.sort((a, b) => a.start - b.start)
}

/** The day of a value that is meant as a date, in the page's own time zone. */
export function dayOf(value: string | undefined, monthFirst = false): string | null {
  if (!value) return null
  const text = value.trim().slice(0, 100)
  const [, year, month, day] = /^((?:19|20)\d\d)-?(\d\d)-?(\d\d)(?:\D|$|\d{4}(?:\d\d)?\b)/.exec(text) ?? []
  if (year) return isoDay(Number(year), Number(month), Number(day))
  if (/^1\d{9}(?:\d{3})?$/.test(text)) return new Date(Number(text.slice(0, 10)) * 1000).toISOString().slice(0, 10)
  return daysIn(text.replace(/ \d\d:\d\d:\d\d(?: [A-Z]{3,4})?(?= \d{4})/, ''), monthFirst)[0]?.day ?? null
}

/** As in /2021/03/02/bridge or /news/2021-03-02-bridge. */
export function dayInPath(path: string): string | null {
  const [, year, , month, day] = /[/_-]((?:19|20)\d\d)([/-]?)(\d\d|[a-z]{3})\2(\d\d)(?=[/_.-].)/.exec(path) ?? []
  return year ? isoDay(Number(year), Number(month) || (monthOf(month!) ?? 0), Number(day)) : null
}
