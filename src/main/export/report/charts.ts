import { BarChart } from 'echarts/charts'
import { GridComponent } from 'echarts/components'
import { init, use as install } from 'echarts/core'
import { SVGRenderer } from 'echarts/renderers'
import { chartHeight, chartOption, hasBaseline, type Palette } from '../../../shared/reports/chart'
import { figureOf, markupFigure, percent, type Figure } from '../../../shared/reports/figures'
import { BASELINE, SECTIONS } from '../../../shared/reports/measures'
import type { MarkupErrors, Statistics } from '../../../shared/reports/statistics'
import { link, markup, Markup, more, table, terms, type Content } from './markup'

install([BarChart, GridComponent, SVGRenderer])

const PALETTE: Palette = { bar: '#2f5bd0', baseline: '#c9862b', text: '#525b69', line: '#d5d9e0', font: 'sans-serif' }
const WIDTH = 440
const ROWS = 50

function svgOf(figure: Figure): Markup {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: WIDTH, height: chartHeight(figure) })
  chart.setOption(chartOption(figure, PALETTE))
  const svg = chart.renderToSVGString()
  chart.dispose()
  // The classes serve only for hovering, and their numbers depend on what was drawn before.
  return new Markup(svg.replace(/<style[^]*<\/style>| class="zr[^"]*"| ecmeta_\w+="[^"]*"/g, ''))
}

function card(figure: Figure): Markup {
  const { title, definition, summary, bars, baseline } = figure
  const rows = bars.slice(0, ROWS).map((bar) => [bar.label, bar.documents, percent(bar.share)])
  const drawing = markup`<div role="img" aria-label="${title}; the figures follow">${svgOf(figure)}</div>
${hasBaseline(figure) && markup`<p class="note"><span class="baseline">■</span> ${BASELINE}</p>`}
${baseline && markup`<p class="note">${BASELINE}: mean ${baseline}</p>`}
<details><summary>Figures</summary>${table([title, 'Count', 'Share'], rows)}${more(ROWS, bars.length)}</details>`
  return markup`<figure><figcaption><b>${title}</b><p class="note">${definition}</p></figcaption>
${summary.length > 0 && terms(summary, 'summary')}${bars.length ? drawing : markup`<p>None.</p>`}</figure>\n`
}

function errorsSection(errors: MarkupErrors): Markup {
  const rows = errors.commonest.map(({ title, examples }) => [
    title,
    examples.slice(0, 3).map(({ url, line, message }) => markup`<div>${link(url)}, line ${line}: ${message}</div>`),
  ])
  return markup`<h3>Markup errors</h3><div class="cards">${card(markupFigure(errors))}</div>
${rows.length > 0 && table(['Error', 'Examples'], rows)}`
}

export function charts(statistics: Statistics): Content {
  const sections = SECTIONS.map(({ title, measures }) => {
    const figures = measures.flatMap((name) => figureOf(statistics, name) ?? [])
    return markup`<h3>${title}</h3><div class="cards">${figures.map(card)}</div>\n`
  })
  return [sections, statistics.markupErrors && errorsSection(statistics.markupErrors)]
}
