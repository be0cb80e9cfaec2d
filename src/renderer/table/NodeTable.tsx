// Every node or site that the filters let through. Only the rows in view are asked for and drawn.
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import type { Row, Sort } from '../../shared/api/view'
import { isQuantity, showValue, type FieldState, type Level } from '../../shared/fields'
import { count } from '../../shared/format'
import { textWidth } from '../../shared/map/figure/marks'
import { useAnswer } from '../app/answers'
import { call } from '../app/bridge'
import { select, selectSite, setLook, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { openNodeMenu } from '../graph/node-menu'
import { Address } from '../ui/Address'
import { ROWS_ASKED, stepOf, useRowsInView } from '../ui/long-table'
import { useColumns } from './ColumnChooser'
import { explain, useFields } from './fields'

const GAP = 6
const HEADING = { size: 11, weight: 650, slack: 6, arrow: 14 }
/** For the fields whose values are long names. */
const WIDTHS: Record<string, number> = { community: 150, site: 110, coverage: 100, owner: 130, service: 110 }
const USUAL_SORT: Record<Level, Sort> = {
  pages: { key: 'information', descending: true },
  sites: { key: 'visibility', descending: true },
}

export function NodeTable(): ReactNode {
  const level = useApp((state) => state.look.level)
  const fields = useFields()[level]
  return fields.length > 0 && <Rows key={level} level={level} fields={fields} />
}

function Rows({ level, fields }: { level: Level; fields: FieldState[] }): ReactNode {
  const filter = useApp((state) => state.look.filter)
  const selected = useApp((state) => (level === 'pages' ? state.selected : (state.selectedSite?.site ?? null)))
  const sort = useApp(({ look }) => (fields.some(({ id }) => id === look.sort?.key) ? look.sort! : USUAL_SORT[level]))
  const { columns, isUsual } = useColumns(level, fields)
  const [offset, setOffset] = useState(0)
  const scroller = useRef<HTMLDivElement>(null)
  const listing = { level, filter, sort }
  const asked = [...columns.map(({ id }) => id), 'state']
  const answer = useAnswer('view.rows', { ...listing, fields: asked, offset, limit: ROWS_ASKED })
  const total = answer?.total ?? 0
  const virtual = useRowsInView(scroller, total, setOffset)
  const rowAt = (index: number): Row | undefined => answer?.rows[index - answer.offset]
  const items = virtual.getVirtualItems()
  const active = items.find(({ index }) => rowAt(index)?.key === selected)

  useEffect(() => {
    if (selected === null) return
    void call('view.rowIndex', { level, filter, sort, key: selected }).then(
      (index) => index >= 0 && virtual.scrollToIndex(index),
      () => {},
    )
  }, [selected, level, filter, sort, virtual])
  useEffect(() => scroller.current?.scrollTo({ top: 0 }), [filter, sort])
  // A new column comes last, and may lie past the edge.
  const known = useRef(columns.length)
  useEffect(() => {
    if (columns.length > known.current) scroller.current?.scrollTo({ left: scroller.current.scrollWidth })
    known.current = columns.length
  }, [columns.length])

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    if (event.target !== event.currentTarget) return
    const asksMenu = event.key === 'ContextMenu' || event.key === 'Enter' || (event.key === 'F10' && event.shiftKey)
    if (asksMenu && typeof selected === 'number') {
      event.preventDefault()
      return openNodeMenu(selected, document.getElementById(`row-${active?.index}`) ?? event.currentTarget)
    }
    if (event.key === 'Escape') return select(null)
    const step = stepOf(event.key, total)
    if (!step || !answer) return
    event.preventDefault()
    const at = answer.rows.findIndex(({ key }) => key === selected)
    const from = at < 0 ? (virtual.range?.startIndex ?? 0) - 1 : answer.offset + at
    const index = Math.max(0, Math.min(total - 1, from + step))
    const row = rowAt(index) ?? (await call('view.rows', { ...listing, fields: [], offset: index, limit: 1 })).rows[0]
    if (row) choose(row)
  }

  // A narrow table drops the lesser of its usual columns. Those that were chosen stay, and it scrolls.
  const cellProps = (field: FieldState, i: number): { className: string; style: object } => ({
    className: `clip ${field.type === 'number' ? 'right' : ''} ${isUsual && LESSER[level].includes(field.id) && field.id !== sort.key ? 'lesser' : ''}`,
    style: { flex: i === 0 || field.type === 'text' ? '1 0 110px' : `0 0 ${widthOf(field, sort)}px` },
  })
  const leastWidth = columns.reduce(
    (sum, field, i) => sum + GAP + (i && field.type !== 'text' ? widthOf(field, sort) : 110),
    28,
  )

  return (
    <div
      ref={scroller}
      className="long-table node-table"
      role="grid"
      aria-label={level === 'pages' ? 'Nodes' : 'Sites on the map'}
      aria-rowcount={total + 1}
      aria-activedescendant={active && `row-${active.index}`}
      tabIndex={0}
      onKeyDown={(event) => attempt(onKeyDown(event))}
    >
      <div role="rowgroup" style={{ height: virtual.getTotalSize(), minWidth: isUsual ? undefined : leastWidth }}>
        <div role="row" className="head" aria-rowindex={1}>
          {columns.map((field, i) => {
            const { id, label, lowIsBest, caveat } = field
            const descending = sort.key === id ? !sort.descending : isQuantity(field) && !lowIsBest
            return (
              <div
                key={id}
                role="columnheader"
                aria-sort={sort.key === id ? (sort.descending ? 'descending' : 'ascending') : undefined}
                {...cellProps(field, i)}
              >
                <button
                  className="plain"
                  title={explain(field)}
                  onClick={() => setLook({ sort: { key: id, descending } })}
                >
                  {caveat && '≈ '}
                  {label}
                  {i === 0 && ` · ${count(total)}`}
                </button>
              </div>
            )
          })}
        </div>
        {items.map(({ index, start }) => {
          const row = rowAt(index)
          return (
            row && (
              <div
                key={index}
                id={`row-${index}`}
                role="row"
                aria-rowindex={index + 2}
                aria-selected={row.key === selected}
                style={{ top: start }}
                onClick={() => choose(row)}
                onContextMenu={({ clientX: x, clientY: y }) =>
                  typeof row.key === 'number' && attempt(openNodeMenu(row.key, { x, y }))
                }
              >
                {columns.map((field, i) => (
                  <div key={field.id} role="gridcell" {...cellProps(field, i)}>
                    <Cell field={field} row={row} />
                  </div>
                ))}
              </div>
            )
          )
        })}
      </div>
    </div>
  )
}

const LESSER: Record<Level, string[]> = {
  pages: ['state', 'published', 'depth', 'visibility'],
  sites: ['status', 'pagerank', 'information'],
}

function choose({ key }: Row): void {
  if (typeof key === 'number') select(key)
  else selectSite(key)
}

/** Room for the heading with its arrow, and for the values. */
function widthOf({ id, label, type, code, caveat }: FieldState, sort: Sort): number {
  const heading =
    textWidth(`${caveat ? '≈ ' : ''}${label}`, HEADING.size, HEADING.weight) +
    HEADING.slack +
    (sort.key === id ? HEADING.arrow : 0)
  const values = WIDTHS[id] ?? (type === 'number' ? 52 : code ? 110 : 80)
  return Math.ceil(Math.max(heading, values))
}

function Cell({ field, row: { values } }: { field: FieldState; row: Row }): ReactNode {
  const value = values[field.id] ?? null
  const text = showValue(field, value)
  if (value === null) {
    const isUntitled = field.id === 'title' && values['state'] === 'fetched'
    return <span className="muted">{field.pending ? '…' : isUntitled ? 'No title' : text}</span>
  }
  if (field.id === 'url') return <Address url={text} />
  if (field.id === 'state')
    return <span className={value === 'dead' || value === 'failed' ? 'bad' : 'muted'}>{text}</span>
  return text
}
