// Only the parts of ECharts that are drawn. This file is loaded when the first chart is shown.
import { BarChart, LineChart } from 'echarts/charts'
import { GridComponent, TooltipComponent } from 'echarts/components'
import { use as install } from 'echarts/core'
import { SVGRenderer } from 'echarts/renderers'

install([BarChart, LineChart, GridComponent, TooltipComponent, SVGRenderer])

export { init } from 'echarts/core'
