import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { useVirtualizer } from '@tanstack/react-virtual'
import { NAMES, type Entry } from './kinds'
import { Sign } from './Sign'

const ROW = 46
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: 1e9, Home: -1e9 }

interface Props {
  changes: Entry[]
  selected: Entry | undefined
  onSelect(key: string): void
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
    onSelect(changes[Math.max(0, Math.min(changes.length - 1, at + step))]!.key)
  }
  if (!changes.length) return <p className="empty">No change of the chosen kinds matches. Choose a kind above.</p>
  return (
    <div
      ref={box}
      className="changes-entries"
      role="listbox"
      aria-label="Changes"
      aria-activedescendant={`${id}-${at}`}
      tabIndex={0}
      onKeyDown={move}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const { key, title, subtitle, kinds } = changes[index]!
          return (
            <div
              key={key}
              id={`${id}-${index}`}
              className="row"
              role="option"
              aria-selected={index === at}
              aria-posinset={index + 1}
              aria-setsize={changes.length}
              style={{ top: start, height: ROW }}
              onClick={() => onSelect(key)}
            >
              <Sign kind={kinds[0]!} />
              <div className="grow">
                <div className="clip">{title}</div>
                <div className="clip muted">{subtitle}</div>
              </div>
              <span className="muted">{NAMES[kinds[0]!]}</span>
            </div>
          )
        })}
      </div>
    </div>
  )
}
