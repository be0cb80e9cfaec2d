import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { useChoices } from './kept-job'

interface Props {
  label: string
  /** Each value of this has a position of its own. */
  showing?: string
  children: ReactNode
}

/** A scrolling area that is where it was left when its tab is shown again. */
export function Scroller({ label, showing = '', children }: Props): ReactNode {
  const area = useRef<HTMLElement>(null)
  const name = `scroll ${label} ${showing}`
  useLayoutEffect(() => void area.current!.scrollTo(0, Number(useChoices.getState()[name] ?? 0)), [name])
  return (
    <section
      ref={area}
      className="report-body"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget }) => useChoices.setState({ [name]: currentTarget.scrollTop })}
    >
      {children}
    </section>
  )
}
