import { create } from 'zustand'
import { messageOf } from '../../shared/errors'
import { withoutLogins } from '../../shared/secrets'

export interface Toast {
  id: number
  text: string
  isError: boolean
  action?: { label: string; run(): unknown }
}

const SHOWN_MS = { news: 8000, demanding: 30_000 }
const MOST = 4

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }))
let nextId = 0

export function dismiss(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }))
}

/** A message stays for as long as it is being read, and an error also while the window is in the background. */
function expire({ id, isError, action }: Toast): void {
  setTimeout(
    function check() {
      const isHeld = document.querySelector('.corner :is(:hover, :focus)') || (isError && !document.hasFocus())
      if (isHeld) setTimeout(check, SHOWN_MS.news)
      else dismiss(id)
    },
    SHOWN_MS[isError || action ? 'demanding' : 'news'],
  )
}

export function notify(message: string, { isError = false, action }: Partial<Omit<Toast, 'id' | 'text'>> = {}): void {
  const id = nextId++
  const text = withoutLogins(message)
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((toast) => toast.text !== text), { id, text, isError, action }].slice(-MOST),
  }))
  expire({ id, text, isError, action })
}

/** Starts work that nobody waits for, and shows its error if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => notify(messageOf(error), { isError: true }))
}
