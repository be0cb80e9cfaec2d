// One page of a PDF: its placed runs of text and its link areas, as paragraphs with links.
import { escapeUTF8 } from 'entities/escape'

export interface Run {
  str: string
  /** Its last two numbers are where the run begins. */
  transform: number[]
  width: number
  height: number
  hasEOL: boolean
}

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
const MAX_HEADING = 200
const MAX_AREAS = 2000
/** One at the end of a line may go on in the next, and half an address would be a dead link. */
const PRINTED_ADDRESS = /(https?:\/\/[^\s<>"()[\]]*[\w/])(?=[.,;:]*(?:[ >)\]]|$))/

/** `heading` is the page's largest text, and '' if it has none. */
export function layOut(runs: Run[], annotations: Annotation[]): { html: string; heading: string } {
  const areas = annotations.slice(0, MAX_AREAS).flatMap(({ subtype, rect, url, unsafeUrl }): Area[] => {
    const href = url ?? unsafeUrl
    return subtype === 'Link' && href ? [{ href, rect, isUsed: false }] : []
  })
  const paragraphs = paragraphsOf(runs)
  const parts = paragraphs.map((paragraph) => `<p>${markUp(paragraph, areas)}</p>\n`)
  for (const { href, isUsed } of areas) if (!isUsed) parts.push(`<p>${link(href, '')}</p>\n`)

  const sizeOf = (paragraph: Run[]): number => (/\p{L}{2}/u.test(paragraph[0]!.str) ? paragraph[0]!.height : 0)
  const largest = paragraphs.reduce((best, next) => (sizeOf(next) > sizeOf(best) ? next : best), paragraphs[0] ?? [])
  return { html: parts.join(''), heading: joinLines(largest.map(textOf).join('')).trim().slice(0, MAX_HEADING) }
}

function paragraphsOf(runs: Run[]): Run[][] {
  const paragraphs: Run[][] = []
  let last: Run | undefined
  for (const run of runs) {
    if (run.str.trim()) {
      const drop = last ? Math.abs(last.transform[5]! - run.transform[5]!) : Infinity
      if (drop > PARAGRAPH_GAP * Math.max(Math.min(run.height, last?.height ?? 0), 0.7 * run.height))
        paragraphs.push([])
      last = run
    }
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
    i % 2 && !areas.some(({ href }) => href.includes(text)) ? link(text, text) : escapeUTF8(joinLines(text))
  return spans
    .map(({ href, text }, i) => {
      if (href) return link(href, joinLines(text))
      return (i === spans.length - 1 ? text.trimEnd() : text).split(PRINTED_ADDRESS).map(printed).join('')
    })
    .join('')
}

/** A link is often a few words of a longer run. Their places are estimated from their share of its characters. */
function wordsOf(run: Run): Run[] {
  const step = run.width / run.str.length
  return Array.from(run.str.matchAll(/\S+|\s+/g), ({ 0: str, index }) => ({
    str,
    transform: run.transform.with(4, run.transform[4]! + step * index),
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
  return hasEOL ? `${str}\n` : str
}

/** A word that is hyphenated at the end of a line is made whole, so that it can be found. */
function joinLines(text: string): string {
  return text.replace(/(?<=\p{Ll})[-\u00ad\u2010]\n(?=\p{Ll})/gu, '').replaceAll('\n', ' ')
}

function link(href: string, text: string): string {
  return `<a href="${escapeUTF8(href)}">${escapeUTF8(text)}</a>`
}
