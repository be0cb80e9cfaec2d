// A PDF holds letters at places. This puts them back into the words and the order in which they are read.
import bidiFactory from 'bidi-js'

export interface Run {
  str: string
  /** Its last two numbers are where the run begins, on the left. */
  transform: number[]
  width: number
  height: number
  hasEOL: boolean
  dir?: string
  fontName?: string
}

export const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06d5\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/
/** A gap of this many heights of the text is a space. */
const SPACE = 0.15

const leftOf = ({ transform }: Run): number => transform[4]!
const isBlank = ({ str }: Run): boolean => !str.trim()

/** What a font that does not say which letters it shows comes out as. */
const NO_LETTER = /[^\P{Cc}\s]|[\p{Co}\ufffd]/gu

/** Without the runs of such fonts. `isGarbled` if they held more than some formulas and bullets would. */
export function legible(runs: Run[]): { runs: Run[]; isGarbled: boolean } {
  const fonts = Map.groupBy(runs, ({ fontName }) => fontName)
  const texts = Array.from(fonts, ([font, own]) => ({ font, text: own.map(({ str }) => str.trim()).join('') }))
  const garbled = texts.filter(({ text }) => (text.match(NO_LETTER)?.length ?? 0) > text.length / 10)
  const length = (some: typeof texts): number => some.reduce((sum, { text }) => sum + text.length, 0)
  const isGarbled = length(garbled) > length(texts) / 3
  const isLost = (run: Run): boolean => isGarbled && garbled.some(({ font }) => font === run.fontName)
  return { runs: runs.map((run) => ({ ...run, str: isLost(run) ? '' : run.str.replace(NO_LETTER, '') })), isGarbled }
}

/** Accents as letters of their own, and the marks that they stand for. */
const SPACING = '`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛'
const COMBINING = '\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328'

export const isAccent = (letter = ''): boolean => letter.length === 1 && SPACING.includes(letter)

/** PDF.js takes the step to an accent over a wide letter for a space, so such a space may be none. */
export const hasSpacedAccent = ({ str }: Run): boolean => isAccent(str.at(-1)) && /\p{L} .$/u.test(str)

const accented = (letter: string, accent: string): string =>
  (letter.replace('ı', 'i') + COMBINING[SPACING.indexOf(accent)]).normalize()

/** TeX draws an accent and its letter at one place. `inWord` says of each accent on the page whether a letter is just before it. */
export function withAccents(given: Run[], inWord: boolean[]): Run[] {
  const runs = given.map((run) => ({ ...run }))
  const inked = runs.filter((run) => !isBlank(run))
  let seen = 0
  const accentsUpTo = inked.map(({ str }) => (seen += str.split('').filter(isAccent).length))
  for (const [i, run] of inked.entries()) {
    const next = inked[i + 1]
    const overlap = next && leftOf(run) + run.width - leftOf(next)
    if (!overlap || overlap < SPACE * run.height || overlap > 1.2 * run.height) continue
    if (Math.abs(run.transform[5]! - next.transform[5]!) > 0.6 * run.height) continue
    if (isAccent(run.str.at(-1)) && /^\p{L}/u.test(next.str)) {
      next.str = accented(next.str[0]!, run.str.at(-1)!) + next.str.slice(1)
      const before = run.str.slice(0, -1)
      run.str = seen === inWord.length && inWord[accentsUpTo[i]! - 1] ? before.trimEnd() : before
    } else if (isAccent(next.str[0]) && /\p{L}$/u.test(run.str)) {
      run.str = run.str.slice(0, -1) + accented(run.str.at(-1)!, next.str[0]!)
      next.str = next.str.slice(1)
    }
  }
  return runs
}

let bidi: ReturnType<typeof bidiFactory> | undefined

/** A paragraph's runs in the order of reading. Most programs paint right-to-left text from the left. */
export function inReadingOrder(paragraph: Run[]): Run[] {
  if (!paragraph.some(({ str }) => RIGHT_TO_LEFT.test(str))) return paragraph
  const letters = paragraph.flatMap(({ str }) => str.match(/\p{L}/gu) ?? [])
  const direction = 2 * letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > letters.length ? 'rtl' : 'ltr'
  const lines: Run[][] = []
  for (const run of paragraph.filter((each) => !isBlank(each))) {
    const first = lines.at(-1)?.[0]
    if (first && Math.abs(first.transform[5]! - run.transform[5]!) < 0.6 * first.height) lines.at(-1)!.push(run)
    else lines.push([run])
  }
  const runs = lines.flatMap((line) => readLine(line, direction))
  // Programs differ in whether they name a bracket by its shape or by its meaning.
  if (!/^[^([]*[)\]]/.test(runs.map(({ str }) => str).join(''))) return runs
  return runs.map((run) => ({ ...run, str: run.str.replace(/[()[\]]/g, (it) => bidi!.getMirroredCharacter(it)!) }))
}

/** The bidirectional algorithm turns the order of reading into that on the page, and back again. */
function reordered<Item>(items: Item[], text: string, direction: 'ltr' | 'rtl'): Item[] {
  bidi ??= bidiFactory()
  return bidi.getReorderedIndices(text, bidi.getEmbeddingLevels(text, direction)).map((at) => items[at]!)
}

function readLine(line: Run[], direction: 'ltr' | 'rtl'): Run[] {
  const painted: { letter: string; run: Run; left: number }[] = []
  let end = Infinity
  for (const run of line.toSorted((a, b) => leftOf(a) - leftOf(b))) {
    if (leftOf(run) - end > SPACE * run.height) painted.push({ letter: ' ', run: { ...run, width: 0 }, left: end })
    end = Math.max(painted.length ? end : -Infinity, leftOf(run) + run.width)
    // PDF.js has put each run into the order of reading by itself.
    const letters = reordered(run.str.split(''), run.str, run.dir === 'rtl' ? 'rtl' : 'ltr')
    letters.forEach((letter, i) => painted.push({ letter, run, left: leftOf(run) + (i * run.width) / letters.length }))
  }
  const runs: Run[] = []
  let source: Run | undefined
  for (const { letter, run, left } of reordered(painted, painted.map((it) => it.letter).join(''), direction)) {
    if (run !== source) runs.push({ ...run, str: '', width: 0, transform: run.transform.with(4, left), hasEOL: false })
    source = run
    const last = runs.at(-1)!
    last.str += letter
    last.width += run.width / run.str.length
    last.transform[4] = Math.min(leftOf(last), left)
  }
  runs.at(-1)!.hasEOL = true
  return runs
}
