// What the long tables share: only the rows in view are asked for and drawn.
import { useVirtualizer, type Virtualizer } from '@tanstack/react-virtual'
import type { RefObject } from 'react'
import './long-table.css'

const ROW = 28
const PAGE = 40
/** A page above the view, and enough below it for a tall window. */
export const ROWS_ASKED = 4 * PAGE

export function useRowsInView(
  scroller: RefObject<HTMLDivElement | null>,
  total: number,
  askFrom: (offset: number) => void,
): Virtualizer<HTMLDivElement, Element> {
  return useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW,
    paddingStart: ROW,
    scrollPaddingStart: ROW,
    overscan: 4,
    onChange: ({ range }) => askFrom(Math.max(0, Math.floor((range?.startIndex ?? 0) / PAGE) - 1) * PAGE),
  })
}

/** How many rows a key moves the selection, if it does. */
export function stepOf(key: string, total: number): number | undefined {
  return { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -total, End: total }[key]
}
