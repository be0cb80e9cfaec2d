import type { EChartsType } from 'echarts/core'
import { useEffect, useEffectEvent, useRef, type ReactNode, type RefObject } from 'react'
import { count } from '../../shared/format'
import { chartHeight, chartOption, drawnBars, type Palette } from '../../shared/reports/chart'
import { percent, type Bar, type Figure } from '../../shared/reports/figures'
import { lineChartOption, type TimelineChart } from '../../shared/reports/timeline-chart'
import { useTheme } from '../ui/theme'

const font = "'Inter Variable', system-ui, sans-serif"

export const PALETTES: Record<'light' | 'dark', Palette> = {
  light: { bar: '#3b68d0', baseline: '#c9862b', text: '#586174', line: '#c6ccd6', font },
  dark: { bar: '#7aa2f7', baseline: '#d9a04e', text: '#a0a9b8', line: '#454d5b', font },
}

const LINE_CHART_HEIGHT = 150

/** Gives the element in which `draw` draws, afresh whenever `data` or the theme changes. */
function useChart(
  data: unknown,
  draw: (chart: EChartsType, palette: Palette) => void,
): RefObject<HTMLDivElement | null> {
  const host = useRef<HTMLDivElement>(null)
  const theme = useTheme()
  const drawNow = useEffectEvent(draw)
  useEffect(() => {
    const element = host.current!
    const left = new AbortController()
    void import('./echarts').then(({ init }) => {
      if (left.signal.aborted) return
      const chart = init(element, null, { renderer: 'svg' })
      drawNow(chart, PALETTES[theme])
      const observer = new ResizeObserver(() => chart.resize())
      observer.observe(element)
      left.signal.onabort = () => {
        observer.disconnect()
        chart.dispose()
      }
    })
    return () => left.abort()
  }, [data, theme])
  return host
}

/** A bar chart. A click anywhere along a bar's row or column picks it, so that short bars are easy to hit. */
export function Chart({ figure, onPick }: { figure: Figure; onPick(bar: Bar): void }): ReactNode {
  const pick = useEffectEvent(onPick)
  const host = useChart(figure, (chart, palette) => {
    chart.setOption(chartOption(figure, palette))
    const barAt = ({ offsetX, offsetY }: { offsetX: number; offsetY: number }): Bar | undefined => {
      const [column, row] = chart.convertFromPixel({ gridIndex: 0 }, [offsetX, offsetY])
      const bar = drawnBars(figure)[(figure.kind === 'histogram' ? column : row)!]
      return bar?.documents ? bar : undefined
    }
    chart.getZr().on('click', (event) => {
      const bar = barAt(event)
      if (bar) pick(bar)
    })
    chart.getZr().on('mousemove', (event) => {
      const bar = barAt(event)
      chart.getZr().setCursorStyle(bar ? 'pointer' : 'default')
      chart.getDom().title = bar
        ? `${bar.label}: ${count(bar.documents)} (${percent(bar.share)}). Click to see them.`
        : ''
    })
  })
  return <div ref={host} role="img" aria-label={`Chart: ${figure.title}`} style={{ height: chartHeight(figure) }} />
}

export function LineChart({ chart: data }: { chart: TimelineChart }): ReactNode {
  const host = useChart(data, (chart, palette) => chart.setOption(lineChartOption(data, palette)))
  return <div ref={host} role="img" aria-label={`Chart: ${data.title}`} style={{ height: LINE_CHART_HEIGHT }} />
}
