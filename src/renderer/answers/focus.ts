// The inspector is drawn anew for each selection, which would drop the keyboard's focus.
import { select, showNode, useApp } from '../app/store'

const inspector = (): HTMLElement | null => document.querySelector('.inspector')

/** Where the focus goes when a list of pages is next drawn: to the page that was chosen from it, or to its first. */
let returnTo: number | 'first' | null = null

/** Selects a page from within the inspector, which keeps the focus. */
export function followLink(id: number): void {
  const hadFocus = inspector()?.contains(document.activeElement)
  returnTo = id
  showNode(id)
  if (hadFocus) requestAnimationFrame(() => inspector()?.focus())
}

export function goToAnswers(): void {
  returnTo = 'first'
  select(null)
  useApp.setState({ view: 'graph' })
  requestAnimationFrame(() => {
    inspector()?.focus()
    restoreFocus()
  })
}

/** Call it once a list of answers is drawn. It never takes the focus from a control. */
export function restoreFocus(): void {
  if (returnTo === null || ![document.body, inspector()].includes(document.activeElement as HTMLElement)) return
  const row = inspector()?.querySelector<HTMLElement>(
    returnTo === 'first' ? '[data-page]' : `[data-page="${returnTo}"]`,
  )
  row?.focus()
  if (row) returnTo = null
}
