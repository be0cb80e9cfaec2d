import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { VisitNews } from '../changes/VisitNews'
import { ProgressRow } from '../ui/JobStatus'
import { useTasks } from './jobs'
import { useApp } from './store'
import { dismiss, useToasts } from './toasts'

// An error, or an action such as Undo, belongs to the file that was open when it came.
useApp.subscribe(({ crawl }, before) => {
  if (!before.ready || crawl?.sessionId === before.crawl?.sessionId) return
  for (const { id, action, isError } of useToasts.getState().toasts)
    if (isError || (action && before.crawl)) dismiss(id)
})

/** Messages, and the progress of long work. */
export function Corner(): ReactNode {
  const toasts = useToasts((state) => state.toasts)
  const tasks = useTasks((state) => state.tasks)
  return (
    <aside className="corner stack" aria-label="Messages">
      <VisitNews />
      {tasks.map((task, i) => (
        <div key={i} className="card">
          <ProgressRow {...task} />
        </div>
      ))}
      {toasts.map(({ id, text, isError, action }) => (
        <div key={id} className={isError ? 'card row error' : 'card row'} role={isError ? 'alert' : 'status'}>
          <span className="grow wrap">{text}</span>
          {action && (
            <button
              className="link"
              onClick={() => {
                dismiss(id)
                action.run()
              }}
            >
              {action.label}
            </button>
          )}
          <button className="quiet" aria-label="Dismiss" onClick={() => dismiss(id)}>
            <X size={14} />
          </button>
        </div>
      ))}
    </aside>
  )
}
