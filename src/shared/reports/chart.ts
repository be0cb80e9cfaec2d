// A figure as an ECharts option, so that the window and the report draw it alike.
import type { BarSeriesOption } from 'echarts/charts'
import type { GridComponentOption } from 'echarts/components'
import type { ComposeOption } from 'echarts/core'
import { count } from '../format'
import { percent, type Bar, type Figure } from './figures'

export type ChartOption = ComposeOption<BarSeriesOption | GridComponentOption>

export interface Palette {
  bar: string
  baseline: string
  text: string
  line: string
  font: string
}

const MOST_BARS = 12
const LONGEST_LABEL = 28

export function drawnBars({ kind, bars }: Figure): Bar[] {
  return kind === 'histogram' ? bars : bars.slice(0, MOST_BARS)
}

export function hasBaseline(figure: Figure): boolean {
  return drawnBars(figure).some((bar) => bar.baseline !== undefined)
}

export function chartHeight(figure: Figure): number {
  return figure.kind === 'histogram' ? 170 : 8 + drawnBars(figure).length * (hasBaseline(figure) ? 28 : 22)
}

export function chartOption(figure: Figure, palette: Palette): ChartOption {
  const bars = drawnBars(figure)
  const upright = figure.kind === 'histogram'
  const paired = hasBaseline(figure)
  const text = { color: palette.text, fontSize: 11, fontFamily: palette.font }
  const series = (color: string, data: (number | null)[], label: (bar: Bar) => string): BarSeriesOption => ({
    type: 'bar',
    data,
    barMinHeight: 2,
    barMaxWidth: upright ? 56 : paired ? 10 : 14,
    barCategoryGap: upright ? '12%' : '20%',
    barGap: '15%',
    itemStyle: { color, borderRadius: upright ? [3, 3, 0, 0] : [0, 3, 3, 0] },
    emphasis: { itemStyle: { color, opacity: 0.75 } },
    label: {
      ...text,
      fontSize: paired || bars.length > 12 ? 10 : 11,
      show: true,
      position: upright ? 'top' : 'right',
      formatter: ({ dataIndex }) => label(bars[dataIndex]!),
    },
  })
  const ours = bars.map((bar) => (upright ? bar.documents : bar.share) || null)
  const theirs = bars.map((bar) => bar.baseline ?? null)
  const names = {
    type: 'category' as const,
    data: bars.map(
      ({ tick, label }) => tick ?? shortened(label, figure.kind === 'counts' ? 2 * LONGEST_LABEL : LONGEST_LABEL),
    ),
    inverse: !upright,
    axisTick: { show: false },
    axisLine: { lineStyle: { color: palette.line } },
    axisLabel: { ...text, ...(!upright && { interval: 0 }) },
  }
  const values = { type: 'value' as const, show: false, min: 0, max: 'dataMax' as const }
  return {
    animation: false,
    grid: upright
      ? { left: 4, right: 4, top: 20, bottom: 24 }
      : { left: 4, right: 48, top: 4, bottom: 4, outerBoundsMode: 'same', outerBoundsContain: 'axisLabel' },
    xAxis: upright ? names : values,
    yAxis: upright ? values : names,
    series: [
      series(palette.bar, ours, (bar) => (figure.kind === 'shares' ? percent(bar.share) : count(bar.documents))),
      ...(paired ? [series(palette.baseline, theirs, (bar) => percent(bar.baseline ?? 0))] : []),
    ],
  }
}

/** Cuts the middle, since addresses differ at their ends. */
function shortened(label: string, most: number): string {
  return label.length > most ? `${label.slice(0, most / 2)}…${label.slice(1 - most / 2)}`.toWellFormed() : label
}
