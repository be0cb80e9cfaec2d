// A list of sites that is worked through by keys. Only the rows in view are asked for and drawn.
import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react'
import type { SiteListing } from '../../shared/api/corpus'
import type { SiteStatus } from '../../shared/corpus'
import { count } from '../../shared/format'
import { useAnswer } from '../app/answers'
import { call } from '../app/bridge'
import { select, selectSite, useApp } from '../app/store'
import { attempt } from '../app/toasts'
import { openCorpusDialog } from '../corpus/open-dialogs'
import { decide, undoEdit, useReadOnly } from '../corpus/edits'
import { siteMenuItems } from '../corpus/menus'
import { ROWS_ASKED, stepOf, useRowsInView } from '../ui/long-table'
import { openMenu } from '../ui/Menu'
import { useChoices } from './choices'
import { ANCHORS, type Column } from './columns'
import { selectSites, useSelectedSites } from './selection'
import './sites.css'

/** The room that a sorted heading needs for its arrow, in pixels. */
const ARROW = 16
const STATUS_KEYS: Record<string, SiteStatus> = { i: 'in', o: 'out', u: 'undecided' }

interface Props extends Omit<SiteListing, 'sort'> {
  label: string
  columns: Column[]
  empty: ReactNode
}

export function SiteTable({ label, columns, status, text, empty }: Props): ReactNode {
  const id = useId()
  const readOnly = useReadOnly()
  const current = useApp((state) => state.selectedSite?.site ?? null)
  const selected = useSelectedSites()
  const [{ sort }, choose] = useChoices()
  const [offset, setOffset] = useState(0)
  const scroller = useRef<HTMLDivElement>(null)
  /** Where a selection with Shift begins. */
  const pivot = useRef<string>(null)
  const listing = { status, text, sort }
  const answer = useAnswer('sites.rows', {
    ...listing,
    columns: columns.map(({ key }) => key),
    offset,
    limit: ROWS_ASKED,
  })
  const total = answer?.total ?? 0
  const virtual = useRowsInView(scroller, total, setOffset)
  useEffect(() => scroller.current?.scrollTo({ top: 0 }), [status, text, sort])
  const loaded = answer?.rows.findIndex(({ site }) => site === current) ?? -1
  const at = loaded < 0 ? -1 : answer!.offset + loaded

  // A site that was selected on the map or in the inspector comes into view.
  const reveal = useEffectEvent(async (site: string) => {
    const index = at < 0 ? (await call('sites.names', listing)).indexOf(site) : at
    if (index >= 0) virtual.scrollToIndex(index)
  })
  useEffect(() => void (current !== null && attempt(reveal(current))), [current])

  // Several selected sites are decided together in the inspector, so those that a new filter hides drop out.
  const narrow = useEffectEvent(async () => {
    const sites = selected.size > 1 ? (await call('sites.names', listing)).filter((site) => selected.has(site)) : null
    if (sites?.length === 0) select(null)
    else if (sites) selectSites(sites.includes(current!) ? current! : sites[0]!, sites)
  })
  useEffect(() => attempt(narrow()), [status, text])

  async function goTo(index: number, extend = false): Promise<void> {
    const site = answer?.rows[index - answer.offset]?.site ?? (await call('sites.names', listing))[index]
    if (site === undefined) return select(null)
    if (!extend) return selectSites((pivot.current = site), [])
    const names = await call('sites.names', listing)
    const ends = [names.indexOf(site), Math.max(0, names.indexOf(pivot.current ?? site))]
    selectSites(site, names.slice(Math.min(...ends), Math.max(...ends) + 1))
  }

  function onClick({ shiftKey, ctrlKey, metaKey }: MouseEvent, index: number, site: string): void {
    if (!ctrlKey && !metaKey) return attempt(goTo(index, shiftKey))
    const sites = [...selected.symmetricDifference(new Set([site]))]
    if (sites.length) selectSites((pivot.current = sites.at(-1)!), sites)
    else select(null)
  }

  /** The selection may hold sites that the list does not show, and nothing is done to those. */
  async function withListed(act: (sites: string[]) => unknown): Promise<void> {
    const isPlain = selected.size === 1 && at >= 0
    const sites = isPlain ? [...selected] : (await call('sites.names', listing)).filter((site) => selected.has(site))
    if (sites.length) await act(sites)
  }

  function showMenu(site: string, place: { x: number; y: number } | Element): void {
    const show = (sites: string[]): void => void (readOnly || openMenu('Site', place, siteMenuItems(sites)))
    if (selected.has(site)) return attempt(withListed(show))
    selectSite(site)
    show([site])
  }

  /** Goes on to the next site at once, so that quick keys never land on a row that is about to leave the list. */
  function mark(sites: string[], choice: SiteStatus): void {
    attempt(decide(sites, choice))
    const leaves = status !== null && status !== choice
    const rows = at < 0 ? [] : answer!.rows
    let next = rows.findIndex(({ site }, i) => i > loaded && !selected.has(site))
    if (next < 0 && leaves) next = rows.findLastIndex(({ site }) => !selected.has(site))
    if (next >= 0) attempt(goTo(answer!.offset + next))
    else if (leaves) select(null)
  }

  function actionOf({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => unknown) | undefined {
    const letter = key.toLowerCase()
    const step = stepOf(key, total)
    const from = at < 0 ? (virtual.range?.startIndex ?? 0) - 1 : at
    if (step) return () => goTo(Math.max(0, Math.min(total - 1, from + step)), shiftKey)
    if (key === 'Escape') return () => select(null)
    if (ctrlKey || metaKey) {
      if (letter === 'a' && total)
        return () => call('sites.names', listing).then((names) => selectSites(names[0]!, names))
      return letter === 'z' && !shiftKey && !readOnly ? () => undoEdit() : undefined
    }
    if (current === null || readOnly || altKey) return undefined
    if (key === 'Enter' || key === 'ContextMenu' || (key === 'F10' && shiftKey)) {
      return () => showMenu(current, document.getElementById(`${id}-${at}`) ?? scroller.current!)
    }
    if (letter === 'c') return () => withListed((targets) => openCorpusDialog({ kind: 'code', on: 'site', targets }))
    return STATUS_KEYS[letter] && (() => withListed((sites) => mark(sites, STATUS_KEYS[letter]!)))
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = event.target === event.currentTarget && actionOf(event)
    if (!action) return
    event.preventDefault()
    attempt(Promise.resolve(action()))
  }

  // The element stays when its last row leaves, so that it keeps the focus and Ctrl+Z still works.
  if (answer?.total === 0) {
    return (
      <div
        ref={scroller}
        className="long-table site-table"
        role="group"
        aria-label={label}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {empty}
      </div>
    )
  }
  const items = virtual.getVirtualItems()
  const widths = columns.map(({ key, width }) => width + (key === sort.key ? ARROW : 0))
  const tracks = widths.map((width, i) => (columns[i]!.isNumber ? `${width}px` : `minmax(${width}px, ${width}fr)`))
  const gridTemplateColumns = tracks.join(' ')
  const minWidth = widths.reduce((sum, width) => sum + width + 6, 22)
  return (
    <div
      ref={scroller}
      className="long-table site-table"
      role="grid"
      aria-label={label}
      aria-multiselectable
      aria-rowcount={total + 1}
      aria-activedescendant={items.some(({ index }) => index === at) ? `${id}-${at}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div role="rowgroup" style={{ height: virtual.getTotalSize(), minWidth }}>
        <div role="row" className="head" aria-rowindex={1} style={{ gridTemplateColumns }}>
          {columns.map(({ key, label: heading, meaning, isNumber = false }) => (
            <div
              key={key}
              role="columnheader"
              className={isNumber ? 'right' : undefined}
              aria-sort={sort.key === key ? (sort.descending ? 'descending' : 'ascending') : undefined}
            >
              {key === ANCHORS.key ? (
                heading
              ) : (
                <button
                  className="plain clip"
                  title={meaning}
                  onClick={() =>
                    choose({
                      sort: { key, descending: sort.key === key ? !sort.descending : isNumber && key !== 'community' },
                    })
                  }
                >
                  {heading}
                  {key === 'site' && ` · ${count(total)}`}
                </button>
              )}
            </div>
          ))}
        </div>
        {items.map(({ index, start }) => {
          const row = answer?.rows[index - answer.offset]
          return (
            row && (
              <div
                key={index}
                id={`${id}-${index}`}
                role="row"
                aria-rowindex={index + 2}
                aria-selected={selected.has(row.site)}
                style={{ top: start, gridTemplateColumns }}
                onClick={(event) => onClick(event, index, row.site)}
                onContextMenu={(event) => showMenu(row.site, { x: event.clientX, y: event.clientY })}
              >
                {columns.map(({ key, isNumber, cell }) => (
                  <div key={key} role="gridcell" className={isNumber ? 'clip right' : 'clip'}>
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
