import { useEffect, useRef, type ReactNode } from 'react'

/** A modal dialog, open for as long as it is mounted. */
export function Dialog(props: { title: string; onClose(): void; children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    dialog.current!.showModal()
    return () => opener?.focus()
  }, [])
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <div className="stack">
        <h2>{props.title}</h2>
        {props.children}
      </div>
    </dialog>
  )
}
