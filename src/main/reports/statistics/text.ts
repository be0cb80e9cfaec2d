// The statistics for a terminal.
import { count } from '../../../shared/format'
import { figureOf, headline, markupFigure, percent, type Bar, type Figure } from '../../../shared/reports/figures'
import { BASELINE, SECTIONS } from '../../../shared/reports/measures'
import type { Statistics } from '../../../shared/reports/statistics'

const BAR_WIDTH = 20

function barLines(bars: Bar[]): string[] {
  const width = Math.max(...bars.map(({ label }) => label.length))
  const digits = Math.max(...bars.map(({ documents }) => count(documents).length))
  return bars.map(({ label, share, documents, occurrences, baseline }) => {
    const bar = '█'.repeat(Math.ceil((share * BAR_WIDTH) / 100)).padEnd(BAR_WIDTH)
    const notes = [occurrences && `${count(occurrences)} in all`, baseline && `${BASELINE}: ${percent(baseline)}`]
    const figures = `${count(documents).padStart(digits)} ${percent(share).padStart(6)}`
    return `  ${label.padEnd(width)}  ${figures}  ${bar}  ${notes.filter(Boolean).join('; ')}`.trimEnd()
  })
}

function figureLines({ title, definition, kind, bars, summary, baseline }: Figure, top: number): string[] {
  const shown = kind === 'histogram' ? bars : bars.slice(0, top)
  const figures =
    summary.map((pair) => pair.join(' ')).join(', ') + (baseline ? ` (${BASELINE}: mean ${baseline})` : '')
  return [
    '',
    `${title}: ${definition}`,
    ...(summary.length ? [`  ${figures}`] : []),
    ...(bars.length ? barLines(shown) : ['  None.']),
    ...(shown.length < bars.length ? [`  and ${count(bars.length - shown.length)} more`] : []),
  ]
}

/** `top` is the most names shown of each tally. */
export function statisticsText(statistics: Statistics, top: number): string {
  const lines = headline(statistics).map(([name, value]) => `${name.padEnd(11)} ${value}`)
  for (const { title, measures } of SECTIONS) {
    const figures = measures.flatMap((name) => figureOf(statistics, name) ?? [])
    if (figures.length) lines.push('', title.toUpperCase(), ...figures.flatMap((figure) => figureLines(figure, top)))
  }
  const { markupErrors } = statistics
  if (markupErrors) {
    const { title, definition, bars } = markupFigure(markupErrors)
    lines.push('', title.toUpperCase(), '', definition)
    barLines(bars).forEach((bar, i) => {
      const examples = markupErrors.commonest[i]!.examples.slice(0, 3)
      lines.push(bar, ...examples.map(({ url, line, message }) => `      ${url} line ${line}: ${message}`))
    })
  }
  return `${lines.join('\n')}\n`
}
