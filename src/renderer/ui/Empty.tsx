import type { ReactNode } from 'react'

/** An empty, busy or failed state, which fills its parent and says what to do next. */
export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children}
    </div>
  )
}
