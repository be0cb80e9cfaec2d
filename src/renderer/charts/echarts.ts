// Only the parts of ECharts that are drawn. This file is loaded when the first chart is shown.
import { BarChart } from 'echarts/charts'
import { GridComponent } from 'echarts/components'
import { use as install } from 'echarts/core'
import { SVGRenderer } from 'echarts/renderers'

install([BarChart, GridComponent, SVGRenderer])

export { init } from 'echarts/core'
