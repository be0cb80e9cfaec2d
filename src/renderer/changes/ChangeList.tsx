import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { useVirtualizer } from '@tanstack/react-virtual'
import { CHANGE_NAMES, type Change } from '../../shared/changes'
import { shortAddress } from '../../shared/format'
import { Sign } from './Sign'

const ROW = 46
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: 1e9, Home: -1e9 }

interface Props {
  changes: Change[]
  selected: Change | undefined
  onSelect(url: string): void
}

export function ChangeList({ changes, selected, onSelect }: Props): ReactNode {
  const id = useId()
  const box = useRef<HTMLDivElement>(null)
  const rows = useVirtualizer({ count: changes.length, getScrollElement: () => box.current, estimateSize: () => ROW })
  const at = selected ? changes.indexOf(selected) : -1
  useEffect(() => void (at >= 0 && rows.scrollToIndex(at)), [at, rows])
  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key]
    if (!step) return
    event.preventDefault()
    onSelect(changes[Math.max(0, Math.min(changes.length - 1, at + step))]!.url)
  }
  if (!changes.length) return <p className="empty">No change of the chosen kinds matches. Choose a kind above.</p>
  return (
    <div
      ref={box}
      className="changes-list"
      role="listbox"
      aria-label="Changes"
      aria-activedescendant={`${id}-${at}`}
      tabIndex={0}
      onKeyDown={move}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const { kind, url, title } = changes[index]!
          return (
            <div
              key={url}
              id={`${id}-${index}`}
              className="row"
              role="option"
              aria-selected={index === at}
              aria-posinset={index + 1}
              aria-setsize={changes.length}
              style={{ top: start, height: ROW }}
              onClick={() => onSelect(url)}
            >
              <Sign kind={kind} />
              <div className="grow">
                <div className="clip">{title ?? shortAddress(url)}</div>
                <div className="clip muted">{shortAddress(url)}</div>
              </div>
              <span className="muted">{CHANGE_NAMES[kind]}</span>
            </div>
          )
        })}
      </div>
    </div>
  )
}
