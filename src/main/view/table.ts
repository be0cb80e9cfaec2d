import type { Listing, Row } from '../../shared/api/view'
import type { Level } from '../../shared/fields'
import type { Analysis } from '../analysis/analysis'
import { fieldsOf } from '../analysis/field-set'
import { matching, matchingSites } from '../analysis/filter'

/** Past this many rows, text is ordered by code point, which is many times quicker. */
const COLLATED = 50_000
const collator = new Intl.Collator('en', { numeric: true })

/** The table's rows in order. The last order is kept, as scrolling and selecting ask for it again and again. */
export class Table {
  private key = ''
  private ids: Int32Array = new Int32Array()

  constructor(private readonly analysis: Analysis) {}

  order({ level, filter, sort }: Listing, version: number): Int32Array {
    const { analysis } = this
    const key = JSON.stringify([level, filter, sort, version])
    if (key === this.key) return this.ids
    const mask = level === 'sites' ? matchingSites(analysis, filter) : matching(analysis, filter)
    const ids = level === 'sites' ? analysis.sites.ids.filter((site) => mask[site]) : [...analysis.ids(mask)]
    this.ids = this.sorted(ids, { level, filter, sort })
    this.key = key
    return this.ids
  }

  row(level: Level, id: number, fields: string[]): Row {
    const key = level === 'sites' ? this.analysis.graph.siteNames[id]! : id
    return { key, values: fieldsOf(this.analysis).values(level, fields, id) }
  }

  /** Rows without a value come last in either direction, and equal ones keep their order. */
  private sorted(ids: number[], { level, sort: { key, descending } }: Listing): Int32Array {
    const fields = fieldsOf(this.analysis)
    const column = fields.column(level, key)
    const sign = descending ? -1 : 1
    const places = Int32Array.from(ids.keys())
    if (fields.info(level, key)?.valueType === 'string') {
      const texts = ids.map((id) => column(id) as string | null)
      const compare = ids.length > COLLATED ? (a: string, b: string) => (a < b ? -1 : Number(a > b)) : collator.compare
      places.sort((a, b) => {
        const [x, y] = [texts[a], texts[b]]
        return (x && y ? sign * compare(x, y) : Number(!x) - Number(!y)) || a - b
      })
    } else {
      const values = new Float64Array(ids.length).map((_, at) => {
        const value = column(ids[at]!)
        return value === null ? Number.MAX_VALUE : sign * Number(value)
      })
      places.sort((a, b) => values[a]! - values[b]! || a - b)
    }
    return places.map((at) => ids[at]!)
  }
}
