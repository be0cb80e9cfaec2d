// The timeline as small charts, one for each measure, since no two of them share a scale.
import type { LineSeriesOption } from 'echarts/charts'
import type { GridComponentOption, TooltipComponentOption } from 'echarts/components'
import type { ComposeOption } from 'echarts/core'
import { PERIOD_UNITS, periodOf, spanOf } from '../period'
import { showTimelineValue, TIMELINE_NAMES, type TimelineRequest, type TimelineRow } from '../timeline'
import type { Palette } from './chart'

export type LineChartOption = ComposeOption<LineSeriesOption | GridComponentOption | TooltipComponentOption>

type Measure = Exclude<keyof TimelineRow, 'period'>

export interface TimelineChart {
  title: string
  about: string
  measure: Measure
  /** Drawn dashed beside it. */
  baseline?: Measure
  rows: TimelineRow[]
  /** A fixed scale, so that a small change does not fill the chart. Otherwise it starts at 0. */
  range?: [number, number]
}

/** Up to this many periods each get their name and their value written. */
const FEW = 8

export function timelineCharts(
  rows: TimelineRow[],
  { match, code }: Pick<TimelineRequest, 'match' | 'code'>,
): TimelineChart[] {
  const charts: (Omit<TimelineChart, 'rows'> | undefined | '')[] = [
    { measure: 'pages', title: 'Pages', about: '' },
    { measure: 'sites', title: 'Sites observed', about: '' },
    { measure: 'edges', title: 'Edges', about: 'between sites' },
    {
      measure: 'modularity',
      baseline: 'modularityByChance',
      title: 'Modularity',
      about: 'beside that of chance, dashed',
      range: [0, 1],
    },
    code && {
      measure: 'ei',
      title: `E-I index of ${code}`,
      about: '−1 where groups cite only their own',
      range: [-1, 1],
    },
    match && { measure: 'matchingShare', title: 'Share of pages', about: `that match ${match}` },
  ]
  return charts.flatMap((chart) => (chart && rows.some((row) => row[chart.measure] !== null) ? { ...chart, rows } : []))
}

/** Periods lie as far apart as they did in time. */
export function lineChartOption({ measure, baseline, rows, range }: TimelineChart, palette: Palette): LineChartOption {
  const text = { color: palette.text, fontSize: 11, fontFamily: palette.font }
  const times = rows.map(({ period }) => spanOf(period)!.from)
  const unit = PERIOD_UNITS.find((one) => periodOf(0, one).length === rows[0]!.period.length)!
  const show = (value: unknown): string => showTimelineValue(measure, value as number | null)
  const step = Math.ceil(times.length / FEW)
  const named = times.filter((_, i) => i % step === 0)
  const line = (column: Measure, color: string): LineSeriesOption => ({
    type: 'line',
    name: TIMELINE_NAMES[column],
    data: rows.map((row, i) => [times[i]!, row[column] ?? null]),
    color,
  })
  return {
    animation: false,
    useUTC: true,
    grid: { left: 44, right: 16, top: 22, bottom: 24 },
    tooltip: { trigger: 'axis', renderMode: 'richText', confine: true, valueFormatter: show },
    xAxis: {
      type: 'time',
      boundaryGap: ['6%', '6%'],
      axisLine: { onZero: false, lineStyle: { color: palette.line } },
      axisTick: { customValues: named },
      axisLabel: { ...text, hideOverlap: true, customValues: named, formatter: (time: number) => periodOf(time, unit) },
      axisPointer: { label: { formatter: ({ value }) => periodOf(Number(value), unit) } },
    },
    yAxis: {
      type: 'value',
      min: range?.[0] ?? 0,
      max: range?.[1],
      splitNumber: 2,
      minInterval: range || measure === 'matchingShare' ? 0 : 1,
      axisLabel: { ...text, formatter: show },
      splitLine: { lineStyle: { color: palette.line, opacity: 0.5 } },
    },
    series: [
      ...(baseline
        ? [{ ...line(baseline, palette.baseline), symbol: 'none', lineStyle: { type: 'dashed' as const } }]
        : []),
      {
        ...line(measure, palette.bar),
        symbol: 'circle',
        symbolSize: step > 4 ? 3 : 7,
        label: { ...text, show: step === 1, formatter: ({ dataIndex }) => show(rows[dataIndex]![measure]) },
      },
    ],
  }
}
