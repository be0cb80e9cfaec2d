import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { useApp } from '../app/store'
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
  useLayoutEffect(() => {
    const element = area.current!
    const { crawl } = useApp.getState()
    element.scrollTop = Number(useChoices.getState()[name] ?? 0)
    return () => {
      if (useApp.getState().crawl?.sessionId === crawl?.sessionId) useChoices.setState({ [name]: element.scrollTop })
    }
  }, [name])
  return (
    <section ref={area} className="report-body" aria-label={label} tabIndex={0}>
      {children}
    </section>
  )
}
