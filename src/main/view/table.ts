import type { Sort } from '../../shared/api/view'
import type { Filter } from '../../shared/filter'
import type { Analysis } from '../analysis/analysis'
import { matching } from '../analysis/filter'
import { valuesOf } from '../analysis/values'

/** Past this many rows, text is ordered by code point, which is many times quicker. */
const COLLATED = 50_000
const collator = new Intl.Collator('en', { numeric: true })

/** The table's rows in order. The last order is kept, as scrolling asks for it again and again. */
export class Table {
  private key = ''
  private ids: Int32Array = new Int32Array()

  constructor(private readonly analysis: Analysis) {}

  order(filter: Filter, sort: Sort, version: number): Int32Array {
    const key = JSON.stringify([filter, sort, version])
    if (key !== this.key)
      this.ids = this.sorted(Int32Array.from(this.analysis.ids(matching(this.analysis, filter))), sort)
    this.key = key
    return this.ids
  }

  /** Nodes without a value come last in either direction. */
  private sorted(ids: Int32Array, { key, descending }: Sort): Int32Array {
    const { graph } = this.analysis
    const sign = descending ? -1 : 1
    if (key === 'title' || key === 'url') {
      const texts = key === 'url' ? graph.urls : graph.titles
      const compare = ids.length > COLLATED ? (a: string, b: string) => (a < b ? -1 : Number(a > b)) : collator.compare
      return ids.sort((a, b) => {
        const [x, y] = [texts[a], texts[b]]
        return (x && y ? sign * compare(x, y) : Number(!x) - Number(!y)) || a - b
      })
    }
    const valueOf = key === 'state' ? (id: number) => graph.states[id]! : valuesOf(this.analysis, key)
    const values = new Float64Array(graph.size)
    for (const id of ids) values[id] = Number.isNaN(valueOf(id)) ? Number.MAX_VALUE : sign * valueOf(id)
    return ids.sort((a, b) => values[a]! - values[b]! || a - b)
  }
}
