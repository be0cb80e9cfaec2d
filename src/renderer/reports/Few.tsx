import { useState, type ReactNode } from 'react'
import { count } from '../../shared/format'

interface Props<Item> {
  items: Item[]
  atFirst: number
  /** It stands in a `ul`. */
  asItem?: boolean
  children(item: Item, index: number): ReactNode
}

/** The start of a list, with a button for more of it. */
export function Few<Item>({ items, atFirst, asItem, children }: Props<Item>): ReactNode {
  const [shown, setShown] = useState(atFirst)
  const step = Math.min(items.length - shown, Math.max(50, shown))
  const Line = asItem ? 'li' : 'div'
  return (
    <>
      {items.slice(0, shown).map(children)}
      {step > 0 && (
        <Line>
          <button className="link" onClick={() => setShown(shown + step)}>
            Show {count(step)} more{shown + step < items.length && ` of ${count(items.length - shown)}`}
          </button>
        </Line>
      )}
    </>
  )
}
