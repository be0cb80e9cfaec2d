// One page of a PDF: its placed runs of text and its link areas, as paragraphs with links.
import { escapeUTF8 } from 'entities/escape'
import { withWholeAddresses, withWholeWords } from './pdf-lines'
import { inReadingOrder, RIGHT_TO_LEFT, type Run } from './pdf-runs'

export interface Annotation {
  subtype: string
  /** Left, bottom, right, top. */
  rect: [number, number, number, number]
  url?: string
  /** As written, which is all there is of a relative address. */
  unsafeUrl?: string
}

interface Area {
  href: string
  rect: Annotation['rect']
  isUsed: boolean
}

/** Lines further apart than this, in heights of their text, are two paragraphs. */
const PARAGRAPH_GAP = 1.6
/** But where most lines are as far apart as that, up to this, the text is double-spaced. */
const WIDEST_SPACING = 2.6
const MAX_HEADING = 200
const MAX_AREAS = 2000
/** Ligatures, the shaped letters of Arabic, and radicals that stand in for Chinese characters. */
const GLYPH_FORMS = /[ſ\u2e80-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]/g
const PRINTED_ADDRESS = /(https?:\/\/[^\s<>"()[\]]*[\w/])(?=[.,;:]*(?:[\s>)\]]|$))/

/** The HTML still has its line ends, for `withWholeWords`. `heading` is the page's largest text, and '' if it has none. */
export function layOut(runs: Run[], annotations: Annotation[]): { html: string; heading: string } {
  const areas = annotations.slice(0, MAX_AREAS).flatMap(({ subtype, rect, url, unsafeUrl }): Area[] => {
    const href = url ?? unsafeUrl
    return subtype === 'Link' && href ? [{ href, rect, isUsed: false }] : []
  })
  const paragraphs = paragraphsOf(runs).map(inReadingOrder)
  const parts = paragraphs.map((paragraph) => `<p>${markUp(paragraph, areas)}</p>\n`)
  for (const { href, isUsed } of areas) if (!isUsed) parts.push(`<p>${link(href, '')}</p>\n`)

  const sizeOf = (paragraph: Run[]): number => (/\p{L}{2}/u.test(paragraph[0]!.str) ? paragraph[0]!.height : 0)
  const largest = paragraphs.reduce((best, next) => (sizeOf(next) > sizeOf(best) ? next : best), paragraphs[0] ?? [])
  return { html: parts.join(''), heading: withWholeWords(largest.map(textOf).join('')).trim().slice(0, MAX_HEADING) }
}

function paragraphsOf(runs: Run[]): Run[][] {
  const inked = runs.filter(({ str }) => str.trim())
  const drops = new Map(
    inked.map((run, i) => {
      const last = inked[i - 1]
      const height = Math.max(Math.min(run.height, last?.height ?? 0), 0.7 * run.height)
      return [run, last ? Math.abs(last.transform[5]! - run.transform[5]!) / height : Infinity]
    }),
  )
  const spacings = [...drops.values()].filter((drop) => drop > 0.8).sort((a, b) => a - b)
  const usual = spacings.length > 5 ? spacings[spacings.length >> 2]! : 0
  const gap = Math.max(PARAGRAPH_GAP, usual < WIDEST_SPACING ? 1.15 * usual : 0)
  const paragraphs: Run[][] = []
  for (const run of runs) {
    if (drops.get(run)! > gap) paragraphs.push([])
    paragraphs.at(-1)?.push(run)
  }
  return paragraphs
}

function markUp(paragraph: Run[], areas: Area[]): string {
  const spans: { href?: string; text: string }[] = []
  for (const run of paragraph.flatMap((whole) =>
    areas.some(({ rect }) => overlap(rect, whole) > 0) ? wordsOf(whole) : whole,
  )) {
    const area = areas.find(({ rect }) => overlap(rect, run) > run.width / 2)
    if (area) area.isUsed = true
    const last = spans.at(-1)
    if (last && (last.href === area?.href || !run.str.trim())) last.text += textOf(run)
    else spans.push({ href: area?.href, text: textOf(run) })
  }
  const printed = (text: string, i: number): string =>
    // An address that lies under a link area is linked by that.
    i % 2 && !areas.some(({ href }) => href.includes(text)) ? link(text, text) : escapeUTF8(text)
  return spans
    .map(({ href, text }, i) => {
      if (href) return link(href, withWholeAddresses(text))
      return withWholeAddresses(i === spans.length - 1 ? text.trimEnd() : text)
        .split(PRINTED_ADDRESS)
        .map(printed)
        .join('')
    })
    .join('')
}

/** A link is often a few words of a longer run. Their places are estimated from their share of its characters. */
function wordsOf(run: Run): Run[] {
  const step = run.width / run.str.length
  const isFromRight = RIGHT_TO_LEFT.test(run.str)
  return Array.from(run.str.matchAll(/\S+|\s+/g), ({ 0: str, index }) => ({
    str,
    transform: run.transform.with(
      4,
      run.transform[4]! + step * (isFromRight ? run.str.length - index - str.length : index),
    ),
    width: step * str.length,
    height: run.height,
    hasEOL: run.hasEOL && index + str.length === run.str.length,
  }))
}

/** The width of the part of a run that lies in the area. */
function overlap([left, bottom, right, top]: Area['rect'], { transform, width, height }: Run): number {
  const [x, y] = [transform[4]!, transform[5]! + height / 3]
  return y >= bottom && y <= top ? Math.min(right, x + width) - Math.max(left, x) : 0
}

function textOf({ str, hasEOL }: Run): string {
  return str.replace(GLYPH_FORMS, (form) => form.normalize('NFKC')) + (hasEOL ? '\n' : '')
}

function link(href: string, text: string): string {
  return `<a href="${escapeUTF8(href)}">${escapeUTF8(text)}</a>`
}
