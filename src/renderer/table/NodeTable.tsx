// Every node that the filters let through. Only the rows in view are asked for and drawn.
import { useVirtualizer } from '@tanstack/react-virtual'
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import type { Sort } from '../../shared/api/view'
import { count, score } from '../../shared/format'
import { STATE_NAMES, type NodeRow } from '../../shared/model'
import { useAnswer } from '../app/answers'
import { call } from '../app/bridge'
import { select, setLook, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { openNodeMenu } from '../graph/node-menu'
import { Address } from '../ui/Address'

const ROW = 28
const PAGE = 40

const COLUMNS: [key: Sort['key'], title: string, cell: (row: NodeRow) => ReactNode][] = [
  ['title', 'Title', (row) => row.title ?? <span className="muted">{row.state === 'fetched' ? 'No title' : '–'}</span>],
  ['url', 'Address', (row) => <Address url={row.url} />],
  [
    'state',
    'State',
    ({ state }) => (
      <span className={state === 'dead' || state === 'failed' ? 'bad' : 'muted'}>{STATE_NAMES[state]}</span>
    ),
  ],
  ['depth', 'Depth', (row) => row.depth ?? '–'],
  ['visibility', 'Visibility', (row) => count(row.visibility)],
  ['textinfo', 'TEXTINFO', (row) => score(row.textinfo)],
  ['hyperinfo', 'HYPERINFO', (row) => score(row.hyperinfo)],
  ['information', 'INFORMATION', (row) => score(row.information)],
]
const ASCENDING = ['title', 'url', 'state', 'depth']

function choose(id: number): void {
  setLook({ level: 'pages' })
  select(id)
}

export function NodeTable(): ReactNode {
  const filter = useApp((state) => state.look.filter)
  const selected = useApp((state) => state.selected)
  const [sort, setSort] = useState<Sort>({ key: 'information', descending: true })
  const [offset, setOffset] = useState(0)
  const scroller = useRef<HTMLDivElement>(null)
  const answer = useAnswer('view.rows', { filter, sort, offset, limit: 4 * PAGE })
  const total = answer?.total ?? 0
  const virtual = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW,
    paddingStart: ROW,
    scrollPaddingStart: ROW,
    overscan: 4,
    onChange: ({ range }) => setOffset(Math.max(0, Math.floor((range?.startIndex ?? 0) / PAGE) - 1) * PAGE),
  })
  const rowAt = (index: number): NodeRow | undefined => answer?.rows[index - answer.offset]
  const items = virtual.getVirtualItems()

  useEffect(() => {
    const { selected: id } = useApp.getState()
    if (id === null) return
    void call('view.rowIndex', { filter, sort, id }).then(
      (index) => index >= 0 && virtual.scrollToIndex(index),
      () => {},
    )
  }, [selected, filter, sort, virtual])
  useEffect(() => scroller.current?.scrollTo(0, 0), [filter, sort])

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    if (event.target !== event.currentTarget) return
    if (
      selected !== null &&
      (event.key === 'ContextMenu' || event.key === 'Enter' || (event.key === 'F10' && event.shiftKey))
    ) {
      event.preventDefault()
      return openNodeMenu(selected, document.getElementById(`node-${selected}`) ?? event.currentTarget)
    }
    if (event.key === 'Escape') return select(null)
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -total, End: total }[event.key]
    if (!step || !answer) return
    event.preventDefault()
    const at = answer.rows.findIndex(({ id }) => id === selected)
    const index = Math.max(
      0,
      Math.min(total - 1, (at < 0 ? (virtual.range?.startIndex ?? 0) - 1 : answer.offset + at) + step),
    )
    const row = rowAt(index) ?? (await call('view.rows', { filter, sort, offset: index, limit: 1 })).rows[0]
    if (row) choose(row.id)
  }

  return (
    <div
      ref={scroller}
      className="node-table"
      role="grid"
      aria-label="Nodes"
      aria-rowcount={total + 1}
      aria-activedescendant={items.some(({ index }) => rowAt(index)?.id === selected) ? `node-${selected}` : undefined}
      tabIndex={0}
      onKeyDown={(event) => attempt(onKeyDown(event))}
    >
      <div role="rowgroup" style={{ height: virtual.getTotalSize() }}>
        <div role="row" className="head" aria-rowindex={1}>
          {COLUMNS.map(([key, title]) => (
            <div
              key={key}
              role="columnheader"
              aria-sort={sort.key === key ? (sort.descending ? 'descending' : 'ascending') : undefined}
            >
              <button
                className="plain"
                onClick={() =>
                  setSort({ key, descending: sort.key === key ? !sort.descending : !ASCENDING.includes(key) })
                }
              >
                {title}
                {key === 'title' && ` · ${count(total)}`}
              </button>
            </div>
          ))}
        </div>
        {items.map(({ index, start }) => {
          const row = rowAt(index)
          return (
            row && (
              <div
                key={index}
                id={`node-${row.id}`}
                role="row"
                aria-rowindex={index + 2}
                aria-selected={row.id === selected}
                style={{ top: start }}
                onClick={() => choose(row.id)}
                onContextMenu={(event) => attempt(openNodeMenu(row.id, { x: event.clientX, y: event.clientY }))}
              >
                {COLUMNS.map(([key, , cell]) => (
                  <div key={key} role="gridcell" className="clip">
                    {cell(row)}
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
